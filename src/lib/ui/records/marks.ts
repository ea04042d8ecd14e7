import * as t from '$catalogue';
import type { Book } from '$lib/book/book';
import { outcomeOf, type Entry } from '$lib/stores/statistics';
import { formatTime } from '$lib/words/format';

/** How a game is marked: by its outcome, and a win by whether it had help. */
export const MARKS = ['won', 'helped', 'lost', 'open'] as const;

export type Mark = (typeof MARKS)[number];

export function markOf(entry: Entry, book: Book | null): Mark {
  return entry.won && entry.helped ? 'helped' : outcomeOf(entry, book);
}

/** `Won · 3:05 · 84 moves` */
export function describeStanding(entry: Entry, book: Book | null): string {
  const mark = t.records.mark[markOf(entry, book)]();
  return t.records.standing({ mark, time: formatTime(entry.elapsedMs), moves: entry.moves });
}
