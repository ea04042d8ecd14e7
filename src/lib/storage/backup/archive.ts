/** Takes a backup out of the database, and puts one into it. */

import { VARIANTS } from '../../engine/games';
import { transact, type Transaction } from '../database';
import { PAST, entriesIn, entriesOf, entryOf, pageKey, putPage, reopen } from '../log';
import { loadSave, randomId, readSave, type Save } from '../save';
import { LAST, SLOT } from '../slots';
import { readStored } from '../unreadable';
import type { Backup, Progress } from './file';
import { furthest, merge, type Holdings, type Merge } from './merge';

const PATIENCE_MS = 30 * 60_000;

/** For work that may take minutes. A small read first finds out quickly if the storage is dead. */
async function transactAtLength<T>(
  mode: IDBTransactionMode,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  await transact('readonly', (tx) => tx.get(LAST), 10_000);
  return transact(mode, work, PATIENCE_MS);
}

export interface Gathered {
  readonly history: readonly Save[];
  /** The keys of games that were left out, as they would make the whole backup unreadable. */
  readonly unreadable: readonly string[];
  /** False if the database could not be read. */
  readonly whole: boolean;
}

/** Every game of the log, oldest first, with those that are `waiting` to reach it. */
export async function gatherHistory(
  waiting: readonly Save[],
  onProgress: Progress,
): Promise<Gathered> {
  const stored = await transactAtLength('readonly', (tx) => tx.getAll(PAST)).catch(() => null);
  const saves: Save[] = [];
  const unreadable: string[] = [];
  for (const [key, raw] of stored ?? []) {
    const loaded = loadSave(raw);
    if (loaded.ok) saves.push(loaded.value.save);
    else unreadable.push(key);
    onProgress(saves.length / stored!.size);
  }
  const history = [...furthest([...saves, ...waiting]).values()];
  return { history: history.sort((a, b) => a.playedAt - b.playedAt), unreadable, whole: !!stored };
}

/** `copies` are the second copies of the games in progress, which may be ahead of the database. */
async function holdingsIn(tx: Transaction, copies: readonly Save[]): Promise<Holdings> {
  const keys = VARIANTS.map(({ key }) => key);
  const stored = await Promise.all(keys.map((key) => readStored(tx, SLOT + key, readSave)));
  const saves = [...copies, ...stored].filter((save) => save !== null);
  const newest = new Map(
    saves.sort((a, b) => a.revision - b.revision).map((save) => [save.variant, save]),
  );
  const entries = (await Promise.all(keys.map((key) => entriesOf(tx, key)))).flat();
  return { games: [...newest.values()], entries: new Map(entries.map((each) => [each.id, each])) };
}

/** Logs games in bulk, and writes each page once. */
async function addAllToLog(
  tx: Transaction,
  saves: readonly Save[],
  onProgress: Progress,
): Promise<void> {
  const pages = new Map(saves.map((save) => [pageKey(save), [] as Save[]]));
  for (const save of saves) pages.get(pageKey(save))!.push(save);
  let done = 0;
  for (const [key, added] of pages) {
    const entries = [...(await entriesIn(tx, key)), ...added.map(entryOf)];
    for (const save of added) tx.put(PAST + save.id, save);
    putPage(tx, key, [...new Map(entries.map((entry) => [entry.id, entry])).values()]);
    onProgress(done / saves.length);
    done += added.length;
  }
}

/** What restoring would change. */
export function rehearse(backup: Backup, copies: readonly Save[]): Promise<Merge> {
  return transactAtLength('readwrite', async (tx) => merge(backup, await holdingsIn(tx, copies)));
}

/** Merges a backup in one transaction: all of it, or none of it and a rejection. */
export function restore(
  backup: Backup,
  copies: readonly Save[],
  onProgress: Progress,
): Promise<Merge> {
  return transactAtLength('readwrite', async (tx) => {
    const holdings = await holdingsIn(tx, copies);
    const changes = merge(backup, holdings);

    // Another device's revisions mean nothing here. These make every open page catch up.
    const writer = randomId();
    const stamped = (save: Save): Save => {
      const revision = holdings.games.find(({ variant }) => variant === save.variant)?.revision;
      return { ...save, revision: (revision ?? 0) + 1, writer };
    };
    for (const save of changes.toTable) {
      tx.put(SLOT + save.variant, stamped(save));
      await reopen(tx, save);
    }
    await addAllToLog(tx, changes.toLog.map(stamped), onProgress);
    return changes;
  });
}
