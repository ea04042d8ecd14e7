/**
 * Finished and set-aside games. Each has its whole save under `past:<id>`, and a short entry in one
 * of its variant's pages. So a win rewrites one small page, and statistics read no moves.
 */

import * as v from 'valibot';
import type { Transaction } from './database';
import { Count, readFormat, type Format, type Reader } from './format';
import { Time, readSave, type Save } from './save';
import { readStored } from './unreadable';

export const PAST = 'past:';
export const LOG = 'log:';

const PAGES = 16;

const EntrySchema = v.object({
  id: v.string(),
  deal: v.nullable(Count),
  daily: v.nullable(v.string()),
  won: v.boolean(),
  at: Time,
  elapsedMs: Count,
  moves: Count,
  helped: v.boolean(),
  unwinnable: v.boolean(),
});

export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;

const PAGE: Format<{ entries: Entry[] }> = {
  name: 'A page of your history',
  version: 1,
  schema: v.object({ version: v.literal(1), entries: v.array(EntrySchema) }),
  migrations: {},
};

const readPage: Reader<{ entries: Entry[] }> = (raw) => readFormat(PAGE, raw);

export function entryOf(save: Save): Entry {
  const { id, deal, daily, unwinnable, win } = save;
  const moves = save.steps.split(/[ ,]/).filter(Boolean).length;
  const outcome = win ?? {
    at: save.playedAt,
    elapsedMs: save.elapsedMs,
    moves,
    helped: save.helped,
  };
  return { id, deal, daily, unwinnable, won: win !== null, ...outcome };
}

export function pageKey({ variant, id }: Pick<Save, 'variant' | 'id'>): string {
  let sum = 0;
  for (const letter of id) sum += letter.charCodeAt(0);
  return `${LOG}${variant}:${sum % PAGES}`;
}

export function putPage(tx: Transaction, key: string, entries: readonly Entry[]): void {
  tx.put(key, { version: PAGE.version, entries });
}

/** A page's entries. One that cannot be read is made again from the saves that it lists. */
export async function entriesIn(tx: Transaction, key: string): Promise<Entry[]> {
  let found = false;
  const page = await readStored(tx, key, (raw) => {
    found = true;
    return readPage(raw);
  });
  if (page || !found) return page?.entries ?? [];

  const saves = [...(await tx.getAll(PAST)).values()].map(readSave);
  const entries = saves.flatMap((save) =>
    save.ok && pageKey(save.value) === key ? [entryOf(save.value)] : [],
  );
  putPage(tx, key, entries);
  return entries;
}

export async function entriesOf(tx: Transaction, variant: string): Promise<Entry[]> {
  const pages = Array.from({ length: PAGES }, (_, page) =>
    entriesIn(tx, `${LOG}${variant}:${page}`),
  );
  return (await Promise.all(pages)).flat();
}

async function setEntry(tx: Transaction, save: Save, entry: Entry | null): Promise<void> {
  const key = pageKey(save);
  const others = (await entriesIn(tx, key)).filter(({ id }) => id !== save.id);
  putPage(tx, key, entry ? [...others, entry] : others);
}

/** Logs a game. Its first win is final, and an older state of it never replaces a newer one. */
export async function addToLog(tx: Transaction, save: Save): Promise<void> {
  const logged = await readStored(tx, PAST + save.id, readSave);
  if (logged && (logged.win || (!save.win && logged.revision > save.revision))) return;
  tx.put(PAST + save.id, save);
  await setEntry(tx, save, entryOf(save));
}

/** Takes a set-aside game out of the log, as it is in progress again. */
export async function reopen(tx: Transaction, save: Save): Promise<void> {
  const logged = await readStored(tx, PAST + save.id, readSave);
  if (!logged || logged.win) return;
  tx.delete(PAST + save.id);
  await setEntry(tx, save, null);
}

/** Takes all of a variant's games out of the log. */
export async function clearLog(tx: Transaction, variant: string): Promise<void> {
  for (const { id } of await entriesOf(tx, variant)) tx.delete(PAST + id);
  tx.deleteAll(`${LOG}${variant}:`);
}
