import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  FIRST_RATING,
  chanceOf,
  openSet,
  ratingHistory,
  ratingOf,
  themeScores,
  weakestTheme,
  type Attempt,
} from '$lib/features/training/puzzles/rating';
import { listPuzzles } from '$lib/features/training/puzzles/book';
import { chooseNext, scheduleOf } from '$lib/features/training/puzzles/next';
import { THEMES } from '$lib/features/training/puzzles/puzzle';
import { seededRandom } from '../../../src/tools/book/random';
import { BOOKS } from './support';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const USUAL = { due: [], level: 'normal', focus: null, skipped: [] };

function attempt(puzzle, solved, more = {}): Attempt {
  const difficulty = typeof puzzle === 'number' ? 1000 : null;
  return { variant: 'siegecraft', puzzle, at: 0, solved, theme: 'park', difficulty, ...more };
}

/** Takes the next puzzle so many times, and gives the attempts. */
function train(book, count, solves, more = {}) {
  const listings = listPuzzles(book);
  const variant = book.variant.key;
  const attempts: Attempt[] = [];
  for (let at = 0; at < count; at++) {
    const { number } = chooseNext({ ...USUAL, variant, listings, attempts, now: at, ...more });
    const { theme, difficulty } = listings[number - 1];
    attempts.push({ variant, puzzle: number, at, solved: solves(difficulty), theme, difficulty });
  }
  return attempts;
}

describe('the rating', () => {
  test('rises with a solved puzzle and falls with a miss, by more for a surprise', () => {
    const after = (solved, difficulty) => ratingOf([attempt(1, solved, { difficulty })]);
    const ratings = [after(false, 600), after(false, 2300), FIRST_RATING, after(true, 600)];
    expect(ratings).toEqual([890, 999, 1000, 1011]);
    expect(after(true, 2300)).toBe(1120);
  });

  test('counts only the first attempt at a puzzle of the book', () => {
    const first = attempt(1, false);
    const others = [attempt(1, true, { at: 1 }), attempt('own', true), first];
    expect(ratingHistory([...others, first]).map((point) => point.attempt)).toEqual([first]);
    expect(ratingHistory([first, { ...first, variant: 'freecell' }])).toHaveLength(2);
  });

  test('is the same on devices that got the attempts in any order', () => {
    const one = fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.boolean(), fc.nat(3))
      .map(([n, solved, at]) => attempt(n, solved, { at, difficulty: 600 + 200 * n }));
    fc.assert(
      fc.property(fc.array(one), fc.array(one), (a, b) => {
        expect(ratingHistory([...a, ...b])).toEqual(ratingHistory([...b, ...a, ...b]));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test.each([800, 1800])('finds a player of strength %i within 60 puzzles', (strength) => {
    const random = seededRandom(strength);
    const attempts = train(BOOKS[0], 60, (hard) => random() < chanceOf(strength, hard));
    expect(Math.abs(ratingOf(attempts) - strength)).toBeLessThan(200);
  });

  test('has a floor', () => {
    const misses = Array.from({ length: 99 }, (_, n) => attempt(n, false, { difficulty: 600 }));
    expect(ratingOf(misses)).toBe(400);
  });
});

describe('the weakest theme', () => {
  const inTheme = (theme, results: string) =>
    [...results].map((result, at) =>
      attempt(100 * THEMES.indexOf(theme) + at, result === '+', { theme, at }),
    );

  test('has the lowest share solved, of those tried three times', () => {
    const attempts = [
      inTheme('park', '++-'),
      inTheme('twin', '+--+'),
      inTheme('hold', '--'),
    ].flat();
    expect(weakestTheme(attempts)).toBe('twin');
    expect(themeScores(attempts)[2]).toEqual({ theme: 'twin', tried: 4, solved: 2 });
  });

  test('is not named with nothing to compare, or while the themes are level', () => {
    expect(weakestTheme([])).toBeNull();
    expect(weakestTheme(inTheme('park', '---'))).toBeNull();
    expect(weakestTheme([...inTheme('park', '+++'), ...inTheme('twin', '+++')])).toBeNull();
  });

  test('forgets old misses', () => {
    const mended = inTheme('park', '-'.repeat(20) + '+'.repeat(20));
    expect(weakestTheme([...mended, ...inTheme('twin', '++-')])).toBe('twin');
  });
});

describe('the next puzzle', () => {
  test.each(BOOKS)('needs thought after three warm-ups in $variant.key, solved or not', (book) => {
    const listings = listPuzzles(book);
    for (const solved of [true, false]) {
      const attempts = train(book, 20, () => solved);
      const warmUps = attempts.map(({ puzzle }) => listings[puzzle - 1].isWarmUp);
      expect(warmUps).toEqual([true, true, true, ...Array(17).fill(false)]);
      expect(new Set(attempts.map(({ theme }) => theme)).size).toBeGreaterThan(1);
    }
  });

  describe.each([0, 40])('for a player who has solved %i warm-ups', (count) => {
    const listings = listPuzzles(BOOKS[0]);
    const attempts = listings
      .filter(({ isWarmUp }) => isWarmUp)
      .slice(0, count)
      .map(({ number, difficulty }) => attempt(number, true, { difficulty }));
    const nextAt = (level) => {
      const choosing = { ...USUAL, variant: 'siegecraft', listings, attempts, now: 0, level };
      return listings[chooseNext(choosing).number - 1];
    };

    test('is a warm-up only at first, and never at Harder', () => {
      expect([nextAt('normal').isWarmUp, nextAt('harder').isWarmUp]).toEqual([count === 0, false]);
    });

    test('follows the level that is chosen', () => {
      const [easier, normal, harder] = ['easier', 'normal', 'harder'].map(nextAt);
      expect(harder.difficulty - normal.difficulty).toBeGreaterThanOrEqual(200);
      expect(normal.difficulty - easier.difficulty).toBeGreaterThanOrEqual(count ? 200 : 0);
    });
  });

  test('keeps to a theme, and repeats none until all have been met', () => {
    const book = BOOKS.at(-1);
    const count = listPuzzles(book).filter(({ theme }) => theme === 'fill').length;
    const attempts = train(book, 2 * count, () => false, { focus: 'fill' });
    expect(attempts.filter(({ theme }) => theme !== 'fill')).toEqual([]);
    for (const round of [attempts.slice(0, count), attempts.slice(count)]) {
      expect(new Set(round.map(({ puzzle }) => puzzle)).size).toBe(count);
    }
  });

  test('is of any theme, if the game has none of the one asked for', () => {
    const book = BOOKS.find(({ variant }) => variant.cells === 0);
    expect(train(book, 3, () => true, { focus: 'park' })).toEqual(train(book, 3, () => true));
  });

  test('is not one that was passed over', () => {
    const [{ puzzle }] = train(BOOKS[0], 1, () => true);
    expect(train(BOOKS[0], 1, () => true, { skipped: [puzzle] })[0].puzzle).not.toBe(puzzle);
  });
});

describe("the player's own mistakes", () => {
  const [old, fresh] = [
    { id: 'old', at: 0 },
    { id: 'fresh', at: 5 },
  ];
  const listings = listPuzzles(BOOKS[0]);
  const dueAt = (mistake, attempts) => scheduleOf([mistake], attempts)[0]?.dueAt ?? null;
  const dueBy = (now, attempts) =>
    scheduleOf([fresh, old], attempts).flatMap((one) => (one.dueAt <= now ? one.mistake : []));
  const next = (attempts, now, more = {}) =>
    chooseNext({
      ...USUAL,
      variant: 'siegecraft',
      listings,
      due: dueBy(now, attempts),
      attempts,
      now,
      ...more,
    });

  test('come back at growing intervals, until they are solved', () => {
    const attempts: Attempt[] = [];
    const waits = Array.from({ length: 6 }, () => {
      const at = dueAt(old, attempts);
      attempts.push(attempt('old', false, { at }));
      return Math.ceil((dueAt(old, attempts) - at) / DAY);
    });
    expect(waits).toEqual([1, 3, 7, 14, 30, 30]);
    expect(dueAt(old, [...attempts, attempt('old', true)])).toBeNull();
  });

  test('are due as soon as they are made, the oldest first', () => {
    expect(dueBy(5, [])).toEqual([old, fresh]);
    expect(next([], 5)).toEqual({ mistake: old });
    expect(next([], 5, { skipped: ['old'] })).toEqual({ mistake: fresh });
  });

  test('come round again after they are passed over, if the player asks for them', () => {
    const asked = (...skipped) => next([], 5, { focus: 'mistakes', skipped }).mistake;
    expect([asked('old'), asked('old', 'fresh'), asked('old', 'fresh', 'old')]).toEqual([
      fresh,
      old,
      fresh,
    ]);
  });

  test('take turns with the book in one sitting, and leave a theme alone', () => {
    const missed = [attempt('old', false, { at: 10 })];
    expect(next(missed, 20)).toHaveProperty('number');
    expect(next([...missed, attempt(1, true, { at: 30 })], 40)).toEqual({ mistake: fresh });
    expect(next(missed, 2 * HOUR)).toEqual({ mistake: fresh });
    expect(next([], 5, { focus: 'twin' })).toHaveProperty('number');
  });
});

describe('a set', () => {
  const setAfter = (results: string, now = 0) =>
    openSet(ratingHistory([...results].map((one, at) => attempt(at, one === '+', { at }))), now);

  test('holds five puzzles, and then the next begins', () => {
    expect(['', '+-', '+-++', '+-+++', '+++++-'].map((results) => setAfter(results))).toEqual([
      [],
      [true, false],
      [true, false, true, true],
      [],
      [false],
    ]);
  });

  test('begins afresh in a new sitting', () => {
    expect(setAfter('+-', 2 * HOUR)).toEqual([]);
    const attempts = [attempt(1, true), attempt(2, false, { at: DAY })];
    expect(openSet(ratingHistory(attempts), DAY)).toEqual([false]);
  });
});
