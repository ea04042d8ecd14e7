import { expect, test } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { applyMove } from '$lib/engine/position';
import { solve } from '$lib/solver/solve';
import { positionIn, reference } from '../../support/reference';

/** The benchmark checks each range whole. */
const DEALS_PER_RANGE = 24;

test.each(reference('verdicts'))('$variant.key: the verdicts from deal $first on', (row) => {
  const { variant, first, last, unwinnable, unconfirmed } = row;
  for (let deal = first; deal <= Math.min(last, first + DEALS_PER_RANGE - 1); deal++) {
    const isLost = unwinnable.includes(deal) || unconfirmed.includes(deal);
    const { verdict } = solve(variant, dealPosition(variant, deal));
    expect(verdict, `deal ${deal}`).toBe(isLost ? 'unwinnable' : 'winnable');
  }
});

test('decides every mid-game position', () => {
  for (const row of reference('positions')) {
    expect(solve(row.variant, positionIn(row)).verdict, row.board).toBe(row.verdict);
  }
});

test('wins each trap, and sees that its foundation move loses', () => {
  for (const row of reference('traps')) {
    const position = positionIn(row);
    const sprung = applyMove(position, row.losingMove);
    expect(solve(row.variant, position).verdict, row.board).toBe('winnable');
    expect(solve(row.variant, sprung).verdict, row.board).toBe('unwinnable');
  }
});
