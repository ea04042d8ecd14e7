import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { dateOf, dayNumber } from '$lib/book/dates';
import { dailyPuzzle, listPuzzles } from '$lib/features/training/puzzles/book';
import { BOOKS } from './support';

/** The puzzle of 2027-01-01, and a hash of the days from then. They are more than any game's cycle. */
const PINNED = {
  siegecraft: [1931, '54498a9c31d42404'],
  stronghold: [1186, '6cc492c71f9c8a30'],
  'stronghold-2': [74, '422dc80881a0283b'],
  'beleaguered-castle': [40, 'ad6a686d277b3f86'],
  'streets-and-alleys': [94, 'ad05b7b61359ef41'],
  freecell: [60, 'c499c02ca84d40de'],
};
const DATES = Array.from({ length: 1500 }, (_, day) => dateOf(dayNumber('2027-01-01') + day));

describe.each(BOOKS)('the daily puzzle of $variant.key', (book) => {
  const numbers = DATES.map((date) => dailyPuzzle(book, date));

  test('never changes', () => {
    const hash = createHash('sha256').update(numbers.join()).digest('hex').slice(0, 16);
    expect([numbers[0], hash]).toEqual(PINNED[book.variant.key]);
  });

  test('stays the same when the book grows', () => {
    const grown = { ...book, rows: [...book.rows, ...book.rows] };
    expect(dailyPuzzle(grown, DATES[0])).toBe(numbers[0]);
  });

  test('needs thought, on any date', () => {
    const listings = listPuzzles(book);
    const far = ['0001-01-01', '1969-12-31', '9999-12-31'].map((date) => dailyPuzzle(book, date));
    expect([...numbers, ...far].filter((number) => listings[number - 1].isWarmUp)).toEqual([]);
  });

  test.runIf(book.rows.length > 1000)('does not repeat within 366 days', () => {
    const isRepeat = (number, day) => numbers.slice(day + 1, day + 367).includes(number);
    expect(numbers.filter(isRepeat)).toEqual([]);
  });
});
