import { FIRST_VARIANT, variantByKey, type Variant } from '../engine/games';
import { ok } from '../engine/result';
import { Courier } from './courier';
import { letGoWhenLeft, transact, type Transaction } from './database';
import type { Reader } from './format';
import { getLocal, setLocal } from './local';
import { addToLog, reopen } from './log';
import { Outbox } from './outbox';
import { isNewDeal, isUnfinished, loadSave, randomId, readSave, toSave } from './save';
import type { Loaded, Save, Sitting, Stamp } from './save';
import { LAST, SLOT, readLast, type Last } from './slots';
import { readLocal, readStored } from './unreadable';

export interface VaultEvents {
  /** Whether writes are reaching the database. */
  onSaving(saving: boolean): void;
  /** Another page has moved a game on, and this is how it stands now. */
  onNewer(sitting: Sitting): void;
}

/** What this page knows of one variant's game in progress. */
interface Slot extends Loaded {
  /** The last revision that this page took up, or got stored. A later one by another is news. */
  base: number;
}

const nameOf = ({ variant, writer, revision }: Save): string => `${variant} ${writer} ${revision}`;

/**
 * Keeps the games in progress. Each change goes at once to localStorage, as a second copy, and to
 * IndexedDB. Neither is written before what it holds has been met: taken up, logged or found old.
 */
export class Vault {
  readonly outbox = new Outbox();
  readonly #events: VaultEvents;
  readonly #writer = randomId();
  readonly #slots = new Map<string, Slot>();
  readonly #met = new Set<string>();
  readonly #unwritten = new Set<string>();
  readonly #courier = new Courier(
    () => this.#deliver(),
    () => this.#events.onSaving(false),
  );
  #last: Last | null = null;
  /** The game that this page stored last, and so need not look for in the log. */
  #storedId: string | null = null;
  #channel: BroadcastChannel | undefined;

  constructor(events: VaultEvents) {
    this.#events = events;
  }

  start(): void {
    letGoWhenLeft();
    this.outbox.recover();
    void this.catchUp(); // There is nothing to catch up with yet, but this opens the database early.
    if (typeof BroadcastChannel === 'undefined') return;
    this.#channel = new BroadcastChannel('open-castle');
    this.#channel.onmessage = () => void this.catchUp();
  }

  /** The game in progress of a variant, by default the one played last, from its newest copy. */
  async load(wanted?: Variant): Promise<{ variant: Variant; sitting: Sitting | null }> {
    const choose = (stored: Last | null): Variant => {
      const notes = [this.#last, stored, readLocal(LAST, readLast)].filter((note) => note !== null);
      return wanted ?? variantByKey(notes.sort((a, b) => b.at - a.at)[0]?.variant) ?? FIRST_VARIANT;
    };
    const { variant, stored } = await transact('readwrite', async (tx) => {
      const variant = wanted ?? choose(await readStored(tx, LAST, readLast));
      return { variant, stored: await readStored(tx, SLOT + variant.key, this.#readUnmet) };
    }).catch(() => {
      this.#events.onSaving(false);
      return { variant: choose(null), stored: null };
    });

    // The second copy goes first: a page that is closing can store its clock only there.
    this.#meet(readLocal(SLOT + variant.key, this.#readUnmet));
    this.#meet(stored);
    return { variant, sitting: this.#slots.get(variant.key)?.sitting ?? null };
  }

  /** Stores a change to a game. If it replaces an unfinished one, that is set aside in the log. */
  write(sitting: Sitting): void {
    const before = this.#slots.get(sitting.game.variant.key);
    const stamp = { revision: (before?.save.revision ?? 0) + 1, writer: this.#writer };
    if (before && before.sitting.id !== sitting.id) this.#setAside(before, isNewDeal(sitting));
    const justWon = sitting.win && before?.sitting.id === sitting.id && !before.sitting.win;
    if (justWon) this.outbox.add(toSave(sitting, stamp));
    this.#store(sitting, stamp);
  }

  /** Stores a game whose moves are unchanged, so that no other page turns stale for it. */
  touch(sitting: Sitting): void {
    this.#store(sitting, this.#slots.get(sitting.game.variant.key)!.save);
  }

  /** Takes up what other pages have written to the games that this one has open. */
  async catchUp(): Promise<void> {
    const keys = [...this.#slots.keys()].map((key) => SLOT + key);
    const stored = await transact('readonly', (tx) => Promise.all(keys.map(tx.get))).catch(
      () => [],
    );
    for (const raw of [...stored, ...keys.map(getLocal)]) {
      const found = this.#readUnmet(raw);
      if (found.ok) this.#meet(found.value);
    }
  }

  /** Tells this page and the others that the games in progress were changed behind their backs. */
  announce(): Promise<void> {
    this.#channel?.postMessage(null);
    return this.catchUp();
  }

  /** Writes what is waiting. It settles when that is stored, or has failed and will be retried. */
  flush(): Promise<void> {
    return this.#courier.send();
  }

  #store(sitting: Sitting, stamp: Stamp): void {
    const save = toSave(sitting, stamp);
    const key = save.variant;
    this.#slots.set(key, { save, sitting, base: this.#slots.get(key)?.base ?? 0 });
    this.#last = { version: 1, variant: key, at: Date.now() };
    setLocal(LAST, this.#last);

    this.#meet(readLocal(SLOT + key, this.#readUnmet));
    setLocal(SLOT + key, this.#slots.get(key)!.save);
    this.#unwritten.add(key);
    void this.flush();
  }

  /** Replays a save only if this page has not met it, so that a move costs no replay. */
  readonly #readUnmet: Reader<Loaded | null> = (raw) => {
    const save = readSave(raw);
    if (!save.ok) return save;
    const isMet = save.value.writer === this.#writer || this.#met.has(nameOf(save.value));
    return isMet ? ok(null) : loadSave(raw);
  };

  /** Gives way to another page's save if it is news. Of two games, the one that loses is logged. */
  #meet(found: Loaded | null): void {
    if (!found) return;
    const { variant, id, revision } = found.save;
    this.#met.add(nameOf(found.save));
    this.#storedId = null;
    const ours = this.#slots.get(variant);
    const isNews = !ours || revision > ours.base;
    if (ours && ours.save.id !== id) this.#setAside(isNews ? ours : found, false);
    if (!isNews) return;

    this.#slots.set(variant, { ...found, base: revision });
    const copy = readSave(getLocal(SLOT + variant));
    if (copy.ok && (copy.value.writer === this.#writer || copy.value.revision < revision)) {
      setLocal(SLOT + variant, found.save);
    }
    if (ours) this.#events.onNewer(found.sitting);
  }

  #setAside({ save, sitting }: Loaded, abandoned: boolean): void {
    if (!isUnfinished(sitting)) return;
    this.outbox.add({ ...save, abandoned });
    void this.flush();
  }

  async #deliver(): Promise<void> {
    if (this.#unwritten.size === 0 && this.outbox.saves.length === 0) return;
    const keys = [...this.#unwritten];
    this.#unwritten.clear();
    try {
      const { stored, logged } = await transact('readwrite', (tx) => this.#commit(tx, keys));
      for (const { variant, id, revision } of stored) {
        const slot = this.#slots.get(variant)!;
        slot.base = Math.max(slot.base, revision);
        this.#storedId = id;
      }
      for (const save of logged) this.outbox.remove(save);
      this.#events.onSaving(true);
    } catch (error) {
      for (const key of keys) this.#unwritten.add(key);
      throw error;
    } finally {
      // If the database has failed, the other pages find the second copy.
      this.#channel?.postMessage(null);
    }
  }

  async #commit(tx: Transaction, keys: string[]): Promise<{ stored: Save[]; logged: Save[] }> {
    const stored: Save[] = [];
    for (const key of keys) {
      this.#meet(await readStored(tx, SLOT + key, this.#readUnmet));
      const { save } = this.#slots.get(key)!;
      tx.put(SLOT + key, save);
      if (save.id !== this.#storedId) await reopen(tx, save);
      stored.push(save);
    }
    if (keys.length > 0) tx.put(LAST, this.#last);

    const logged = this.outbox.saves;
    for (const save of logged) {
      const current = await readStored(tx, SLOT + save.variant, readSave);
      const isResumed = current?.id === save.id && current.revision > save.revision;
      if (save.win || !isResumed) await addToLog(tx, save);
    }
    return { stored, logged };
  }
}
