/** What the ledger's games add up to, and how the player's play has changed over time. */

import { gradeOf, type Book } from '$lib/book/book';
import { dayNumber } from '$lib/book/dates';
import type { Difficulty } from '$lib/book/grades';
import type { Entry } from '$lib/storage/log';
import type { Counted } from './ledger';

/** Deals past the book's end, undecided deals and pasted positions have no difficulty. */
export type Level = Difficulty | 'ungraded';

export interface Tally {
  played: number;
  won: number;
  /** The wins with help. */
  helped: number;
  fastest: Entry | null;
  shortest: Entry | null;
}

export interface Statistics {
  readonly total: Readonly<Tally>;
  readonly levels: Readonly<Record<Level, Readonly<Tally>>>;
  readonly streak: number;
  readonly bestStreak: number;
  /** The games that count, oldest first. */
  readonly counted: readonly Counted[];
  /** The last of those. */
  readonly recent: readonly Counted[];
}

export const RECENT_GAMES = 20;

export function levelOf({ deal }: Entry, book: Book | null): Level {
  const grade = book && deal !== null ? gradeOf(book, deal) : null;
  return grade === null || grade === 'undecided' || grade === 'unwinnable' ? 'ungraded' : grade;
}

function emptyTally(): Tally {
  return { played: 0, won: 0, helped: 0, fastest: null, shortest: null };
}

function keepRecords(tally: Tally, win: Entry): void {
  if (!tally.fastest || win.elapsedMs < tally.fastest.elapsedMs) tally.fastest = win;
  if (!tally.shortest || win.moves < tally.shortest.moves) tally.shortest = win;
}

function sum(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const { played, won, helped, fastest, shortest } of tallies) {
    total.played += played;
    total.won += won;
    total.helped += helped;
    for (const win of [fastest, shortest]) if (win) keepRecords(total, win);
  }
  return total;
}

/** `games` are oldest first. Without the book, no deal has a difficulty. */
export function statisticsOf(games: readonly Counted[], book: Book | null): Statistics {
  const counted = games.filter(({ outcome }) => outcome !== 'open' && outcome !== 'playing');
  const levels = {
    easy: emptyTally(),
    medium: emptyTally(),
    hard: emptyTally(),
    ungraded: emptyTally(),
  };
  let streak = 0;
  let bestStreak = 0;
  counted.forEach(({ entry, outcome, setsRecords, lengthensStreak }) => {
    const tally = levels[levelOf(entry, book)];
    tally.played++;
    if (outcome === 'lost') return void (streak = 0);
    tally.won++;
    if (outcome === 'helped') tally.helped++;
    if (setsRecords) keepRecords(tally, entry);
    if (lengthensStreak) bestStreak = Math.max(bestStreak, ++streak);
  });
  const total = sum(Object.values(levels));
  return { total, levels, streak, bestStreak, counted, recent: counted.slice(-RECENT_GAMES) };
}

/** In whole percent. It is 100 only without a loss, and 0 only without a win. */
export function winRate({ played, won }: Pick<Tally, 'played' | 'won'>): number | null {
  if (played === 0) return null;
  const percent = Math.round((100 * won) / played);
  return Math.min(Math.max(percent, won > 0 ? 1 : 0), won < played ? 99 : 100);
}

/** The game that stands for each day: its first win without help, or with, or its last attempt. */
export function dailiesOf(games: readonly Counted[]): Map<string, Counted> {
  const days = new Map<string, Counted>();
  for (const game of games) {
    const { daily } = game.entry;
    if (daily === null) continue;
    const best = days.get(daily);
    if (!best?.entry.won || (!best.setsRecords && game.setsRecords)) days.set(daily, game);
  }
  return days;
}

/** Days won without help in a row, up to today, or up to yesterday until today's deal is so won. */
export function dailyStreak(days: ReadonlyMap<string, Counted>, today: string): number {
  const won = new Set(
    [...days].flatMap(([date, game]) => (game.setsRecords ? [dayNumber(date)] : [])),
  );
  const last = dayNumber(today) - (won.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}

/** A game's figure, or null. A win with help follows the solver, so its moves say nothing. */
const MEASURES = {
  clean: ({ entry, isClean }: Counted) => (entry.undone === null ? null : Number(isClean)),
  overPar: ({ entry, setsRecords }: Counted) =>
    setsRecords && entry.par !== null ? entry.moves - entry.par : null,
  losing: ({ entry }: Counted) => entry.losing,
};

export type Measure = keyof typeof MEASURES;

const MOST_POINTS = 12;
const LONGEST_PERIOD = 50;

export interface Trend {
  readonly measure: Measure;
  /** The mean of the last `games` games, and of as many before them if there were so many. */
  readonly now: number | null;
  readonly before: number | null;
  readonly games: number;
  /** The mean of each `period` games, oldest first. */
  readonly points: readonly number[];
  readonly period: number;
  /** When the first of those games ended. */
  readonly since: number;
}

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

function trendOf(measure: Measure, counted: readonly Counted[]): Trend {
  // Newest first, so that the last period is a whole one, and a long history is not read through.
  const [figures, times]: number[][] = [[], []];
  for (let index = counted.length; index-- > 0 && figures.length < MOST_POINTS * LONGEST_PERIOD;) {
    const { entry } = counted[index];
    const figure = entry.deal === null ? null : MEASURES[measure](counted[index]);
    if (figure === null) continue;
    figures.push(figure);
    times.push(entry.at);
  }
  const games = Math.min(figures.length, RECENT_GAMES);
  const period = Math.max(1, Math.ceil(figures.length / MOST_POINTS));
  const count = Math.floor(figures.length / period);
  const meanOf = (block: number, size: number): number =>
    mean(figures.slice(block * size, (block + 1) * size));
  return {
    measure,
    now: games > 0 ? meanOf(0, games) : null,
    before: figures.length >= 2 * RECENT_GAMES ? meanOf(1, games) : null,
    games,
    points: Array.from({ length: count }, (_, point) => meanOf(count - 1 - point, period)),
    period,
    since: times[count * period - 1] ?? 0,
  };
}

/** `counted` are the wins and losses, oldest first. Each counts only for what is known of it. */
export function trendsOf(counted: readonly Counted[]): Trend[] {
  return (Object.keys(MEASURES) as Measure[]).map((measure) => trendOf(measure, counted));
}
