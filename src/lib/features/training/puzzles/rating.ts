/** Training stores only attempts. The Elo rating is computed from them, so merged devices agree. */

import type { Training } from '$lib/storage/training';
import { THEMES, type Theme } from './puzzle';

/**
 * How a player did, from opening a puzzle to its first result. A retry is not a new attempt. It is
 * `solved` if it was right with no wrong move and no help. Its `difficulty` is the book's estimate,
 * and null for a mistake of the player's own and for a backdated second try.
 */
export type Attempt = Training['attempts'][number];

function nameOf({ variant, puzzle }: Attempt): string {
  return `${variant} ${puzzle}`;
}

/**
 * Sorts attempts oldest first. Ties are broken so that the result does not depend on the input's
 * order.
 */
export function inOrder(attempts: readonly Attempt[]): Attempt[] {
  const tie = (attempt: Attempt): string => `${nameOf(attempt)} ${attempt.solved}`;
  return [...attempts].sort(
    (a, b) => a.at - b.at || Number(tie(a) > tie(b)) - Number(tie(a) < tie(b)),
  );
}

type RatedAttempt = Attempt & { readonly difficulty: number };

/**
 * The first attempt at each puzzle of the book, oldest first. Later ones are unrated, as the answer
 * is known.
 */
function ratedAttempts(attempts: readonly Attempt[]): RatedAttempt[] {
  const seen = new Set<string>();
  return inOrder(attempts).filter(
    (attempt): attempt is RatedAttempt =>
      attempt.difficulty !== null && seen.size < seen.add(nameOf(attempt)).size,
  );
}

export const FIRST_RATING = 1000;
const LOWEST_RATING = 400;

/**
 * Elo's K, the most that one attempt can change the rating. It falls from `first` towards `least`.
 */
const SWING = { first: 120, least: 32, halfLife: 10 };

/** A theme is scored on its `latest` attempts, and compared only once it has the `least`. */
const THEME_ATTEMPTS = { latest: 20, least: 3 };

export interface RatingPoint {
  readonly attempt: Attempt;
  /** The rating after the attempt, and the change. Both are whole numbers. */
  readonly rating: number;
  readonly change: number;
}

/** The chance that a player of this rating solves a puzzle. */
export function chanceOf(rating: number, difficulty: number): number {
  return 1 / (1 + 10 ** ((difficulty - rating) / 400));
}

/** A point for each attempt that counts, oldest first. */
export function ratingHistory(attempts: readonly Attempt[]): RatingPoint[] {
  let rating = FIRST_RATING;
  return ratedAttempts(attempts).map((attempt, count) => {
    const swing = Math.max(SWING.least, SWING.first / (1 + count / SWING.halfLife));
    const surprise = Number(attempt.solved) - chanceOf(rating, attempt.difficulty);
    const step = Math.sign(surprise) * Math.ceil(swing * Math.abs(surprise));
    const change = Math.max(step, LOWEST_RATING - rating);
    rating += change;
    return { attempt, rating, change };
  });
}

export function ratingOf(attempts: readonly Attempt[]): number {
  return ratingHistory(attempts).at(-1)?.rating ?? FIRST_RATING;
}

/** The latest attempts that count, in one theme. */
interface ThemeScore {
  readonly theme: Theme;
  readonly tried: number;
  readonly solved: number;
}

/** A score for every theme, tried or not. */
export function themeScores(attempts: readonly Attempt[]): ThemeScore[] {
  const rated = ratedAttempts(attempts);
  return THEMES.map((theme) => {
    const own = rated.filter((attempt) => attempt.theme === theme).slice(-THEME_ATTEMPTS.latest);
    return { theme, tried: own.length, solved: own.filter(({ solved }) => solved).length };
  });
}

/** The theme with the lowest share solved. Null until two can be compared, and while they are level. */
export function weakestTheme(attempts: readonly Attempt[]): Theme | null {
  const share = ({ solved, tried }: ThemeScore): number => solved / tried;
  const known = themeScores(attempts)
    .filter(({ tried }) => tried >= THEME_ATTEMPTS.least)
    .sort((a, b) => share(a) - share(b) || b.tried - a.tried);
  return known.some((score) => share(score) > share(known[0])) ? known[0].theme : null;
}

/** Puzzles come in sets. A set follows from the rated attempts, and is not stored. */
export const SET_SIZE = 5;

/** A pause this long ends a sitting, and the next puzzle starts a new set. */
export const SITTING_MS = 3_600_000;

/** For each puzzle of a set so far, whether it was solved at the first try. */
export type Results = readonly boolean[];

/** The results so far of the set that the next rated puzzle joins. */
export function openSet(history: readonly RatingPoint[], now: number): Results {
  const times = [...history.map(({ attempt }) => attempt.at), now];
  const start = times.findLastIndex(
    (at, index) => index === 0 || at - times[index - 1] >= SITTING_MS,
  );
  const count = (history.length - start) % SET_SIZE;
  return history.slice(history.length - count).map(({ attempt }) => attempt.solved);
}

export function tallyOf(results: Results): { solved: number; tried: number } {
  return { solved: results.filter(Boolean).length, tried: results.length };
}
