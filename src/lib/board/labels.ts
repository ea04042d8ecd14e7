import { SUIT_NAMES, type Card } from '$lib/engine/cards';
import { cardName } from '$lib/words/names';
import { isCell } from '$lib/engine/places';
import { isFoundation, suitAt, type PlaceId } from './places';

/** What a screen reader says of a place. Every card of a pile is in it, from the top down. */
export function placeLabel(place: PlaceId, cards: readonly Card[]): string {
  const names = cards.map(cardName).reverse();
  const [top = 'empty', ...under] = names;
  if (isFoundation(place)) return `Foundation of ${SUIT_NAMES[suitAt(place)]}: ${top}`;
  if (isCell(place)) return `Cell ${place.toUpperCase()}: ${top}`;
  return `Pile ${place}: ${top}${under.length > 0 ? `, on ${under.join(', ')}` : ''}`;
}
