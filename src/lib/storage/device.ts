/** The device's two stores. Either may fail, and what cannot be read is moved aside, whole. */

import type { Fault } from '../engine/result';
import type { Reader, Unreadable } from './format';

/** The reads and writes of one transaction. Awaiting anything but these ends it early. */
export interface RawTransaction {
  get(key: string): Promise<unknown>;
  /** The values whose keys start with the prefix, by key: all of them, or the first few. */
  getAll(prefix: string, limit?: number): Promise<Map<string, unknown>>;
  keys(prefix: string): Promise<string[]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

export interface Transaction extends RawTransaction {
  /** Null if there is nothing under the key, or nothing that can be read. */
  read<T>(key: string, reader: Reader<T>): Promise<T | null>;
}

/** Does the work in one transaction: all of it, or none of it and a rejection. */
export type Database = <T>(
  work: (tx: RawTransaction) => Promise<T>,
  patienceMs?: number,
) => Promise<T>;

export interface Stores {
  readonly database: Database;
  /** localStorage, which throws if it is barred. A worker has none. */
  readonly local?: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
}

export const UNREADABLE = 'unreadable:';

const PREFIX = 'open-castle:';

export class Device {
  readonly #stores: Stores;
  readonly #onUnreadable: (fault: Fault<Unreadable>) => void;
  /** The text of each local key, as this page last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  /** Local keys whose values are unreadable, with no room to move them. Nothing overwrites them. */
  readonly sealed = new Set<string>();

  constructor(stores: Stores, onUnreadable: (fault: Fault<Unreadable>) => void = () => {}) {
    this.#stores = stores;
    this.#onUnreadable = onUnreadable;
  }

  transact<T>(work: (tx: Transaction) => Promise<T>, patienceMs?: number): Promise<T> {
    return this.#stores.database(
      (tx) => work({ ...tx, read: (key, reader) => this.#read(tx, key, reader) }),
      patienceMs,
    );
  }

  /** The local value: undefined if there is none, and the bare text if it is not JSON. */
  getLocal(key: string): unknown {
    const text = this.#textOf(key);
    try {
      return text === null ? undefined : JSON.parse(text);
    } catch {
      return text;
    }
  }

  /** Stores the value, or removes the key for undefined, and says whether that worked. */
  setLocal(key: string, value: unknown): boolean {
    try {
      const local = this.#stores.local?.();
      if (!local || this.sealed.has(key)) return false;
      const text = value === undefined ? null : JSON.stringify(value);
      if (text === null) local.removeItem(PREFIX + key);
      else local.setItem(PREFIX + key, text);
      this.#seen.set(key, text);
      return true;
    } catch {
      return false;
    }
  }

  localKeys(prefix: string): string[] {
    try {
      const local = this.#stores.local?.();
      return Array.from({ length: local?.length ?? 0 }, (_, index) => local?.key(index) ?? '')
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /** Whether a local value differs from what this page last read or wrote there. */
  hasChanged(key: string): boolean {
    return this.#textOf(key) !== (this.#seen.get(key) ?? null);
  }

  readLocal<T>(key: string, reader: Reader<T>): T | null {
    this.#seen.set(key, this.#textOf(key));
    const raw = this.sealed.has(key) ? undefined : this.getLocal(key);
    if (raw === undefined) return null;
    const result = reader(raw);
    if (result.ok) return result.value;
    let copy = 0;
    while (this.#textOf(`${UNREADABLE}${key}:${copy}`) !== null) copy++;
    if (this.setLocal(`${UNREADABLE}${key}:${copy}`, raw)) this.setLocal(key, undefined);
    else this.sealed.add(key);
    this.#onUnreadable(result.error);
    return null;
  }

  #textOf(key: string): string | null {
    try {
      return this.#stores.local?.().getItem(PREFIX + key) ?? null;
    } catch {
      return null;
    }
  }

  async #read<T>(tx: RawTransaction, key: string, reader: Reader<T>): Promise<T | null> {
    const raw = await tx.get(key);
    if (raw === undefined) return null;
    const result = reader(raw);
    if (result.ok) return result.value;
    let copy = 0;
    while ((await tx.get(`${UNREADABLE}${key}:${copy}`)) !== undefined) copy++;
    tx.put(`${UNREADABLE}${key}:${copy}`, raw);
    tx.delete(key);
    this.#onUnreadable(result.error);
    return null;
  }
}
