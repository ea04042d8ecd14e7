import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { StorageFailure, isStorageFailure, type Database, type RawTransaction } from './device';

/** How long IndexedDB may stay silent before play goes on without it. */
const PATIENCE_MS = 2000;

class Silence extends StorageFailure {}

/** An aborted transaction rejects with null. A value that cannot be cloned is the app's own bug. */
function isFromDatabase(error: unknown): boolean {
  return error === null || (error instanceof DOMException && error.name !== 'DataCloneError');
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch (error) {
    // The browser refuses if the transaction has ended already, or is being committed.
    if (!isFromDatabase(error)) throw error;
  }
}

function rangeOf(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function wrap(store: IDBObjectStore): RawTransaction {
  return {
    get: (key) => promisifyRequest(store.get(key)),
    async getAll(prefix) {
      const range = rangeOf(prefix);
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range)),
      ]);
      return new Map(keys.map((key, index) => [String(key), values[index]]));
    },
    keys: (prefix, limit) =>
      promisifyRequest(store.getAllKeys(rangeOf(prefix), limit)) as Promise<string[]>,
    count: (prefix) => promisifyRequest(store.count(rangeOf(prefix))),
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
  };
}

export function openDatabase(): Database {
  let connection: UseStore | null = null;
  const running = new Set<IDBTransaction | undefined>();
  /** Settles when a page that has been left is shown again. */
  let away: Promise<unknown> | undefined;

  // Safari freezes a page that is left, with any transaction that it has open, and that locks every
  // other page out of the database. So a page that is left lets go, and waits to be shown again.
  addEventListener('pagehide', () => {
    away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    running.forEach(abort);
  });

  const attempt: Database = async (work, patienceMs = PATIENCE_MS) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let abandoned = false;
    let transaction: IDBTransaction | undefined;
    await away;

    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Silence()), patienceMs);
    });
    try {
      connection ??= createStore('open-castle', 'data');
      const done = connection('readwrite', async (store) => {
        running.add((transaction = store.transaction));
        // Another page may be deleting or upgrading the database, and waits for us to let go.
        transaction.db.onversionchange = (event) => (event.target as IDBDatabase).close();
        // Whoever asked has been told that this failed.
        if (abandoned) throw new Silence();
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
      // With no transaction yet, the app's code has not run: the database could not be opened.
      const hasFailed = !isStorageFailure(error) && (!transaction || isFromDatabase(error));
      throw hasFailed ? new StorageFailure('IndexedDB has failed', { cause: error }) : error;
    } finally {
      clearTimeout(timer);
      running.delete(transaction);
    }
  };

  // Safari drops its connections without a word, so work that fails on an old one gets a new one.
  return (work, patienceMs) => {
    const wasOpen = connection !== null;
    return attempt(work, patienceMs).catch((error) => {
      if (!wasOpen || !isStorageFailure(error) || error instanceof Silence) throw error;
      return attempt(work, patienceMs);
    });
  };
}
