/** The log, for the sheets that show it. */

import { loadBook, type Book } from '$lib/book/book';
import type { Variant } from '$lib/engine/games';
import { clearHistory, readHistory, readPastGame, type History } from '$lib/storage/history';
import type { Entry } from '$lib/storage/log';
import { statisticsOf, type Statistics } from './statistics';
import { table, type Sitting } from './table.svelte';

export interface Records extends History {
  readonly variant: Variant;
  /** Null if it did not load. */
  readonly book: Book | null;
  /** The variant's game in progress. */
  readonly current: Sitting | null;
  readonly statistics: Statistics;
}

let ahead: { sitting: Sitting; records: Promise<Records> } | null = null;

/** Starts on the records of the game on the table. They serve once, and only while it is unchanged. */
export function readAhead(): void {
  const sitting = table.sitting!;
  ahead = { sitting, records: read(sitting.game.variant) };
}

export function readRecords(variant: Variant): Promise<Records> {
  const early = ahead?.sitting === table.sitting && variant === table.variant && ahead?.records;
  ahead = null;
  return early || read(variant);
}

async function read(variant: Variant): Promise<Records> {
  // A game that has just been resumed is in the log until its write has arrived.
  if (table.saving) await table.vault.flush();
  const [history, book, { sitting: current }] = await Promise.all([
    readHistory(table.vault.outbox, variant),
    loadBook(variant).catch(() => null),
    table.vault.load(variant),
  ]);
  return { ...history, variant, book, current, statistics: statisticsOf(history.entries, book) };
}

/** The whole game behind an entry, or null if it is gone or cannot be read. */
export async function recall({ id }: Entry): Promise<Sitting | null> {
  return (await readPastGame(table.vault.outbox, id))?.sitting ?? null;
}

/** Deletes a variant's won and set-aside games, and says whether it could. */
export async function resetRecords(variant: Variant): Promise<boolean> {
  const cleared = await clearHistory(table.vault, variant);
  if (cleared && variant === table.variant) table.forgetDisplaced();
  return cleared;
}
