/** Data that cannot be read is moved aside, whole, before its key is used again. */

import type { Fault } from '../engine/result';
import { transact, type Transaction } from './database';
import type { Reader, Unreadable } from './format';
import { getLocal, localKeys, sealed, setLocal } from './local';
import { randomId } from './save';

const PREFIX = 'unreadable:';

let listener: (fault: Fault<Unreadable>) => void = () => {};

export function onUnreadable(report: typeof listener): void {
  listener = report;
}

function asideKey(key: string): string {
  return `${PREFIX}${key}:${randomId()}`;
}

/** Reads a key of the database. Needs a `readwrite` transaction, to move aside what is unreadable. */
export async function readStored<T>(
  tx: Transaction,
  key: string,
  read: Reader<T>,
): Promise<T | null> {
  const raw = await tx.get(key);
  if (raw === undefined) return null;
  const result = read(raw);
  if (result.ok) return result.value;
  tx.put(asideKey(key), raw);
  tx.delete(key);
  listener(result.error);
  return null;
}

/** The same for localStorage. What there is no room to move is sealed where it lies. */
export function readLocal<T>(key: string, read: Reader<T>): T | null {
  const raw = sealed.has(key) ? undefined : getLocal(key);
  if (raw === undefined) return null;
  const result = read(raw);
  if (result.ok) return result.value;
  if (setLocal(asideKey(key), raw)) setLocal(key, undefined);
  else sealed.add(key);
  listener(result.error);
  return null;
}

/** All that has been moved aside, by key, for the player to export. */
export async function unreadableData(): Promise<Record<string, unknown>> {
  const stored = await transact('readonly', (tx) => tx.getAll(PREFIX)).catch(() => []);
  const local = [...localKeys(PREFIX), ...sealed].map((key) => [key, getLocal(key)] as const);
  return Object.fromEntries([...stored, ...local]);
}
