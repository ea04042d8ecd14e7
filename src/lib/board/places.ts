import { SUITS, SUIT_LETTERS, cardOf, suitOf, type Card, type Suit } from '$lib/engine/cards';
import { HOME, type Source, type Target } from '$lib/engine/places';
import { cardsAt, type Position } from '$lib/engine/position';

export type Foundation = `h${(typeof SUIT_LETTERS)[Suit]}`;

/** A place on the screen. The rules know one home; the board shows four foundations. */
export type PlaceId = Source | Foundation;

export const FOUNDATIONS: readonly Foundation[] = SUITS.map(
  (suit) => `h${SUIT_LETTERS[suit]}` as const,
);

export function isFoundation(place: PlaceId): place is Foundation {
  return place[0] === HOME;
}

export function suitAt(foundation: Foundation): Suit {
  return FOUNDATIONS.indexOf(foundation) as Suit;
}

export function targetAt(place: PlaceId): Target {
  return isFoundation(place) ? HOME : place;
}

/** Where a card that is sent to the target will lie. */
export function placeFor(target: Target, card: Card): PlaceId {
  return target === HOME ? FOUNDATIONS[suitOf(card)] : target;
}

export function cardsIn(position: Position, place: PlaceId): readonly Card[] {
  if (!isFoundation(place)) return cardsAt(position, place);
  const suit = suitAt(place);
  return Array.from({ length: position.foundations[suit] }, (_, index) => cardOf(index + 1, suit));
}
