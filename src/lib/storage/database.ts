import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** How long IndexedDB may stay silent before play goes on without it. */
const PATIENCE_MS = 2000;

/** The reads and writes of one transaction. Awaiting anything but these ends it early. */
export interface Transaction {
  get(key: string): Promise<unknown>;
  /** Every value whose key starts with the prefix, by key. */
  getAll(prefix: string): Promise<Map<string, unknown>>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
  deleteAll(prefix: string): void;
}

type Work<T> = (transaction: Transaction) => Promise<T>;

let connection: UseStore | null = null;

const running = new Set<IDBTransaction>();
/** Settles when a page that has been left is shown again. */
let away: Promise<unknown> | undefined;

class Silence extends Error {}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already, or is being committed.
  }
}

/**
 * Safari freezes a page that is left, with any transaction that it has open, and that locks every
 * other page out of the database. So a page that is left lets go, and waits to be shown again.
 */
export function letGoWhenLeft(): void {
  addEventListener('pagehide', () => {
    away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    running.forEach(abort);
  });
}

function wrap(store: IDBObjectStore): Transaction {
  const range = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return {
    get: (key) => promisifyRequest(store.get(key)),
    async getAll(prefix) {
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range(prefix))),
        promisifyRequest(store.getAll(range(prefix))),
      ]);
      return new Map(keys.map((key, index) => [String(key), values[index]]));
    },
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
    deleteAll: (prefix) => void store.delete(range(prefix)),
  };
}

/**
 * Does the work in one transaction: all of it, or none of it and a rejection. Safari drops its
 * connections without a word, so work that fails on an old one is done again on a new one.
 */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: Work<T>,
  patienceMs: number = PATIENCE_MS,
): Promise<T> {
  const wasOpen = connection !== null;
  try {
    return await attempt(mode, work, patienceMs);
  } catch (error) {
    if (!wasOpen || error instanceof Silence) throw error;
    return attempt(mode, work, patienceMs);
  }
}

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>, patienceMs: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let abandoned = false;
  let transaction: IDBTransaction | undefined;
  await away;

  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Silence('The storage does not answer.')), patienceMs);
  });
  try {
    connection ??= createStore('open-castle', 'data');
    const done = connection(mode, async (store) => {
      running.add((transaction = store.transaction));
      // Another page may be deleting or upgrading the database, and waits for us to let go.
      transaction.db.onversionchange = (event) => (event.target as IDBDatabase).close();
      // A database that opens late must not be given what has been superseded since.
      if (abandoned) throw new Error('The storage answered too late.');
      const working = work(wrap(store)).then((result) => {
        // Left to itself it would wait for its last answer, and the page may not live that long.
        store.transaction.commit();
        return result;
      });
      const [result] = await Promise.all([working, promisifyRequest(transaction)]);
      return result;
    });
    return await Promise.race([done, silence]);
  } catch (error) {
    abandoned = true;
    connection = null;
    abort(transaction);
    throw error;
  } finally {
    clearTimeout(timer);
    running.delete(transaction!);
  }
}
