import { describe, expect, test } from 'vitest';
import { gradeOf } from '../../../src/lib/book/book';
import { dailyDeal } from '../../../src/lib/book/daily';
import { isDifficulty } from '../../../src/lib/book/grades';
import { VARIANTS } from '../../../src/lib/engine/games';
import { readBook } from '../../../src/tools/book/files';

const dateOf = (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);

/** Released: the deals of three days, and the sum of a whole cycle's. No change may move them. */
const RELEASED = {
  siegecraft: [1682, 2083, 3612, 9039484],
  stronghold: [2104, 2630, 4517, 11331891],
  'stronghold-2': [1619, 2009, 3453, 8655296],
  'beleaguered-castle': [3590, 4425, 7559, 19036939],
  'streets-and-alleys': [8589, 10607, 17961, 45418503],
  freecell: [1827, 2262, 3873, 9747728],
};

describe.each(VARIANTS)('the daily deals of $key', (variant) => {
  const book = readBook(variant);
  const cycle = Array.from({ length: 4096 }, (_, day) => dailyDeal(book, dateOf(day)));

  test('are the released ones', () => {
    const days = ['1969-12-31', '2027-01-01', '2040-02-29'].map((date) => dailyDeal(book, date));
    expect([...days, cycle.reduce((sum, deal) => sum + deal)]).toEqual(RELEASED[variant.key]);
  });

  test('are all winnable, and do not repeat for eleven years', () => {
    expect(cycle.filter((deal) => !isDifficulty(gradeOf(book, deal)))).toEqual([]);
    expect(new Set(cycle).size).toBe(cycle.length);
  });
});
