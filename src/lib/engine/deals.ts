import { ACE, DECK, SUITS, rankOf, type Card, type Rank } from './cards';
import type { Variant } from './games';
import { PILES } from './places';
import type { Position } from './position';
import { fail, ok, quote, type Result } from './result';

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
  if (deal >= 1 && deal <= LAST_DEAL) return ok(deal);
  return fail(
    'deal',
    `There is no deal ${quote(text)}. A deal is a whole number from 1 to 2,147,483,647.`,
  );
}
