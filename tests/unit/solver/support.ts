import { DECK, rankOf, suitOf } from '$lib/engine/cards';
import { longestDealtPile, startingFoundations } from '$lib/engine/deals';
import { legalMoves } from '$lib/engine/moves';
import { HOME, targetOf } from '$lib/engine/places';
import { applyMove, isWon } from '$lib/engine/position';

/** The order of the piles, and of the cells, changes nothing. Every suit is kept. */
function keyOf({ piles, cells }) {
  return `${[...cells].sort()}/${piles.map(String).sort().join('/')}`;
}

/**
 * Tries every one of the engine's moves, with no autoplay and no shortcut. Says whether any position
 * that it reaches meets the goal, or null if there are more than `most` to look at.
 */
export function reaches(variant, start, goal, most) {
  const seen = new Set([keyOf(start)]);
  const stack = [start];
  while (stack.length > 0) {
    const position = stack.pop();
    if (goal(position)) return true;
    if (seen.size > most) return null;
    const moves = legalMoves(variant, position);
    // Moves home go on the stack last, so that they are tried first.
    moves.sort((a, b) => Number(targetOf(a) === HOME) - Number(targetOf(b) === HOME));
    for (const move of moves) {
      const next = applyMove(position, move);
      if (seen.size < seen.add(keyOf(next)).size) stack.push(next);
    }
  }
  return false;
}

export function canWin(variant, position, most) {
  return reaches(variant, position, isWon, most);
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
