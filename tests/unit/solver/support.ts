import { safeMoves } from '$lib/engine/autoplay';
import { DECK, rankOf, suitOf } from '$lib/engine/cards';
import { longestDealtPile, startingFoundations } from '$lib/engine/dealing';
import { legalMoves } from '$lib/engine/moves';
import { applyMove, applyMoves } from '$lib/engine/position';
import { restart } from '$lib/solver/packed-board';
import { setUp } from '$lib/solver/layout';

export { canWin, reaches } from '../../../src/tools/survey/plain-search';

/** The searches start from a position that has no safe move. */
export function putOnBoard(variant, position) {
  setUp(variant, applyMoves(position, safeMoves(variant, position)));
  restart();
}

/** Numbers from 0 to `count - 1`, the same on every run. */
export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

export function wander(variant, start, steps, random) {
  let position = start;
  for (let step = 0; step < steps; step++) {
    const moves = legalMoves(variant, position);
    if (moves.length > 0) position = applyMove(position, moves[random(moves.length)]);
  }
  return position;
}

/**
 * What is left over uneven foundations, dealt to the piles and some of the cells. Random endgames
 * are nearly all easy wins, so the higher cards tend to lie on top.
 */
export function endgame(variant, lowest, random) {
  const foundations = startingFoundations(variant).map((start) =>
    Math.max(start, Math.min(13, lowest + random(4))),
  );
  const disorder = 2 + random(12);
  const cards = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)])
    .map((card) => ({ card, order: card + random(4 * disorder) }))
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
  const cells = Array.from({ length: variant.cells }, () =>
    random(3) ? (cards.pop() ?? null) : null,
  );
  const piles = Array.from({ length: 8 }, () => []);
  for (const [index, card] of cards.entries()) {
    const open = piles.filter((pile) => pile.length < longestDealtPile(variant));
    (piles[index] ?? open[random(open.length)]).push(card);
  }
  return { piles, cells, foundations };
}
