/** Reads the log as the player knows it: with the games that have yet to reach the database. */

import type { Variant } from '../engine/games';
import { transact } from './database';
import { PAST, clearLog, entriesOf, entryOf, type Entry } from './log';
import type { Outbox } from './outbox';
import { loadSave, type Loaded } from './save';
import { readStored } from './unreadable';
import type { Vault } from './vault';

const PATIENCE_MS = 5000;
const CLEARING_PATIENCE_MS = 120_000;

export interface History {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** False if the database could not be read. */
  readonly whole: boolean;
}

export async function readHistory(outbox: Outbox, variant: Variant): Promise<History> {
  const waiting = outbox.saves.filter((save) => save.variant === variant.key).map(entryOf);
  const stored = await transact('readwrite', (tx) => entriesOf(tx, variant.key), PATIENCE_MS).catch(
    () => null,
  );
  const entries = stored ?? [];
  for (const entry of waiting) {
    const index = entries.findIndex(({ id }) => id === entry.id);
    if (index < 0) entries.push(entry);
    else if (!entries[index].won) entries[index] = entry;
  }
  return { entries: entries.sort((a, b) => a.at - b.at), whole: stored !== null };
}

export async function readPastGame(outbox: Outbox, id: string): Promise<Loaded | null> {
  const waiting = loadSave(outbox.saves.find((save) => save.id === id));
  if (waiting.ok) return waiting.value;
  return transact('readwrite', (tx) => readStored(tx, PAST + id, loadSave)).catch(() => null);
}

/** Records that the solver has looked at a set-aside game, which may yet be resumed and won. */
export async function markPastGame(vault: Vault, id: string, unwinnable: boolean): Promise<void> {
  const past = await readPastGame(vault.outbox, id);
  if (!past || past.save.win) return;
  vault.outbox.add({ ...past.save, helped: true, unwinnable: past.save.unwinnable || unwinnable });
  await vault.flush();
}

/** Deletes a variant's won and set-aside games, all or none, and says whether it could. */
export async function clearHistory(vault: Vault, { key }: Variant): Promise<boolean> {
  await vault.flush();
  // A game that is still waiting would come back once the storage works again.
  if (vault.outbox.saves.some((save) => save.variant === key)) return false;
  return transact('readwrite', (tx) => clearLog(tx, key), CLEARING_PATIENCE_MS).then(
    () => true,
    () => false,
  );
}
