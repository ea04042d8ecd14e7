/** What a puzzle is, and what can be said of one. */

import type { Goal } from '$lib/coach/plan';
import type { Reason } from '$lib/coach/report';
import type { Action } from '$lib/engine/action';
import type { Card } from '$lib/engine/cards';
import type { Variant } from '$lib/engine/games';
import type { Move } from '$lib/engine/places';
import type { Position } from '$lib/engine/position';
import { THEMES } from '$lib/storage/training';

export { THEMES };

export type Theme = (typeof THEMES)[number];

/** A position with a goal. With no trap to get past, only the goal ends it. */
export interface Exercise {
  readonly variant: Variant;
  /** It can be won. */
  readonly start: Position;
  readonly goal: Goal;
  /** One way to the goal that keeps the win, with every safe move home spelled out. */
  readonly line: readonly Move[];
}

/** No shuffling of cards reaches its goal. */
export interface Puzzle extends Exercise {
  /** The tempting first move, which loses. */
  readonly trap: Action;
  /** Null if none of the themes describes the trap. */
  readonly theme: Theme | null;
}

export const hasTrap = (exercise: Exercise): exercise is Puzzle => 'trap' in exercise;

/** What the book tells of a puzzle without setting it up. */
export interface Listing {
  /** Counted from 1. */
  readonly number: number;
  readonly theme: Theme;
  /** On the scale of the player's rating. */
  readonly difficulty: number;
  /** Whether a straight dig reaches the goal and keeps the win. The other puzzles need thought. */
  readonly isWarmUp: boolean;
}

export type BookPuzzle = Puzzle & Listing;

/**
 * Why a puzzle is over, with the win kept:
 *
 * - `goal`: the goal is reached.
 * - `safe`: the player has come as far by another way, and no move from here loses.
 * - `beyond`: the player has come well past that by another way.
 */
type Ending = 'goal' | 'safe' | 'beyond';

export type Judgement =
  | { readonly code: 'right'; readonly ending: Ending }
  /** The position is proved lost. */
  | { readonly code: 'wrong' }
  /** The win is kept, and there is more to do. */
  | { readonly code: 'open' }
  /** The solver could not tell. It is neither right nor wrong, and play may go on. */
  | { readonly code: 'unknown' };

/** Where a card goes. */
export type Place =
  | { readonly code: 'onto'; readonly card: Card }
  | { readonly code: 'home' | 'empty-pile' | 'cell' };

/** What a win does where the trap goes wrong. `uncovers` is the card that `card` lay on. */
export type Key = { readonly card: Card; readonly uncovers: Card | null } &
  /**
   * The card takes the cell, or the empty pile. `exit` is where one win moves it next: null if it
   * keeps the pile for a long while, or if the solver ran out.
   */
  (
    | { readonly code: 'park' | 'fill'; readonly exit: Place | null }
    /** The card takes the host that the trap gives to another of its rank. */
    | { readonly code: 'twin'; readonly host: Card }
    /** The host, which the trap sends home, stays in play and takes the card. */
    | { readonly code: 'hold'; readonly host: Card }
    /** None of those: this is the first card to move off one which it did not fit. */
    | { readonly code: 'first' }
  );

export interface Idea {
  readonly key: Key;
  /** Whether the way made the trap's own move, at a time when it no longer lost. */
  readonly playsTrap: boolean;
  /** Why the puzzle's trap loses. Null if too much could still happen after it to list it all. */
  readonly cost: Reason | null;
}
