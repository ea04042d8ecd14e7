import { SUITS, isRed, rankOf, suitOf, type Card } from './cards';
import type { Variant } from './games';
import { HOME, moveOf, type Move } from './places';
import { applyMove, isNeeded, sourcesOf, topCard, type Position } from './position';

/** Whether the card can go home now, and no card left in play could need it as a host. */
export function isSafeToBank(variant: Variant, position: Position, card: Card): boolean {
  if (!isNeeded(position, card)) return false;
  const { foundations } = position;
  const rank = rankOf(card);
  if (variant.build === 'any-suit') return rank <= Math.min(...foundations) + 2;
  const red = isRed(suitOf(card));
  return rank <= 2 || SUITS.every((suit) => isRed(suit) === red || foundations[suit] >= rank - 1);
}

/** Every safe foundation move that follows from the position, lowest card first. */
export function safeMoves(variant: Variant, start: Position): Move[] {
  const moves: Move[] = [];
  const sources = sourcesOf(start);
  for (let position = start; ;) {
    let lowest: { card: Card; move: Move } | null = null;
    for (const from of sources) {
      const card = topCard(position, from);
      if (card === null || !isSafeToBank(variant, position, card)) continue;
      if (!lowest || card < lowest.card) lowest = { card, move: moveOf(from, HOME) };
    }
    if (!lowest) return moves;
    moves.push(lowest.move);
    position = applyMove(position, lowest.move);
  }
}
