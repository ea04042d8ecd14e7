import { ACE, DECK, SUITS, rankOf, type Card, type Rank } from './cards';
import type { Variant } from './games';
import { fits } from './moves';
import { PILES } from './places';
import type { Position } from './position';
import { fail, ok, type Result } from './result';

export const LAST_DEAL = 2_147_483_647;

/** Microsoft FreeCell's shuffle. Links and saved games rely on it never changing. */
function shuffle(deal: number): Card[] {
  const left = [...DECK];
  const drawn: Card[] = [];
  let state = deal;
  while (left.length > 0) {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >> 16) % left.length;
    drawn.push(left[index]);
    left[index] = left[left.length - 1];
    left.pop();
  }
  return drawn;
}

export function startingFoundations(variant: Variant): Rank[] {
  return SUITS.map(() => (variant.acesHome ? ACE : 0));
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

export function dealPosition(variant: Variant, deal: number): Position {
  const cards = shuffle(deal).filter((card) => !variant.acesHome || rankOf(card) !== ACE);
  const piles: Card[][] = PILES.map(() => []);
  cards.forEach((card, index) => piles[index % PILES.length].push(card));
  return {
    piles,
    cells: Array<null>(variant.cells).fill(null),
    foundations: startingFoundations(variant),
  };
}

/** Reads a deal number as people write it: `617`, `#617`, `11,982`, or PySolFC's `ms100000`. */
export function parseDeal(text: string): Result<number, 'deal'> {
  const written = text
    .normalize('NFKC')
    .trim()
    .replace(/^(#|ms)/i, '');
  const isNumber = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(written);
  const deal = isNumber ? Number(written.replace(/\D/g, '')) : 0;
  return deal >= 1 && deal <= LAST_DEAL ? ok(deal) : fail('deal', { text, last: LAST_DEAL });
}
