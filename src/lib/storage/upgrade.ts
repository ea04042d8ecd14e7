/** Moves what a release with the first formats has stored, or still stores, under today's keys. */

import { VARIANTS } from '../engine/games';
import type { Device, Transaction } from './device';
import type { Reader } from './format';
import { entriesOf } from './history';
import { LOG, addToLog, entriesIn, putPage } from './log';
import { merge } from './merge';
import { readAnyPage, readAnySave } from './migrations';
import { OLD } from './old-keys';
import { readStoredGame } from './past-game';
import { reconcile } from './reconcile';
import { SAVE, hasSameStart, type Save } from './save';
import type { SavedGames } from './saved-games';

/** Few enough games that a move, which waits its turn at the database, is not held up. */
const BATCH = 200;
const PATIENCE_MS = 60_000;

/** Reads what it can under a prefix, and takes it out of the database. */
async function takeAll<T>(
  tx: Transaction,
  prefix: string,
  reader: Reader<T>,
  limit?: number,
): Promise<Map<string, T>> {
  const taken = new Map<string, T>();
  for (const [key, raw] of await tx.getAll(prefix, limit)) {
    const read = reader(raw);
    if (read.ok) taken.set(key, read.value);
    // This moves it aside.
    else await tx.read(key, reader);
    tx.delete(key);
  }
  return taken;
}

/** The note of the game played last is no more than a preference, so a damaged one is passed over. */
function lastVariant(notes: unknown[]): unknown {
  const found = notes as ({ variant?: unknown; at?: number } | null | undefined)[];
  return found.sort((a, b) => (b?.at ?? 0) - (a?.at ?? 0))[0]?.variant;
}

/** Of each variant's copies, the one written last. The variant played last comes at the end. */
function inProgress(copies: Save[], last: unknown): Save[] {
  const inOrder = copies.toSorted((a, b) => a.revision - b.revision);
  const games = [...new Map(inOrder.map((save) => [save.variant, save])).values()];
  return games.sort((a, b) => +(a.variant === last) - +(b.variant === last));
}

/** Moves the games in progress and the log, which is quick. `moveOldSaves` does the rest. */
export async function upgrade(device: Device, saved: SavedGames): Promise<void> {
  const readLocal = (prefix: string): Save[] =>
    device.localKeys(prefix).flatMap((key) => device.readLocal(key, readAnySave) ?? []);
  const [copies, waiting] = [readLocal(OLD.game), readLocal(OLD.outbox)];
  const localLast = device.getLocal(OLD.last);
  try {
    await device.transact(async (tx) => {
      for (const [old, entries] of await takeAll(tx, OLD.log, readAnyPage)) {
        const key = LOG + old.slice(OLD.log.length);
        const ours = await entriesIn(tx, key);
        const known = new Set(ours.map(({ id }) => id));
        putPage(tx, key, [...ours, ...entries.filter(({ id }) => !known.has(id))]);
      }
      const all = [...(await takeAll(tx, OLD.game, readAnySave)).values(), ...copies];
      const games = inProgress(all, lastVariant([localLast, await tx.get(OLD.last)]));
      const others = all.filter((save) => !games.includes(save) && !save.win);
      await merge(tx, { games, history: [...waiting, ...others] }, { mayDisplace: false });
    });
  } catch (error) {
    for (const save of inProgress(copies, lastVariant([localLast]))) {
      if (!saved.current(save.variant)) saved.open(save);
    }
    throw error;
  }
  // What an old tab has written meanwhile is left for the next time.
  for (const key of [...device.localKeys(OLD.game), ...device.localKeys(OLD.outbox)]) {
    if (!device.hasChanged(key)) device.setLocal(key, undefined);
  }
}

/** Moves the past games, a few at a time. Until that is done they are read where they lie. */
export async function moveOldSaves(device: Device): Promise<void> {
  let logged: Set<string> | undefined;
  const moveSome = async (tx: Transaction): Promise<boolean> => {
    const saves = [...(await takeAll(tx, OLD.past, readAnySave, BATCH)).values()];
    if (saves.length > 0 && !logged) {
      const entries = await Promise.all(VARIANTS.map(({ key }) => entriesOf(tx, key)));
      logged = new Set(entries.flat().map(({ id }) => id));
    }
    const stored = await Promise.all(saves.map((save) => readStoredGame(tx, save.id, save)));
    for (const [index, old] of saves.entries()) {
      const ours = stored[index];
      const save = ours && hasSameStart(ours, old) ? reconcile(ours, old) : (ours ?? old);
      if (save === ours) continue;
      tx.put(SAVE + save.id, save);
      // The first log counted undone moves.
      const hasUndone = !save.win && save.cursor < save.played;
      if (ours || hasUndone || !logged?.has(save.id)) await addToLog(tx, save);
    }
    return (await tx.getAll(OLD.past, 1)).size > 0;
  };
  while (await device.transact(moveSome, PATIENCE_MS));
}
