import { isSafeToBank } from './autoplay';
import { rankOf, suitOf } from './cards';
import type { Variant } from './games';
import { HOME, isCell, type Target } from './places';
import { cardsAt, sourcesOf, type Position } from './position';
import { carriedCount, planMove, type Hand } from './runs';

/** Every place that would take the hand, or a part of it. */
export function destinations(variant: Variant, position: Position, hand: Hand): Target[] {
  const targets = [HOME, ...sourcesOf(position)] as const;
  return targets.filter((to) => planMove(variant, position, hand, to).ok);
}

/**
 * Where one tap sends a hand: home if that is safe, then a host, an empty pile, a cell. An unsafe
 * card goes home only when it has no other move. Null if nothing is worth doing unasked.
 */
export function sensibleTarget(variant: Variant, position: Position, hand: Hand): Target | null {
  const source = cardsAt(position, hand.from);
  const card = source[source.length - hand.count];
  const legal = destinations(variant, position, hand).filter(
    (to) => carriedCount(variant, position, hand, to) === hand.count,
  );

  const worth = (to: Target): number => {
    if (to === HOME) return isSafeToBank(variant, position, card) || legal.length === 1 ? 100 : 0;
    if (isCell(to)) return 1;
    const pile = cardsAt(position, to);
    if (pile.length === 0) return source.length > hand.count || isCell(hand.from) ? 2 : 0;
    // The best host buries no lower card. Its own suit decides a tie.
    const buried = pile.filter((under) => rankOf(under) < rankOf(card)).length;
    return 50 - 2 * buried + Number(suitOf(pile[pile.length - 1]) === suitOf(card));
  };
  return legal.filter((to) => worth(to) > 0).sort((a, b) => worth(b) - worth(a))[0] ?? null;
}
