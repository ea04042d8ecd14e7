import { describe, expect, it } from 'vitest';
import { findReason } from '$lib/coach/review/reason';
import { safeMoves } from '$lib/engine/autoplay';
import { parseCard, rankOf, suitOf } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { legalMoves, replay } from '$lib/engine/moves';
import { applyMove } from '$lib/engine/position';
import { Budget, finish } from '$lib/solver/budget';
import { reaching } from '$lib/solver/reach';
import { solve } from '$lib/solver/solve';
import { seededRandom } from '../../../src/tools/book/random';
import { sketch } from '../../support/games';
import { unwrap } from '../../support/reference';
import { proverOf } from '../../support/solver';

const cardsHome = ({ foundations }) => foundations.reduce((sum, rank) => sum + rank);

/** Every position that the engine's moves reach, with no autoplay and every suit kept, or null. */
function allPositions(variant, start, most) {
  const keyOf = ({ piles, cells }) => `${cells.toSorted()}/${piles.map(String).sort().join('/')}`;
  const seen = new Map([[keyOf(start), start]]);
  for (const position of seen.values()) {
    if (seen.size > most) return null;
    for (const move of legalMoves(variant, position)) {
      const next = applyMove(position, move);
      seen.set(keyOf(next), next);
    }
  }
  return [...seen.values()];
}

/** Positions that random play has lost, each with all that a plain search reaches from it. */
function* lostPositions(variant, count) {
  const random = seededRandom(variant.cells);
  for (let deal = 1, found = 0; found < count; deal++) {
    let position = dealPosition(variant, deal);
    for (let step = 0; step < 3 + 4 * variant.cells; step++) {
      const moves = legalMoves(variant, position);
      if (moves.length > 0)
        position = applyMove(position, moves[Math.floor(random() * moves.length)]);
    }
    if (solve(variant, position, { maxStates: 100 }).verdict !== 'unwinnable') continue;
    const all = allPositions(variant, position, 250);
    if (!all) continue;
    found++;
    yield [position, all];
  }
}

describe.each(VARIANTS)('in $key', (variant) => {
  it('a reason says just what a plain search shows', async () => {
    const codes = new Set();
    for (const [position, all] of lostPositions(variant, 10)) {
      const reason = await findReason(proverOf(variant), position);
      const isUncovered = (card) =>
        all.some(
          ({ piles, cells }) => cells.includes(card) || piles.some((pile) => pile.at(-1) === card),
        );
      const goesHome = (card) =>
        all.some(({ foundations }) => foundations[suitOf(card)] >= rankOf(card));
      const neverFrees = variant.cells > 0 && all.every(({ cells }) => !cells.includes(null));
      const most = Math.max(...all.map(cardsHome));

      expect(reason.moreHome).toBe(most - cardsHome(position));
      expect(cardsHome(unwrap(replay(variant, position, reason.best.flat())))).toBe(most);
      expect(reason.neverEmpty).toBe(
        all.every(({ piles }) => piles.every((pile) => pile.length > 0)),
      );
      const calm = unwrap(replay(variant, position, safeMoves(variant, position)));
      const isStuck = legalMoves(variant, calm).length === 0;
      expect(reason.code === 'no-moves').toBe(isStuck);
      expect(reason.code === 'cell').toBe(!isStuck && neverFrees);
      expect(reason.cards.filter(goesHome)).toEqual([]);
      expect(reason.hosts.filter(isUncovered)).toEqual([]);
      if (reason.code === 'buried') expect(reason.cards.filter(isUncovered)).toEqual([]);
      codes.add(reason.code);
    }
    expect(codes).toContain(variant.cells > 0 ? 'cell' : 'buried');
  });
});

describe('in a game without a cell', () => {
  const variant = variantOf('beleaguered-castle');
  /** Only clubs can go home here, and the Kings keep every pile from emptying. */
  const reasonOf = (piles, clubs) => {
    const onKings = Array.from({ length: 8 }, (_, index) => `KS ${piles[index] ?? ''}`);
    const position = sketch(onKings, '', [clubs, 13, 13, 13]);
    return findReason(proverOf(variant), position);
  };

  it.each([
    ['8S', '8C'],
    ['8C', '8S'],
  ])('twins are told apart once one of them can go home: %s %s', async (...hosts) => {
    // The 7♦ stays where it is put, so only on the 8♠ does it let the 8♣ go home.
    expect((await reasonOf(['6C 7C 6D 7D', ...hosts], 5)).moreHome).toBe(3);
  });

  it('a card that can be uncovered, but never in time, is not called buried', async () => {
    expect(await reasonOf(['2C 7D', '3C 7H', '8S'], 1)).toMatchObject({
      code: 'few-home',
      cards: [parseCard('3C')],
      moreHome: 1,
    });
  });
});

it('gives no reason where the listing runs out of its budget', () => {
  const variant = variantOf('freecell');
  const budget = new Budget({ maxStates: 50 });
  expect(finish(reaching(variant, dealPosition(variant, 11982), budget))).toBeNull();
});
