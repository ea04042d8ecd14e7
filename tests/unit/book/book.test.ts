import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { bookLoader, gradeOf, pickDeal } from '../../../src/lib/book/book';
import { decodeBook, encodeBook } from '../../../src/lib/book/book-file';
import { BOOK_DEALS, DIFFICULTIES, isDifficulty } from '../../../src/lib/book/grades';
import summary from '../../../src/lib/book/summary.json';
import { dealPosition } from '../../../src/lib/engine/deals';
import { VARIANTS } from '../../../src/lib/engine/games';
import { NotLoaded } from '../../../src/lib/errors';
import { solve } from '../../../src/lib/solver/solve';
import { bookFileOf, compileBook, readBook } from '../../../src/tools/book/files';
import { readJson } from '../../../src/tools/script';
import { seededRandom } from '../../../src/tools/book/random';
import { readFindings, summaryOf } from '../../../src/tools/survey/findings';
import { SEEDED } from '../../support/games';

function dealsGraded(book, grade) {
  return book.grades.flatMap((each, index) => (each === grade ? [index + 1] : []));
}

describe.each(VARIANTS)('the book of $key', (variant) => {
  test('holds the verdicts of the survey', () => {
    const book = readBook(variant);
    const last = BOOK_DEALS;
    const { unwinnable } = readFindings(variant);
    expect(dealsGraded(book, 'unwinnable')).toEqual(unwinnable.filter((deal) => deal <= last));
    expect(dealsGraded(book, 'undecided')).toEqual([]);
    expect(gradeOf(book, last)).not.toBeNull();
    expect([0, -1, 1.5, last + 1].map((deal) => gradeOf(book, deal))).toEqual(Array(4).fill(null));
  });

  test('is what `npm run book` writes', () => {
    const book = compileBook(variant);
    expect(readJson(bookFileOf(variant))).toEqual(encodeBook(book));
    expect(summary[variant.key]).toEqual(summaryOf(readFindings(variant)));
  });

  test.each(DIFFICULTIES)('grades about a third of the winnable deals %s', (difficulty) => {
    const book = readBook(variant);
    const share = dealsGraded(book, difficulty).length / book.grades.filter(isDifficulty).length;
    expect(share).toBeGreaterThan(0.27);
    expect(share).toBeLessThan(0.4);
  });

  test('agrees with the solver on a seeded sample', () => {
    const book = readBook(variant);
    const random = seededRandom(617);
    for (const grade of [...DIFFICULTIES, 'unwinnable']) {
      const deals = dealsGraded(book, grade);
      const verdicts = deals.slice(0, 8).map(() => {
        const deal = deals[Math.floor(random() * deals.length)];
        return solve(variant, dealPosition(variant, deal), { maxStates: 300_000 }).verdict;
      });
      // The survey had a far larger budget, so a few of its deals stay open here.
      const decided = verdicts.filter((verdict) => verdict !== 'unknown');
      const expected = isDifficulty(grade) ? 'winnable' : 'unwinnable';
      expect(decided).toEqual(decided.map(() => expected));
      expect(decided.length).toBeGreaterThanOrEqual(Math.floor(verdicts.length / 2));
    }
  });
});

test('all the books together take at most 60 KB gzipped', () => {
  const sizes = VARIANTS.map((variant) => gzipSync(readFileSync(bookFileOf(variant))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
});

test('any book survives being written and read', () => {
  const books = fc.record({
    grades: fc.array(fc.constantFrom(...DIFFICULTIES, 'unwinnable', 'undecided')),
    dailies: fc.uniqueArray(fc.integer({ min: 1, max: 99 })).map((d) => d.sort((a, b) => a - b)),
  });
  fc.assert(
    fc.property(books, (book) => void expect(decodeBook(encodeBook(book))).toEqual(book)),
    SEEDED,
  );
});

test('a book is fetched once, but a failed fetch is tried again', async () => {
  const [variant] = VARIANTS;
  const loadBook = bookLoader();
  const fetch = vi.spyOn(globalThis, 'fetch');
  fetch.mockResolvedValueOnce(new Response('', { status: 404 }));
  fetch.mockResolvedValueOnce(new Response(readFileSync(bookFileOf(variant))));

  await expect(loadBook(variant)).rejects.toThrow(NotLoaded);
  expect(await loadBook(variant)).toEqual(readBook(variant));
  await loadBook(variant);
  expect(fetch).toHaveBeenCalledTimes(2);
  fetch.mockRestore();
});

describe('pickDeal', () => {
  const book = { grades: ['unwinnable', 'easy', 'hard', 'undecided', 'easy', 'hard'], dailies: [] };

  test.each([
    ['any winnable deal', 'any', [], [2, 3, 5, 6]],
    ['the difficulty asked for', 'easy', [], [2, 5]],
    ['no deal that is to be avoided', 'easy', [2], [5]],
    ['another difficulty before a repeat', 'easy', [2, 5, 6], [3]],
    ['a repeat at the difficulty when all are used up', 'easy', [2, 3, 5, 6], [2, 5]],
    ['a winnable deal when the book lacks the difficulty', 'medium', [2, 3, 5, 6], [2, 3, 5, 6]],
  ])('gives %s', (_, difficulty, avoid, expected) => {
    const picks = [0, 0.3, 0.6, 0.999].map((draw) =>
      pickDeal(book, difficulty, new Set(avoid), () => draw),
    );
    expect([...new Set(picks)]).toEqual(expected);
  });
});
