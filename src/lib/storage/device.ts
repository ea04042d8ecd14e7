/**
 * The device's two stores, IndexedDB and localStorage. Either may fail. A value that cannot be read
 * is never overwritten: a damaged one is moved aside, and one of a newer version stays where it is
 * while this version reads and writes under another key.
 */

import type { Fault } from '../engine/result';
import { versionOf, type Reader, type Unreadable } from './format';

/** The database is full, barred, missing or silent. Any other error in a transaction is a bug. */
export class StorageFailure extends Error {}

export function isStorageFailure(error: unknown): boolean {
  return error instanceof StorageFailure;
}

/** The reads and writes of one transaction. Awaiting anything but these ends it early. */
export interface RawTransaction {
  get(key: string): Promise<unknown>;
  /** The values whose keys start with the prefix, by key. */
  getAll(prefix: string): Promise<Map<string, unknown>>;
  /** The keys that start with the prefix: all of them, or the first few. */
  keys(prefix: string, limit?: number): Promise<string[]>;
  count(prefix: string): Promise<number>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

/** Always `read` a key before you `put` to it: the read is what protects an unreadable value. */
export interface Transaction extends RawTransaction {
  /** Null if there is nothing under the key, or nothing that can be read. */
  read<T>(key: string, reader: Reader<T>): Promise<T | null>;
  /** The keys whose values `read` has refused in this transaction, as damaged or as newer. */
  readonly refused: ReadonlySet<string>;
  /** The newer ones among those values, by key. */
  readonly newer: ReadonlyMap<string, unknown>;
}

/** Does the work in one transaction: all of it, or none of it and a rejection. */
export type Database = <T>(
  work: (tx: RawTransaction) => Promise<T>,
  patienceMs?: number,
) => Promise<T>;

type LocalStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export interface Stores {
  readonly database: Database;
  /** Gives localStorage, and throws if that is barred. A worker has none. */
  readonly local?: () => LocalStorage | null;
}

/** A damaged value is moved to `unreadable:<key>:<n>`. */
export const UNREADABLE = 'unreadable:';

/** While a key holds data of a newer version, this version uses `beside:<key>`. */
export const BESIDE = 'beside:';

const PREFIX = 'open-castle:';

/** The key that a value under `unreadable:` or `beside:` belongs under. */
export function homeOf(key: string): string {
  return key.replace(/^unreadable:(.*):\d+$/, '$1').replace(/^(beside:)+/, '');
}

function placeOf(key: string, newer: { has(key: string): boolean }): string {
  return newer.has(key) ? placeOf(BESIDE + key, newer) : key;
}

/** Firefox reports a broken localStorage with errors of its own, which are not DOMExceptions. */
function isLocalFailure(error: unknown): boolean {
  return error instanceof DOMException || /^NS_ERROR/.test((error as Error).name);
}

export class Device {
  readonly #stores: Stores;
  readonly #onUnreadable: (fault: Fault<Unreadable>) => void;
  /** The text of each local key, as this page last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  /** Local keys that hold data of a newer version. */
  readonly #newer = new Set<string>();
  /** Local keys whose values are damaged, with no room to move them. Nothing overwrites them. */
  readonly #sealed = new Set<string>();
  #hasReportedNewer = false;

  constructor(stores: Stores, onUnreadable: (fault: Fault<Unreadable>) => void = () => {}) {
    this.#stores = stores;
    this.#onUnreadable = onUnreadable;
  }

  /** Rejects with a StorageFailure if the database fails. */
  transact<T>(work: (tx: Transaction) => Promise<T>, patienceMs?: number): Promise<T> {
    return this.#stores.database((tx) => work(this.#guard(tx)), patienceMs);
  }

  /** The unchecked local value: undefined if there is none, and the bare text if it is not JSON. */
  getLocal(key: string): unknown {
    const text = this.#textOf(key);
    try {
      return text === null ? undefined : JSON.parse(text);
    } catch (error) {
      if (error instanceof SyntaxError) return text;
      throw error;
    }
  }

  /** Stores the value, or removes the key for undefined, and says whether that worked. */
  setLocal(key: string, value: unknown): boolean {
    const place = placeOf(key, this.#newer);
    if (this.#sealed.has(place)) return false;
    // A tab of a newer version may have written here since this page last looked.
    if (value && this.hasChanged(key) && versionOf(this.getLocal(place)) > versionOf(value)) {
      this.#newer.add(place);
      return this.setLocal(key, value);
    }
    const text = value === undefined ? null : JSON.stringify(value);
    return this.#withLocal(false, (local) => {
      if (text === null) local.removeItem(PREFIX + place);
      else local.setItem(PREFIX + place, text);
      this.#seen.set(place, text);
      return true;
    });
  }

  /** Null if there is nothing under the key, or nothing that can be read. */
  readLocal<T>(key: string, reader: Reader<T>): T | null {
    const place = placeOf(key, this.#newer);
    this.#seen.set(place, this.#textOf(place));
    const raw = this.#sealed.has(place) ? undefined : this.getLocal(place);
    if (raw === undefined) return null;
    const result = reader(raw);
    if (result.ok) return result.value;
    this.#report(result.error);
    if (result.error.code === 'newer') {
      this.#newer.add(place);
      return this.readLocal(key, reader);
    }
    let copy = 0;
    while (this.#textOf(`${UNREADABLE}${place}:${copy}`) !== null) copy++;
    if (this.setLocal(`${UNREADABLE}${place}:${copy}`, raw)) this.setLocal(key, undefined);
    else this.#sealed.add(place);
    return null;
  }

  /** Whether a local value differs from what this page last read or wrote there. */
  hasChanged(key: string): boolean {
    const place = placeOf(key, this.#newer);
    return this.#textOf(place) !== (this.#seen.get(place) ?? null);
  }

  localKeys(prefix: string): string[] {
    return this.#withLocal([], (local) =>
      Array.from({ length: local.length }, (_, index) => local.key(index) ?? '')
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => key.slice(PREFIX.length)),
    );
  }

  /** The local keys whose values this version cannot read. */
  unreadableLocalKeys(): string[] {
    return [...this.localKeys(UNREADABLE), ...this.#sealed, ...this.#newer];
  }

  /** For a value that is only in localStorage: refills its empty key from a copy that is aside. */
  bringBackLocal(key: string, reader: Reader<unknown>): void {
    if (this.#textOf(key) !== null) return;
    const copies = [BESIDE + key, ...this.localKeys(`${UNREADABLE}${key}:`)];
    const found = copies.find((copy) => reader(this.getLocal(copy)).ok);
    if (!found || !this.setLocal(key, this.getLocal(found))) return;
    this.setLocal(found, undefined);
    this.#seen.delete(key);
  }

  #withLocal<T>(fallback: T, use: (local: LocalStorage) => T): T {
    try {
      const local = this.#stores.local?.();
      return local ? use(local) : fallback;
    } catch (error) {
      if (isLocalFailure(error)) return fallback;
      throw error;
    }
  }

  #textOf(key: string): string | null {
    return this.#withLocal(null, (local) => local.getItem(PREFIX + key));
  }

  /** Newer data is met again by every write, so the player is told of it only once. */
  #report(fault: Fault<Unreadable>): void {
    if (fault.code === 'newer' && this.#hasReportedNewer) return;
    this.#hasReportedNewer ||= fault.code === 'newer';
    this.#onUnreadable(fault);
  }

  #guard(tx: RawTransaction): Transaction {
    const newer = new Map<string, unknown>();
    const refused = new Set<string>();

    const read = async <T>(key: string, reader: Reader<T>): Promise<T | null> => {
      const place = placeOf(key, newer);
      const raw = await tx.get(place);
      if (raw === undefined) return null;
      const result = reader(raw);
      if (result.ok) return result.value;
      refused.add(place);
      this.#report(result.error);
      if (result.error.code === 'newer') {
        newer.set(place, raw);
        return read(key, reader);
      }
      let copy = 0;
      while ((await tx.get(`${UNREADABLE}${place}:${copy}`)) !== undefined) copy++;
      tx.put(`${UNREADABLE}${place}:${copy}`, raw);
      tx.delete(place);
      return null;
    };

    return {
      ...tx,
      read,
      refused,
      newer,
      put: (key, value) => tx.put(placeOf(key, newer), value),
      delete: (key) => tx.delete(placeOf(key, newer)),
    };
  }
}
