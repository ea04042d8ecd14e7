/** The daily puzzle, which follows from the date and the game alone. */

import { dayNumber } from '$lib/book/dates';
import type { Training } from '$lib/storage/training';
import { listPuzzles, type PuzzleBook } from './book';

/** How many of a book's first puzzles are drawn from. It never changes, so a book can grow. */
const DRAWN_FROM: Record<string, number> = {
  siegecraft: 2000,
  stronghold: 2000,
  'stronghold-2': 200,
  'beleaguered-castle': 200,
  'streets-and-alleys': 200,
  freecell: 200,
};

const DIFFICULTY = { least: 900, most: 2100 };

/**
 * The number of the puzzle for a date such as `2026-12-25`. The puzzles that need thought, less the
 * easiest and the hardest, take turns in the book's order, which is shuffled.
 */
export function dailyPuzzle(book: PuzzleBook, date: string): number {
  const pool = listPuzzles(book)
    .slice(0, DRAWN_FROM[book.variant.key])
    .filter(({ isWarmUp }) => !isWarmUp)
    .filter(({ difficulty }) => difficulty >= DIFFICULTY.least && difficulty <= DIFFICULTY.most);
  return pool.at(dayNumber(date) % pool.length)!.number;
}

/** How a day's puzzle stands. It follows from the stored attempts, which hold no day of their own. */
type PuzzleStanding = 'new' | 'tried' | 'solved';

const HOUR_MS = 3_600_000;

/** A day can be played from the day before it, which starts first at UTC+14. */
const EARLY_HOURS = 24 + 14;

/** Attempts from before the day could be played do not count. The time zone plays no part. */
export function puzzleStanding(
  book: PuzzleBook,
  date: string,
  { attempts }: Training,
): PuzzleStanding {
  const number = dailyPuzzle(book, date);
  const since = (dayNumber(date) * 24 - EARLY_HOURS) * HOUR_MS;
  const own = attempts.filter(
    ({ variant, puzzle, at }) => variant === book.variant.key && puzzle === number && at >= since,
  );
  if (own.length === 0) return 'new';
  return own.some(({ solved }) => solved) ? 'solved' : 'tried';
}
