/**
 * Finished and set-aside games. Each has its whole save under `past:<id>`, and a short entry in one
 * of its variant's pages. So a win rewrites one small page, and statistics read no moves.
 */

import * as v from 'valibot';
import { ok } from '../engine/result';
import type { Transaction } from './database';
import { readFormat, type Format, type Reader } from './format';
import { readSave, type Save } from './save';
import { readStored } from './unreadable';

export const PAST = 'past:';
export const LOG = 'log:';

const PAGES = 16;

/** What the statistics need to know of a game. `at` is when it was won, or else last played. */
export interface Entry extends Readonly<
  Pick<Save, 'id' | 'deal' | 'daily' | 'unwinnable' | 'abandoned'>
> {
  readonly won: boolean;
  readonly at: number;
  readonly elapsedMs: number;
  readonly moves: number;
  readonly helped: boolean;
}

/** One check for a whole column: a schema for each value takes ten times as long. */
function column<T>(isGood: (value: unknown) => value is T): v.GenericSchema<T[]> {
  return v.custom((values) => Array.isArray(values) && values.every(isGood));
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const Counts = column(isCount);
const Flags = column((value) => typeof value === 'boolean');

const COLUMNS = {
  id: column(isText),
  deal: column((value) => value === null || isCount(value)),
  daily: column((value) => value === null || isText(value)),
  won: Flags,
  at: Counts,
  elapsedMs: Counts,
  moves: Counts,
  helped: Flags,
  unwinnable: Flags,
  abandoned: Flags,
};

const FIELDS = Object.keys(COLUMNS) as (keyof Entry)[];

/** A list for each field, which the browser reads far faster than an object for each game. */
type Page = { [Field in keyof Entry]: Entry[Field][] };

const PAGE: Format<Page> = {
  name: 'A page of your history',
  version: 1,
  schema: v.pipe(
    v.object(COLUMNS),
    v.check((page) => FIELDS.every((field) => page[field].length === page.id.length)),
  ),
  migrations: {},
};

export const readPage: Reader<Entry[]> = (raw) => {
  const page = readFormat(PAGE, raw);
  if (!page.ok) return page;
  const { id, deal, daily, won, at, elapsedMs, moves, helped, unwinnable, abandoned } = page.value;
  return ok(
    id.map((id, row) => ({
      id,
      deal: deal[row],
      daily: daily[row],
      won: won[row],
      at: at[row],
      elapsedMs: elapsedMs[row],
      moves: moves[row],
      helped: helped[row],
      unwinnable: unwinnable[row],
      abandoned: abandoned[row],
    })),
  );
};

export function entryOf(save: Save): Entry {
  const { id, deal, daily, unwinnable, abandoned, win } = save;
  const moves = save.steps.split(/[ ,]/).filter(Boolean).length;
  const outcome = win ?? {
    at: save.playedAt,
    elapsedMs: save.elapsedMs,
    moves,
    helped: save.helped,
  };
  return { id, deal, daily, unwinnable, abandoned, won: win !== null, ...outcome };
}

export function pageKey({ variant, id }: Pick<Save, 'variant' | 'id'>): string {
  let sum = 0;
  for (const letter of id) sum += letter.charCodeAt(0);
  return `${LOG}${variant}:${sum % PAGES}`;
}

export function putPage(tx: Transaction, key: string, entries: readonly Entry[]): void {
  const columns = FIELDS.map((field) => [field, entries.map((entry) => entry[field])]);
  tx.put(key, { version: PAGE.version, ...Object.fromEntries(columns) });
}

/** A page's entries. One that cannot be read is made again from the saves that it lists. */
export async function entriesIn(tx: Transaction, key: string): Promise<Entry[]> {
  let found = false;
  const page = await readStored(tx, key, (raw) => {
    found = true;
    return readPage(raw);
  });
  if (page || !found) return page ?? [];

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
  // `flat` takes a millisecond for every few thousand games.
  return ([] as Entry[]).concat(...(await Promise.all(pages)));
}

async function setEntry(tx: Transaction, save: Save, entry: Entry | null): Promise<void> {
  const key = pageKey(save);
  const others = (await entriesIn(tx, key)).filter(({ id }) => id !== save.id);
  putPage(tx, key, entry ? [...others, entry] : others);
}

/** Of two states of one game, its first win is final, and otherwise the later revision holds. */
export function isAhead(known: Save, save: Save): boolean {
  if (known.win || save.win) return known.win !== null;
  if (known.revision !== save.revision) return known.revision > save.revision;
  // The clock, giving a game up, and the solver's help with it afterwards need no new revision.
  const knowsMore = (known.helped && !save.helped) || (known.abandoned && !save.abandoned);
  return knowsMore || known.elapsedMs > save.elapsedMs;
}

export async function addToLog(tx: Transaction, save: Save): Promise<void> {
  const logged = await readStored(tx, PAST + save.id, readSave);
  if (logged && isAhead(logged, save)) return;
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
