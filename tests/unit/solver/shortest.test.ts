import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { safeMoves } from '$lib/engine/autoplay';
import { formatBoard } from '$lib/formats/board-format';
import { cardOf } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { legalMoves } from '$lib/engine/moves';
import { HOME, sourceOf, targetOf } from '$lib/engine/places';
import { applyMove, applyMoves, isWon, positionKey } from '$lib/engine/position';
import { finish } from '$lib/solver/budget';
import * as board from '$lib/solver/packed-board';
import { findingPar, solve, solveShortest } from '$lib/solver/solve';
import { Bound, smallestCover } from '$lib/solver/short/bound';
import { keyOf } from '../../../src/tools/survey/plain-search';
import { referee } from '../../support/referee';
import { reference } from '../../support/reference';
import { putOnBoard, endgame, seeded, wander } from './support';

/** Breadth-first on the engine's moves, with no autoplay or bound. Null if there are too many. */
function fewestMoves(variant, start, most) {
  const seen = new Set([keyOf(start)]);
  for (let layer = [start], moves = 0; layer.length > 0 && seen.size < most; moves++) {
    if (layer.some(isWon)) return moves;
    layer = layer
      .flatMap((position) => legalMoves(variant, position).map((move) => applyMove(position, move)))
      .filter((position) => seen.size < seen.add(keyOf(position)).size);
  }
  return null;
}

/** The last five or six cards, in disorder on two piles. */
function smallEndgame(variant, random) {
  const foundations = [13, 13, 13, 13];
  const piles = Array.from({ length: 8 }, () => []);
  for (let count = 5 + random(2); count > 0; count--) {
    const suit = random(3);
    const pile = piles[random(2)];
    pile.splice(random(pile.length + 1), 0, cardOf(foundations[suit]--, suit));
  }
  return { piles, foundations, cells: Array(variant.cells).fill(null) };
}

describe.each(VARIANTS)('$key', (variant) => {
  test('the shortest win is as long as plain breadth-first search finds', () => {
    const random = seeded(12);
    let compared = 0;
    for (let round = 0; round < 8; round++) {
      const position = smallEndgame(variant, random);
      const fewest = fewestMoves(variant, position, 1000);
      if (fewest === null) continue;
      const { moves, optimal } = solveShortest(variant, position);
      expect([moves.length, optimal], formatBoard(position)).toEqual([fewest, true]);
      compared += Number(moves.some((move) => targetOf(move) !== HOME));
    }
    expect(compared).toBeGreaterThan(2);
  });

  // By induction from the won position, this makes every claim that it covers a true one.
  test('a shortest win is one move longer than the shortest after its best first move', () => {
    const random = seeded(13);
    let compared = 0;
    for (let round = 0; round < 3; round++) {
      const position = wander(variant, endgame(variant, 5 + random(2), random), random(4), random);
      const own = solveShortest(variant, position, { maxStates: 10_000 });
      if (!own.optimal) continue;
      const after = legalMoves(variant, position)
        .map((move) => solveShortest(variant, applyMove(position, move), { maxStates: 10_000 }))
        .filter(({ verdict }) => verdict === 'winnable');
      const best = Math.min(...after.map(({ moves }) => moves.length));
      expect(own.moves.length, formatBoard(position)).toBeLessThanOrEqual(best + 1);
      compared++;
    }
    expect(compared).toBeGreaterThan(0);
  });

  test('the bound after a move is the bound of the position that it leads to', () => {
    const random = seeded(14);
    for (let round = 0; round < 30; round++) {
      putOnBoard(variant, endgame(variant, 2, random));
      const bound = new Bound();
      for (let step = 0; step < 12; step++) {
        const moves = [...board.tops.subarray(0, 8)].flatMap((face, from, tops) =>
          tops.flatMap((host, to) =>
            face > 0 && (host === 0 || host >> 2 === (face >> 2) + 1) ? [[from, to]] : [],
          ),
        );
        if (moves.length === 0) break;
        const [from, to] = moves[random(moves.length)];
        bound.weigh();
        const foreseen = bound.after(from, to, Infinity);
        board.move(from, to);
        board.autoplay();
        expect(bound.weigh()).toBe(foreseen);
      }
    }
  });

  test('a short line can be followed with autoplay on', () => {
    let position = dealPosition(variant, 7);
    const first = solve(variant, position).moves;
    const { moves } = solve(variant, position, { shorten: true });
    expect(moves.length).toBeLessThan(first.length);

    const seen = new Set([positionKey(position)]);
    for (const [index, move] of moves.entries()) {
      expect(move).toBe(safeMoves(variant, position)[0] ?? move);
      if (index > 0)
        expect(sourceOf(move), 'one card moved twice').not.toBe(targetOf(moves[index - 1]));
      position = applyMove(position, move);
      seen.add(positionKey(position));
    }
    expect(seen.size).toBe(moves.length + 1);
    expect(isWon(position)).toBe(true);
  });
});

test('the smallest cover is the smallest of all sets that touch every edge', () => {
  const random = seeded(15);
  for (let round = 0; round < 200; round++) {
    const edges = Array.from({ length: random(20) }, () => [random(9), random(9)]).filter(
      ([a, b]) => a !== b,
    );
    const neighbours = new Int32Array(9);
    for (const [a, b] of edges)
      [neighbours[a], neighbours[b]] = [neighbours[a] | (1 << b), neighbours[b] | (1 << a)];
    const sizes = Array.from({ length: 512 }, (_, set) => set)
      .filter((set) => edges.every(([a, b]) => set & ((1 << a) | (1 << b))))
      .map((set) => set.toString(2).replaceAll('0', '').length);
    expect(smallestCover(neighbours, 511)).toBe(Math.min(...sizes));
  }
});

describe.each(reference('shortest').filter(({ optimal }) => optimal))(
  '$variant.key $deal',
  (row) => {
    const { variant } = row;
    const line = row.moves.split(' ');
    const after = (count) => applyMoves(dealPosition(variant, row.deal), line.slice(0, count));

    test('the bound never passes what is left of the shortest win', () => {
      line.forEach((_, count) => {
        const left = line.slice(count).filter((move) => targetOf(move) !== HOME).length;
        putOnBoard(variant, after(count));
        expect(new Bound().weigh()).toBeLessThanOrEqual(left);
      });
    });

    test('the last 62 moves of the shortest win are found, and proved the fewest', () => {
      const position = after(line.length - 62);
      const { moves, optimal } = solveShortest(variant, position);
      expect([moves.length, optimal]).toEqual([62, true]);
      expect(referee(variant.key, position, moves)).toBe('won');
    });

    test('a search that is cut short claims no proof of a longer line', () => {
      const { moves, optimal } = solveShortest(variant, after(0), { maxStates: 5000 });
      expect(moves.length).toBeGreaterThanOrEqual(line.length);
      expect(optimal && moves.length > line.length).toBe(false);
    });
  },
);

test('the first win stands when the budget runs out while shortening it', () => {
  const variant = variantOf('siegecraft');
  const position = dealPosition(variant, 7);
  const { moves, states } = solve(variant, position);
  expect(solveShortest(variant, position, { maxStates: states })).toMatchObject({
    moves,
    optimal: false,
  });
  let maxBytes = 0;
  while (solve(variant, position, { maxBytes }).verdict === 'unknown') maxBytes += 10_000;
  expect(solveShortest(variant, position, { maxBytes })).toMatchObject({ moves, optimal: false });
});

test('par does not depend on the clock, and is called the shortest only where that is proved', () => {
  const variant = variantOf('siegecraft');
  const parOf = (deal) => finish(findingPar(variant, dealPosition(variant, deal)));
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
  onTestFinished(() => vi.restoreAllMocks());
  expect(parOf(40016)).toMatchObject({ moves: { length: 72 }, optimal: true });
  expect(parOf(40026)).toMatchObject({ moves: { length: 78 }, optimal: false });
}, 60_000);
