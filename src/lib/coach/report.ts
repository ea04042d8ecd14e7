/** What a review says of a game. */

import { readStep, type Action } from '../engine/action';
import type { Card } from '../engine/cards';
import type { Game, Line, Step } from '../engine/game';
import type { Solution } from '../solver/types';
import type { Insight } from './plan';
import type { Bounds } from './turning-point';

/** Why a position is lost. All of it holds whatever is played from there. */
export interface Reason {
  /**
   * - `no-moves`: no card can move, once the safe ones are home. `cards` are those in the cells.
   * - `cell`: no cell ever comes free again. `cards` are those in the cells.
   * - `buried`: `cards`, which their foundations need, can never be uncovered. The lowest is first.
   * - `few-home`: `cards`, the lowest such in each suit, can never go home.
   */
  readonly code: 'no-moves' | 'cell' | 'buried' | 'few-home';
  readonly cards: readonly Card[];
  /** For `cell`, the cards in the piles that could take one of those. None can be uncovered. */
  readonly hosts: readonly Card[];
  /** Whether no pile is empty, or ever can be. */
  readonly neverEmpty: boolean;
  /** The most cards that can still go home. */
  readonly moreHome: number;
  /** A way to bring that many home. Empty if that is none. */
  readonly best: readonly Step[];
}

/** A step of the game. */
export interface Played {
  /** The line that holds the step: the game's own, or an earlier try. */
  readonly line: Line;
  /** How many steps of that line come before it. */
  readonly cursor: number;
  /** The number of its first move, counted from 1. */
  readonly move: number;
  readonly action: Action;
  /** Whether the player took it back, by Undo or Restart. */
  readonly isUndone: boolean;
}

export interface Losing extends Played {
  readonly kind: 'losing';
  /**
   * Up to three winning moves that are most like it, or else the move that a hint would give. Empty
   * only if the solver ran out before it found one.
   */
  readonly better: readonly Action[];
  /** What the first of those achieves. */
  readonly why: Insight | null;
  /** For a move home, the cards that could have lain on it. Every win needed it for one of them. */
  readonly missed: readonly Card[];
  /** Why the position after the step is lost. Null if too much could still happen to list it all. */
  readonly reason: Reason | null;
}

/** A count of the legal single-card moves, with each empty pile and free cell as a place of its own. */
export interface Risk {
  readonly moves: number;
  readonly losing: number;
  /** While this is not 0, more may lose than are proved to. */
  readonly undecided: number;
}

/** Most moves lost, and the player made one that did not. */
interface Critical extends Played {
  readonly kind: 'critical';
  readonly risk: Risk;
  readonly why: Insight | null;
}

/** From this step on, a win took more moves than it needed. No two detours overlap. */
export interface Detour extends Played {
  readonly kind: 'detour';
  /** The cursor whose position the shorter way reaches: the line's end, if it is a quicker finish. */
  readonly until: number;
  /** How many moves the player took to get there. */
  readonly moves: number;
  readonly saved: number;
  readonly way: readonly Step[];
  /** The idea that the player missed. */
  readonly why: Insight;
}

export type Moment = Losing | Critical | Detour;

/** The numbers of a row of moves, counted from 1. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export interface Report {
  /** The outcome of the game up to its cursor. A loss that was undone leaves it `winnable`. */
  readonly outcome: 'won' | 'winnable' | 'lost' | 'lost-from-start' | 'undecided';
  /** What is proved of the positions on the game's own line, past its cursor too. */
  readonly bounds: Bounds;
  /** For `lost-from-start`, why. */
  readonly reason: Reason | null;
  /** The moments, in order of move number. Later reports only add to them. */
  readonly moments: readonly Moment[];
  /** The moves that may be losing or critical, for all that the solver could prove within its limits. */
  readonly unjudged: readonly Span[];
  readonly isDone: boolean;
  /** Whether the game is so long that only a part of it was searched for moments. */
  readonly isAbridged: boolean;
  /** Set if a verdict was left undecided, so that a losing or critical moment may be missing. */
  readonly limit?: Solution['limit'];
}

/** The step at a cursor of a line: the game's own, or an earlier try that has left it by then. */
export function playedAt(game: Game, line: Line, cursor: number): Played {
  const { steps, positions } = line;
  const { cards, from, to } = readStep(positions[cursor], steps[cursor]);
  return {
    line: { steps, positions },
    cursor,
    move: steps.slice(0, cursor).reduce((count, step) => count + step.length, 1),
    action: { cards, from, to },
    isUndone: steps !== game.steps || cursor >= game.cursor,
  };
}
