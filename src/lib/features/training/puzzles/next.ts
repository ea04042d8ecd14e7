/** Chooses the next puzzle. The same attempts give the same choice, in time linear in their number. */

import type { PuzzleLevel } from '$lib/storage/settings';
import { FIRST_RATING, SITTING_MS, inOrder, ratingHistory, type Attempt } from './rating';
import type { Listing, Theme } from './puzzle';

/** What the choice needs to know of one of the player's own mistakes. */
export interface Mistake {
  /** What its attempts give as their `puzzle`. */
  readonly id: string;
  /** When it was made, in milliseconds since 1970. */
  readonly at: number;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** The days that a mistake waits after each miss. The last is repeated. */
const WAITS = [1, 3, 7, 14, 30];

/** A mistake comes due this much early, for a player who trains at about the same hour each day. */
const GRACE = 4 * HOUR;

/** A newcomer's first puzzles are warm-ups whatever the results. Each is `step` harder than the last. */
const NEWCOMER = { puzzles: 3, first: 600, step: 50 };

/** How far from the rating each level aims. A normal puzzle is solved about two times in three. */
const AIM: Record<PuzzleLevel, number> = { easier: -420, normal: -120, harder: 180 };

/** A puzzle with the same theme as the last counts as this many points further from the target. */
const SAME_THEME = 110;

export interface Pending<Own extends Mistake> {
  readonly mistake: Own;
  readonly dueAt: number;
}

/**
 * The mistakes that are not solved yet, the soonest due first. Each is due at once, and then later
 * after each miss. The attempts are those of the mistakes' variant.
 */
export function scheduleOf<Own extends Mistake>(
  mistakes: readonly Own[],
  attempts: readonly Attempt[],
): Pending<Own>[] {
  const tries = new Map<Attempt['puzzle'], Attempt[]>(mistakes.map(({ id }) => [id, []]));
  for (const attempt of inOrder(attempts)) tries.get(attempt.puzzle)?.push(attempt);
  return mistakes
    .flatMap((mistake) => {
      const own = tries.get(mistake.id)!;
      if (own.some(({ solved }) => solved)) return [];
      const last = own.at(-1);
      const days = WAITS[Math.min(own.length, WAITS.length) - 1];
      return { mistake, dueAt: last ? last.at + days * DAY - GRACE : mistake.at };
    })
    .sort((a, b) => a.dueAt - b.dueAt);
}

/** What the player trains on, from one puzzle to the next. */
export type Focus = Theme | 'mistakes' | null;

/** One of the player's own mistakes, or a number of the book. */
export type Choice<Own> = { readonly mistake: Own } | { readonly number: number };

interface Choosing<Own extends Mistake> {
  /** The variant's key, with its book's puzzles and its mistakes that are due, in their order. */
  readonly variant: string;
  readonly listings: readonly Listing[];
  readonly due: readonly Own[];
  /** The attempts in every variant, because the rating covers them all. */
  readonly attempts: readonly Attempt[];
  readonly now: number;
  readonly level: PuzzleLevel;
  /** A theme that the book lacks is ignored. */
  readonly focus: Focus;
  /** The numbers and ids of the puzzles that the player has passed over, the latest last. */
  readonly skipped: readonly (number | string)[];
}

/** A mistake that is due, but not two in a row in one sitting unless the player asks for them. */
function chooseMistake<Own extends Mistake>(
  { due, now, focus, skipped }: Choosing<Own>,
  last?: Attempt,
): Own | undefined {
  const turnOf = ({ id }: Own): number => skipped.lastIndexOf(id);
  if (focus === 'mistakes') return [...due].sort((a, b) => turnOf(a) - turnOf(b))[0];
  const followsMistake = typeof last?.puzzle === 'string' && Math.abs(now - last.at) < SITTING_MS;
  return focus || followsMistake ? undefined : due.find(({ id }) => !skipped.includes(id));
}

/** The difficulty that suits the player, and whether a warm-up will do. */
function targetOf(
  attempts: readonly Attempt[],
  level: PuzzleLevel,
): { target: number; takesWarmUps: boolean } {
  const history = ratingHistory(attempts);
  if (history.length < NEWCOMER.puzzles && level !== 'harder')
    return { target: NEWCOMER.first + NEWCOMER.step * history.length, takesWarmUps: true };
  const rating = history.at(-1)?.rating ?? FIRST_RATING;
  return { target: rating + AIM[level], takesWarmUps: level === 'easier' };
}

/**
 * Chooses a mistake, or else one of the book's puzzles that have been met least often: if it can, one
 * that needs thought, and of those the nearest to the target.
 */
export function chooseNext<Own extends Mistake>(choosing: Choosing<Own>): Choice<Own> {
  const { variant, listings, attempts, level, focus, skipped } = choosing;
  const here = inOrder(attempts.filter((attempt) => attempt.variant === variant));
  const last = here.at(-1);
  const mistake = chooseMistake(choosing, last);
  if (mistake) return { mistake };

  const { target, takesWarmUps } = targetOf(attempts, level);
  const met = new Map<number | string, number>();
  for (const puzzle of [...here.map(({ puzzle }) => puzzle), ...skipped]) {
    met.set(puzzle, (met.get(puzzle) ?? 0) + 1);
  }
  const times = ({ number }: Listing): number => met.get(number) ?? 0;
  const dullness = ({ isWarmUp }: Listing): number => Number(isWarmUp && !takesWarmUps);
  const misfit = (listing: Listing): number =>
    Math.abs(listing.difficulty - target) + (listing.theme === last?.theme ? SAME_THEME : 0);
  const compare = (a: Listing, b: Listing): number =>
    times(a) - times(b) || dullness(a) - dullness(b) || misfit(a) - misfit(b);
  const themed = listings.filter(({ theme }) => theme === focus);
  const { number } = (themed.length > 0 ? themed : listings).reduce((best, next) =>
    compare(next, best) < 0 ? next : best,
  );
  return { number };
}
