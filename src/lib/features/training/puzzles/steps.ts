/** The steps and goals in which puzzles are written, and what tells progress from shuffling. */

import type { Goal } from '$lib/coach/plan';
import { safeMoves } from '$lib/engine/autoplay';
import { SUITS, cardOf, type Card } from '$lib/engine/cards';
import type { Step } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import { fits, refusalOf } from '$lib/engine/moves';
import { HOME, PILES, isPile, moveOf, type Move, type Target } from '$lib/engine/places';
import {
  applyMove,
  applyMoves,
  cardsAt,
  emptyPiles,
  freeCells,
  sourcesOf,
  type Position,
} from '$lib/engine/position';

/**
 * The legal moves that differ: only to the first empty pile and free cell, and none that takes a
 * lone card to an empty pile. The book names a move by its place here, so the order must not change.
 */
export function distinctMoves(variant: Variant, position: Position): Move[] {
  const held = sourcesOf(position).filter((place) => cardsAt(position, place).length > 0);
  const [pile] = emptyPiles(position);
  const [cell] = freeCells(position);
  const targets: (Target | undefined)[] = [HOME, ...held.filter(isPile), pile, cell];
  const moves: Move[] = [];
  for (const from of held) {
    const isLone = isPile(from) && cardsAt(position, from).length === 1;
    for (const to of targets) {
      if (!to || (isLone && to === pile)) continue;
      if (!refusalOf(variant, position, moveOf(from, to))) moves.push(moveOf(from, to));
    }
  }
  return moves;
}

/** A move, with the autoplay that follows it. */
export function stepOf(variant: Variant, position: Position, move: Move): Step {
  return [move, ...safeMoves(variant, applyMove(position, move))];
}

/** The position once every safe card has gone home. */
export function settled(variant: Variant, position: Position): Position {
  return applyMoves(position, safeMoves(variant, position));
}

/** The cards of a pile that lie on one which they do not fit. Such a card can never go back. */
function misfits(variant: Variant, pile: readonly Card[]): Card[] {
  return pile.filter((card, at) => at > 0 && !fits(variant, card, pile[at - 1]));
}

/**
 * The cards at home, less the misfits. A move that can be taken back leaves it as it is, and every
 * other move raises it.
 */
export function progressOf(variant: Variant, { piles, foundations }: Position): number {
  const home = foundations.reduce((sum, rank) => sum + rank);
  return piles.reduce((sum, pile) => sum - misfits(variant, pile).length, home);
}

/** The next card of each suit, each pile, and the cell. The book names a goal by its place here. */
export function allGoals({ foundations }: Position): Goal[] {
  return [
    ...SUITS.map((suit) => ({ code: 'home', card: cardOf(foundations[suit] + 1, suit) }) as const),
    ...PILES.map((pile) => ({ code: 'empty', pile }) as const),
    { code: 'cell' },
  ];
}

/** The cards from the goal's own card up, or all that its pile holds. */
export function cardsOver(position: Position, goal: Goal): readonly Card[] {
  if (goal.code === 'empty') return cardsAt(position, goal.pile);
  if (goal.code !== 'home') return [];
  const pile = position.piles.find((cards) => cards.includes(goal.card)) ?? [];
  return pile.slice(pile.indexOf(goal.card));
}

/** Whether every cell is full, and no shuffle can make a place for a card from one. */
function isCellShut(variant: Variant, { piles, cells }: Position): boolean {
  const isShut = (pile: readonly Card[], card: Card): boolean => {
    const misfit = misfits(variant, pile).pop();
    if (misfit === undefined) return false;
    return !pile.slice(pile.indexOf(misfit)).some((host) => fits(variant, card, host));
  };
  return (
    cells.length > 0 &&
    cells.every((card) => card !== null && piles.every((pile) => isShut(pile, card)))
  );
}

/**
 * The goals that no shuffling reaches, because a misfit is in their way. A second empty pile is not
 * a goal.
 */
export function fairGoals(variant: Variant, position: Position): Goal[] {
  return allGoals(position).filter((goal) => {
    if (goal.code === 'cell') return isCellShut(variant, position);
    if (goal.code === 'empty' && emptyPiles(position).length > 0) return false;
    return misfits(variant, cardsOver(position, goal)).length > 0;
  });
}
