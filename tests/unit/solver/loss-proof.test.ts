import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { safeMoves } from '$lib/engine/autoplay';
import { formatBoard } from '$lib/engine/board-format';
import { SUITS } from '$lib/engine/cards';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { applyMoves } from '$lib/engine/position';
import { Budget, finish } from '$lib/solver/budget';
import { suitCode } from '$lib/solver/faces';
import { Frontier } from '$lib/solver/frontier';
import { LossProof } from '$lib/solver/loss-proof';
import { Relaxation } from '$lib/solver/relaxation';
import { run } from '$lib/solver/search';
import { explorerFor, solve } from '$lib/solver/solve';
import { WinSearch } from '$lib/solver/win-search';
import { positionIn } from '../../support/reference';
import { endgame, reaches, seeded, wander } from './support';

/** Runs both searches with every suit forgotten. */
function firstRound(variant, position, limits = {}) {
  const budget = new Budget(limits);
  const explorer = explorerFor(variant, applyMoves(position, safeMoves(variant, position)), budget);
  const parts = [explorer, new Relaxation(explorer.board, 0), new Frontier(budget)];
  const win = finish(run(new WinSearch(...parts), budget));
  const proof = win === 'exhausted' ? finish(run(new LossProof(...parts), budget)) : null;
  return { explorer, win, proof };
}

// Found by a random search: they can be won, but not by keeping one position for each set of twins.
const NEAR_MISSES = readFileSync('tests/fixtures/solver/near-misses.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(NEAR_MISSES)('no loss is proved where the win search misses a win (%#)', (row) => {
  const variant = variantOf(row.game, row.cells);
  const position = positionIn({ ...row, variant });
  expect(firstRound(variant, position)).toMatchObject({
    win: 'exhausted',
    proof: expect.any(Number),
  });
  expect(solve(variant, position).verdict).toBe('winnable');
});

function foundationsMet({ board, table }) {
  return Array.from({ length: table.size }, (_, node) => {
    table.load(node, board);
    return SUITS.map((suit) => board.foundation(suitCode(suit)));
  });
}

// A wrong verdict needs a whole win to be overlooked, which is rare. One card too few shows sooner.
test.each(VARIANTS)('$key: real play never banks more than the relaxed game', (variant) => {
  const random = seeded(6);
  let proofs = 0;
  for (let round = 0; round < 200; round++) {
    const position = wander(variant, endgame(variant, random(3), random), random(12), random);
    const { explorer, proof } = firstRound(variant, position, { maxStates: 1 });
    if (proof !== 'exhausted') continue;
    const met = foundationsMet(explorer);
    const goesFurther = ({ foundations }) =>
      !met.some((heights) => SUITS.every((suit) => heights[suit] >= foundations[suit]));
    expect(reaches(variant, position, goesFurther, 300), formatBoard(position)).not.toBe(true);
    proofs++;
  }
  expect(proofs).toBeGreaterThan(5);
});
