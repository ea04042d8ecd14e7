// The proofs search by classes, with compound moves. Plain search holds them to the rules.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard } from '$lib/formats/board-format';
import { DECK, SUITS } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { Budget, Lease, finish } from '$lib/solver/budget';
import { Decider } from '$lib/solver/decide';
import { Explorer, LostClasses } from '$lib/solver/explorer';
import * as layout from '$lib/solver/layout';
import { Marks } from '$lib/solver/marks';
import * as board from '$lib/solver/packed-board';
import { Frontier } from '$lib/solver/frontier';
import { LossProof } from '$lib/solver/loss-proof';
import { run } from '$lib/solver/search';
import { solve } from '$lib/solver/solve';
import { weightsOf } from '$lib/solver/weights';
import { WinSearch } from '$lib/solver/win-search';
import { positionIn } from '../../support/reference';
import { putOnBoard, endgame, reaches, seeded, wander } from './support';

/** Runs both searches once. */
function round(variant, position, marked, limits = {}) {
  putOnBoard(variant, position);
  const lease = new Lease(new Budget(limits));
  const marks = new Marks(marked.map(layout.faceOf));
  const explorer = new Explorer(lease, weightsOf(variant), marks, new LostClasses(lease));
  const parts = [explorer, new Frontier(lease, 1)];
  const win = finish(run(new WinSearch(...parts), lease.budget));
  const proof = win === 'exhausted' ? finish(run(new LossProof(...parts), lease.budget)) : null;
  return { explorer, win, proof };
}

// Found by a random search: they can be won, but not by keeping one position of each class.
const NEAR_MISSES = readFileSync('tests/fixtures/solver/near-misses.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(NEAR_MISSES)('no loss is proved where the win search misses a win (%#)', (row) => {
  const variant = variantOf(row.game, row.cells);
  const position = positionIn({ ...row, variant });
  expect(round(variant, position, [])).toMatchObject({
    win: 'exhausted',
    proof: expect.any(Number),
  });
  expect(solve(variant, position).verdict).toBe('winnable');
});

/** How far a position has come: its foundations, and how low each pile's base has been dug. */
function progressMet({ table }) {
  const met = new Map();
  for (let node = 0; node < table.size; node++) {
    table.load(node);
    const foundations = SUITS.map((suit) => board.foundation(layout.suitCode(suit)));
    const bases = layout.start.piles.map((_, pile) => layout.baseHeight[board.shapeAt(pile)]);
    met.set(`${foundations}/${bases}`, { foundations, bases });
  }
  return [...met.values()];
}

function goesFurther(met, start, { foundations, piles }) {
  const isKept = (pile, base) =>
    base === 0 || piles[pile][base - 1] === start.piles[pile][base - 1];
  return !met.some(
    (node) =>
      SUITS.every((suit) => node.foundations[suit] >= foundations[suit]) &&
      node.bases.every((base, pile) => isKept(pile, base)),
  );
}

// A wrong verdict needs a whole win to be overlooked, which is rare. One card too few shows sooner.
test.each(VARIANTS)('$key: real play never digs or banks more than the relaxed game', (variant) => {
  const random = seeded(6);
  let proofs = 0;
  for (let tries = 0; proofs < 18 && tries < 400; tries++) {
    const first =
      tries % 2 ? endgame(variant, random(3), random) : dealPosition(variant, 1 + random(2e9));
    const position = wander(variant, first, random(10 + 10 * variant.cells), random);
    const tenthsMarked = [0, 3, 10][proofs % 3];
    const marked = DECK.filter(() => random(10) < tenthsMarked);
    const { explorer, proof } = round(variant, position, marked, { maxStates: 1 });
    if (proof !== 'exhausted' || explorer.table.size < 8) continue;
    const met = progressMet(explorer);
    const { start } = layout;
    const further = reaches(variant, start, (next) => goesFurther(met, start, next), 300);
    expect(further, formatBoard(start)).not.toBe(true);
    proofs++;
  }
  expect(proofs).toBeGreaterThanOrEqual(3);
});

test('what the first round proved lost, later rounds leave out', () => {
  const variant = variantOf('streets-and-alleys');
  const statesToDecide = (forgets) => {
    const lease = new Lease(new Budget({}));
    putOnBoard(variant, dealPosition(variant, 101518));
    const decider = new Decider(lease);
    if (forgets) decider.lost.addBoard = () => {};
    expect(finish(decider.decide())).toBe('unwinnable');
    return lease.budget.states;
  };
  expect(statesToDecide(false)).toBeLessThan(0.8 * statesToDecide(true));
});
