import { cardOf, rankOf, suitOf, type Card, type Suit } from '../engine/cards';

/**
 * A card as the searches hold it: its rank times four, plus a suit code whose low bit is the
 * colour. 0 is no card.
 */
export type Face = number;

export const FACES = 56;

/** Swaps hearts and spades, which turns a suit into its code and back. */
export function suitCode(suit: number): Suit {
  return (suit ^ (suit >> 1)) as Suit;
}

export function faceOf(card: Card): Face {
  return rankOf(card) * 4 + suitCode(suitOf(card));
}

export function cardOfFace(face: Face): Card {
  return cardOf(face >> 2, suitCode(face & 3));
}
