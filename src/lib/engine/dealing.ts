/** What the first screen knows of deals. deals.ts has the long numbers too. */

import { ACE, DECK, SUITS, rankOf, type Card, type Rank } from './cards';
import type { Variant } from './games';
import { fits } from './moves';
import { PILES } from './places';
import type { Position } from './position';

/** The last of Microsoft FreeCell's deals, which are those that the app picks from. */
export const LAST_DEAL = 2_147_483_647;

/**
 * A deal's number. Past `LAST_DEAL` it is a string of digits with no leading zero, so each deal has
 * one value, which `===` can compare and JSON can hold.
 */
export type Deal = number | `${bigint}`;

/** Whether a stored value is a deal, in its one form. The last is 10^20. */
export function isDeal(value: unknown): value is Deal {
  return typeof value === 'string'
    ? /^([1-9]\d{9,19}|10{20})$/.test(value) && Number(value) > LAST_DEAL
    : Number.isInteger(value) && Number(value) > 0 && Number(value) <= LAST_DEAL;
}

/** The deck in the order that a generator draws it. Each draw is taken modulo the cards left. */
export function drawDeck(draw: () => number): Card[] {
  const left = [...DECK];
  return DECK.map(() => {
    const index = draw() % left.length;
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

export function startingFoundations(variant: Variant): Rank[] {
  return Array<Rank>(SUITS.length).fill(variant.acesHome ? ACE : 0);
}

export function longestDealtPile(variant: Variant): number {
  return Math.ceil((DECK.length - (variant.acesHome ? SUITS.length : 0)) / PILES.length);
}

/**
 * The index of the first card that no game could have left in the pile, or -1. Past the dealt length
 * a pile grows only by legal moves, so each such card must fit.
 */
export function findImpossibleCard(variant: Variant, pile: readonly Card[]): number {
  const dealt = longestDealtPile(variant);
  return pile.findIndex((card, at) => at >= dealt && !fits(variant, card, pile[at - 1]));
}

/** Deals a shuffled deck to the piles, round after round. */
export function layOut(variant: Variant, deck: readonly Card[]): Position {
  const cards = deck.filter((card) => !variant.acesHome || rankOf(card) !== ACE);
  const piles = PILES.map((): Card[] => []);
  cards.forEach((card, index) => piles[index % PILES.length].push(card));
  return {
    piles,
    cells: Array<null>(variant.cells).fill(null),
    foundations: startingFoundations(variant),
  };
}

/** A deal up to `LAST_DEAL`, by Microsoft FreeCell's shuffle. Links rely on it never changing. */
export function shortDealPosition(variant: Variant, deal: number): Position {
  let state = deal;
  const draw = (): number => (state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff) >> 16;
  return layOut(variant, drawDeck(draw));
}
