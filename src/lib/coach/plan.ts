/** What a hint says: a move, the goal that it serves, and what the player may not have seen. */

import type { Action } from '../engine/action';
import { formatCard, rankOf, suitOf, type Card } from '../engine/cards';
import type { Pile, Source } from '../engine/places';
import { cardsAt, freeCells, isWon, type Position } from '../engine/position';

export type Goal =
  | { readonly code: 'home'; readonly card: Card }
  | { readonly code: 'empty'; readonly pile: Pile }
  /** Set only while every cell is full. */
  | { readonly code: 'cell' }
  | { readonly code: 'win' };

/** One fact about a move and the moves that follow it. Each comes true for a player who makes them. */
export type Point =
  /**
   * The host lies under the moved card, and then takes the guest. For this point and the next two,
   * the guest has no card to go on now, or else the second point says why that one will not do.
   */
  | { readonly code: 'opens'; readonly host: Card; readonly guest: Card }
  /** The moved card, in its new place, takes the guest. */
  | { readonly code: 'hosts'; readonly guest: Card }
  /** The moved card then takes the guest, which in the old pile would have buried `card`. */
  | { readonly code: 'first'; readonly guest: Card; readonly card: Card }
  /** The place is being emptied, and then takes the guest. Any cell counts as that cell. */
  | { readonly code: 'room'; readonly place: Source; readonly guest: Card }
  /** The only empty pile, or the last free cell, is open now, but is about to take the guest. */
  | { readonly code: 'space' | 'cell'; readonly guest: Card }
  /** `card` lies under the moved card, and goes home. */
  | { readonly code: 'frees'; readonly card: Card }
  /** The moved card goes home, and its suit follows as far as `card`. */
  | { readonly code: 'leads'; readonly card: Card }
  /** The guest could go on the host now, but `card` is about to be dug out from under that. */
  | { readonly code: 'buries'; readonly host: Card; readonly guest: Card; readonly card: Card }
  /** The host is open now, but is about to take the guest. */
  | { readonly code: 'kept'; readonly host: Card; readonly guest: Card }
  /** The host is open now, but is about to move. */
  | { readonly code: 'moves'; readonly host: Card }
  /** The moved card steps off the host, which moves, and then goes back on it. */
  | { readonly code: 'returns'; readonly host: Card }
  /** The moved card soon leaves its cell or its empty pile for the host. */
  | { readonly code: 'exit'; readonly host: Card }
  /** The moved card soon goes home from its cell or its empty pile. */
  | { readonly code: 'brief' }
  /** The moved card keeps the only cell for this many more hints, or longer. */
  | { readonly code: 'waits'; readonly count: number }
  /** The moved card could go home, but stays out, and takes the guest. */
  | { readonly code: 'withheld'; readonly guest: Card }
  /** The moved card goes home though the guest could lie on it. The guest goes on the host. */
  | { readonly code: 'instead'; readonly host: Card; readonly guest: Card }
  /** The moved card goes home though the guest could lie on it. The guest's next move is home. */
  | { readonly code: 'spared'; readonly guest: Card }
  /** The guest of the point before lies over `card`, which then goes home. */
  | { readonly code: 'off'; readonly guest: Card; readonly card: Card }
  /** The guest of the point before leaves a cell, or the goal's pile. */
  | { readonly code: 'out'; readonly guest: Card }
  /** The card of the point before lies over the host, which then takes the guest. */
  | { readonly code: 'uncovers'; readonly host: Card; readonly guest: Card }
  /** The move is not for the present goal, but for `card`, which goes home after that is reached. */
  | { readonly code: 'later'; readonly card: Card }
  /** In a detour, `card` moved, and the shorter way leaves it alone. */
  | { readonly code: 'stays'; readonly card: Card }
  /** In a detour, `card` took this many moves to get where the shorter way puts it in one. */
  | { readonly code: 'straight'; readonly card: Card; readonly count: number };

/** A move of a plan, with the position that it is made in. The move that is explained is number 1. */
interface PlannedMove extends Action {
  readonly before: Position;
  readonly number: number;
}

/** What a player may not have seen in a move. */
export interface Insight {
  /** The main point, and at most one that follows from it. */
  readonly points: readonly Point[];
  /** The moves that show it. */
  readonly moves: readonly PlannedMove[];
}

export interface PlannedHint extends Action {
  readonly goal: Goal;
  /** How many hints reach the goal, this one included. */
  readonly steps: number;
  /** Whether the move belongs to a longer way than the one that a player sees at a glance. */
  readonly prepares: boolean;
  /** Null for a move that explains itself. */
  readonly insight: Insight | null;
  /** Other moves that look natural here, and did not at the hint before. The likeliest is first. */
  readonly rivals: readonly Action[];
}

/** The cards that a point names. */
export function cardsOfPoint(point: Point): Card[] {
  const { host, guest, card }: Partial<Record<'code' | 'host' | 'guest' | 'card', unknown>> = point;
  return [host, guest, card].filter((named) => typeof named === 'number');
}

export function isReached(goal: Goal, position: Position): boolean {
  if (goal.code === 'home') return position.foundations[suitOf(goal.card)] >= rankOf(goal.card);
  if (goal.code === 'empty') return cardsAt(position, goal.pile).length === 0;
  return goal.code === 'cell' ? freeCells(position).length > 0 : isWon(position);
}

/** `home:AC`, `empty:8`, `cell` or `win`. */
export function formatGoal(goal: Goal): string {
  if (goal.code === 'home') return `home:${formatCard(goal.card)}`;
  return goal.code === 'empty' ? `empty:${goal.pile}` : goal.code;
}
