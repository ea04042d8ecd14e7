import * as t from '$catalogue';
import type { Card } from '$lib/engine/cards';
import { isCell } from '$lib/engine/places';
import { cardName } from '$lib/words/names';
import { isFoundation, suitAt, type PlaceId } from './places';

/** What a screen reader says of a place. Every card of a pile is in it, from the top down. */
export function placeLabel(place: PlaceId, cards: readonly Card[]): string {
  const [top = t.screen.empty(), ...under] = cards.map(cardName).reverse();
  if (isFoundation(place))
    return t.screen.foundation({ suit: t.card.suit({ suit: suitAt(place) }), top });
  if (isCell(place)) return t.screen.cell({ cell: place.toUpperCase(), top });
  if (under.length === 0) return t.screen.pile({ pile: place, top });
  return t.screen.tallPile({ pile: place, top, under: under.join(t.card.separator()) });
}
