/** The short form in which the positions of the lessons and of the course are written. */

import { KING, SUITS, parseCard, suitOf, type Card } from '$lib/engine/cards';
import type { Variant } from '$lib/engine/games';
import type { Position } from '$lib/engine/position';

/** Every card that it does not name is home. */
export interface Layout {
  /** A slash divides the piles, and each has its top card last. */
  readonly piles: string;
  /** The cards in the cells, from the first. */
  readonly cell?: string;
}

export function cardsIn(text = ''): Card[] {
  return text.split(' ').flatMap((name) => parseCard(name) ?? []);
}

export function positionIn(variant: Variant, layout: Layout): Position {
  const piles = layout.piles.split('/').map(cardsIn);
  const parked = cardsIn(layout.cell);
  const inPlay = [...piles.flat(), ...parked];
  return {
    piles,
    cells: Array.from({ length: variant.cells }, (_, index) => parked[index] ?? null),
    foundations: SUITS.map((suit) => KING - inPlay.filter((card) => suitOf(card) === suit).length),
  };
}
