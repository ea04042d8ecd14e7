import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatGoal, isReached } from '$lib/coach/plan';
import { applyAction } from '$lib/coach/plans/actions';
import { safeMoves } from '$lib/engine/autoplay';
import { formatBoard } from '$lib/formats/board-format';
import { NotLoaded } from '$lib/errors';
import { VARIANTS } from '$lib/engine/games';
import { replay } from '$lib/engine/moves';
import { analyse } from '$lib/solver/analyse';
import { solve } from '$lib/solver/solve';
import { listPuzzles, loadBook, puzzleAt } from '$lib/features/training/puzzles/book';
import { keyOf } from '$lib/features/training/puzzles/idea';
import { fairGoals } from '$lib/features/training/puzzles/steps';
import { formatRow, puzzleFileOf, sampleOf } from '../../../src/tools/puzzles/book-file';
import { mean, sum } from '../../../src/tools/bench/report';
import { PLANS, mine, mineSecond } from '../../../src/tools/puzzles/mine';
import { losingShares } from '../../../src/tools/puzzles/select';
import { markWarmUps } from '../../../src/tools/puzzles/trainee';
import { unwrap } from '../../support/reference';
import { BOOKS } from './support';

/** For each series, its last number and the hash of the book so far. More may follow; these never change. */
const RELEASED = {
  siegecraft: { 1000: 'cc67aa68f693b43d', 2000: 'a97e36f38331e701' },
  stronghold: { 1000: 'e719a866e50cfafd', 2000: '3ef91af714463114' },
  'stronghold-2': { 200: '30a16cff0077a1a1' },
  'beleaguered-castle': { 200: '5e38926ff99857ba' },
  'streets-and-alleys': { 200: '46b3a39a430bf5e8' },
  freecell: { 200: 'e220926718b96ea0' },
};

describe.each(BOOKS)('the puzzles of $variant.key', (book) => {
  const { variant } = book;
  const puzzles = sampleOf(book, Infinity);

  test.each(Object.entries(RELEASED[variant.key]))(
    'numbers 1 to %s never change',
    (count, pinned) => {
      const hash = createHash('sha256');
      for (const { start, goal, trap, line, theme, difficulty } of puzzles.slice(
        0,
        Number(count),
      )) {
        const facts = [formatGoal(goal), trap.from + trap.to, line, theme, difficulty];
        hash.update(`${formatBoard(start)}${facts.join(' ')}\n`);
      }
      expect(hash.digest('hex').slice(0, 16)).toBe(pinned);
    },
  );

  test('each has a board of its own, no safe move, a fair goal, and a line that shows its theme', () => {
    const isSound = (puzzle) =>
      safeMoves(variant, puzzle.start).length === 0 &&
      fairGoals(variant, puzzle.start).map(formatGoal).includes(formatGoal(puzzle.goal)) &&
      isReached(puzzle.goal, unwrap(replay(variant, puzzle.start, puzzle.line))) &&
      keyOf(puzzle, puzzle.line).code === puzzle.theme;
    expect(puzzles.filter((puzzle) => !isSound(puzzle)).map(({ number }) => number)).toEqual([]);
    expect(new Set(puzzles.map(({ start }) => formatBoard(start))).size).toBe(puzzles.length);
  });

  test('in a sample, the trap loses, the line wins, and over a third of the first moves lose', () => {
    const shares = sampleOf(book, 12).map(({ start, trap, line }) => {
      expect(solve(variant, applyAction(variant, start, trap)).verdict).toBe('unwinnable');
      expect(solve(variant, unwrap(replay(variant, start, line))).verdict).toBe('winnable');
      return Math.min(...losingShares(variant, start, analyse(variant, start).outlook));
    });
    expect(mean(shares)).toBeGreaterThan(1 / 3);
  });

  test('in a sample, the warm-ups are those that yield to a straight dig', async () => {
    const sample = sampleOf(book, 100);
    expect(await markWarmUps(sample)).toBe(sample.map(({ isWarmUp }) => +isWarmUp).join(''));
  });

  test('the list agrees with the puzzles, and other numbers have none', () => {
    const listed = puzzles.map(({ number, theme, difficulty, isWarmUp }) => ({
      number,
      theme,
      difficulty,
      isWarmUp,
    }));
    expect(listPuzzles(book)).toEqual(listed);
    for (const number of [0, -1, 1.5, NaN, puzzles.length + 1]) {
      expect(puzzleAt(book, number)).toBeNull();
    }
  });
});

test('the whole book is at most 46 KB gzipped', () => {
  const sizes = VARIANTS.map((variant) => gzipSync(readFileSync(puzzleFileOf(variant))).length);
  expect(sum(sizes)).toBeLessThanOrEqual(46_000);
});

test('mining again finds a puzzle of each series', async () => {
  const [{ variant, rows }] = BOOKS;
  const plan = PLANS[variant.key];
  const first = await mine(variant, plan).next();
  const second = await mineSecond(variant, plan.secondFrom).next();
  expect(rows.slice(0, 1000)).toContain(formatRow(first.value));
  expect(rows.slice(1000)).toContain(formatRow(second.value));
});

test.each(BOOKS.slice(0, 2))(
  'the second series of $variant.key is spread from 900 to 2,100',
  (book) => {
    const second = listPuzzles(book).slice(1000);
    const counts = Array.from(
      { length: 13 },
      (_, step) => second.filter(({ difficulty }) => difficulty === 900 + 100 * step).length,
    );
    expect(sum(counts)).toBeGreaterThanOrEqual(750);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(20);
  },
);

describe('loading a book', () => {
  afterEach(() => vi.unstubAllGlobals());

  test("fetches the variant's own file", async () => {
    vi.stubGlobal('fetch', async (url: URL) => {
      return new Response(
        readFileSync(`src/lib/features/training/puzzles/data/${url.pathname.split('/').pop()}`),
      );
    });
    expect(await loadBook(BOOKS[2].variant)).toEqual(BOOKS[2]);
  });

  test('fails when the file is missing', async () => {
    vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
    await expect(loadBook(VARIANTS[0])).rejects.toThrow(NotLoaded);
  });
});
