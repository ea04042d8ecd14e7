/** Reads the puzzle book, and picks each day's puzzle. docs/puzzles.md has its fixed format. */

import { dayNumber } from '$lib/book/dates';
import { readStep } from '$lib/engine/action';
import { dealPosition } from '$lib/engine/deals';
import type { Variant } from '$lib/engine/games';
import type { Move } from '$lib/engine/places';
import { applyMoves } from '$lib/engine/position';
import { fetchJson } from '$lib/errors';
import type { Training } from '$lib/storage/training';
import { THEMES, type BookPuzzle, type Listing } from './puzzle';
import { allGoals, distinctMoves, settled, stepOf } from './steps';
import WARM_UPS from './warm-ups.json' with { type: 'json' };

export interface PuzzleBook {
  readonly variant: Variant;
  /** A number in base 36 for each puzzle. */
  readonly rows: readonly string[];
}

/** How many values each of a row's fixed fields can take. */
export const RADIX = { theme: 4, level: 18, deal: 65_536, path: 48, line: 8 };

/** For each variant, a digit for each puzzle of its first series: 1 for a warm-up, or else 0. */
const WARM_UP_MARKS: Record<string, string> = WARM_UPS;

function difficultyOf(level: number): number {
  return 600 + 100 * level;
}

export function parseBook(variant: Variant, text: string): PuzzleBook {
  return { variant, rows: text.split(' ') };
}

/** Fetches a variant's book. The caller keeps it. */
export async function loadBook(variant: Variant): Promise<PuzzleBook> {
  const url = new URL(`./data/${variant.key}.json`, import.meta.url);
  return parseBook(variant, await fetchJson<string>(url));
}

/** The first two fields divide 36 squared, so the row's last two digits hold them. */
function listingOf({ key }: Variant, row: string, index: number): Listing {
  const tag = parseInt(row.slice(-2), 36);
  const level = Math.floor(tag / RADIX.theme) % RADIX.level;
  return {
    number: index + 1,
    theme: THEMES[tag % RADIX.theme],
    difficulty: difficultyOf(level),
    isWarmUp: WARM_UP_MARKS[key][index] === '1',
  };
}

export function listPuzzles({ variant, rows }: PuzzleBook): Listing[] {
  return rows.map((row, index) => listingOf(variant, row, index));
}

/** Null if the book has no puzzle of that number. */
export function puzzleAt({ variant, rows }: PuzzleBook, number: number): BookPuzzle | null {
  const row = rows[number - 1];
  if (!row) return null;
  let rest = [...row].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  const read = (radix: number): number => {
    const field = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return field;
  };
  const pick = <Item>(items: readonly Item[]): Item => items[read(items.length)];

  read(RADIX.theme * RADIX.level);
  let position = settled(variant, dealPosition(variant, read(RADIX.deal)));
  const play = (count: number): Move[] =>
    Array.from({ length: count }, () => {
      const step = stepOf(variant, position, pick(distinctMoves(variant, position)));
      position = applyMoves(position, step);
      return step;
    }).flat();

  play(read(RADIX.path));
  const start = position;
  const goal = pick(allGoals(start));
  const { cards, from, to } = readStep(start, [pick(distinctMoves(variant, start))]);
  const line = play(read(RADIX.line));
  return {
    ...listingOf(variant, row, number - 1),
    variant,
    start,
    goal,
    trap: { cards, from, to },
    line,
  };
}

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
