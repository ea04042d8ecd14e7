import { expect, test } from 'vitest';
import summary from '../../../src/lib/book/summary.json';
import { PUBLISHED, intervalOf, wilson } from '../../../src/lib/book/winnability';
import { GAME_IDS } from '../../../src/lib/engine/games';

test.each([
  [1, 10],
  [81, 263],
  [31_999, 32_000],
])('each end of the interval for %i of %i is 1.96 standard errors away', (wins, total) => {
  const { low, high } = wilson(wins, total);
  const score = (share) => (wins / total - share) / Math.sqrt((share * (1 - share)) / total);
  expect(score(low)).toBeCloseTo(1.96, 3);
  expect(score(high)).toBeCloseTo(-1.96, 3);
});

test('the interval stays between nothing and everything', () => {
  expect(wilson(0, 20).low).toBe(0);
  expect(wilson(20, 20).high).toBe(1);
  expect(wilson(0, 0)).toEqual({ low: 0, high: 1 });
});

test('undecided deals widen the interval upward only', () => {
  const interval = intervalOf({ deals: 100, winnable: 50, unwinnable: 40, undecided: 10 });
  expect(interval).toEqual({ low: wilson(50, 100).low, high: wilson(60, 100).high });
});

test.each(GAME_IDS)('our survey of %s is within four standard errors of the paper', (id) => {
  const { deals, winnable, undecided } = summary[id];
  const { percent, margin } = PUBLISHED[id];
  const share = percent / 100;
  const reach = 4 * Math.sqrt((share * (1 - share)) / deals) + margin / 100;
  expect(winnable / deals).toBeLessThan(share + reach);
  expect((winnable + undecided) / deals).toBeGreaterThan(share - reach);
});
