import { FIRST_VARIANT, variantByKey, type Variant } from '../engine/games';
import { transact, type Transaction } from './database';
import { getLocal, setLocal } from './local';
import { addToLog, reopen } from './log';
import { Outbox } from './outbox';
import { isUnfinished, loadSave, randomId, readSave, toSave } from './save';
import type { Loaded, Save, Sitting, Stamp } from './save';
import { LAST, SLOT, readLast, type Last } from './slots';
import { readLocal, readStored } from './unreadable';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

export interface VaultEvents {
  /** Whether writes are reaching the database. */
  onSaving(saving: boolean): void;
  /** Another page has moved a game on, and this is how it stands now. */
  onNewer(sitting: Sitting): void;
}

/** What this page knows of one variant's game in progress. */
interface Slot extends Loaded {
  /** The revision that this page started from. A later one by another writer makes it stale. */
  readonly base: number;
}

/**
 * Keeps the games in progress. Each change goes at once to localStorage, as a second copy, and to
 * IndexedDB, in a transaction that first checks that no other page has moved on.
 */
export class Vault {
  readonly outbox = new Outbox();
  readonly #events: VaultEvents;
  readonly #writer = randomId();
  readonly #slots = new Map<string, Slot>();
  readonly #unwritten = new Set<string>();
  #last: Last | null = null;
  #channel: BroadcastChannel | undefined;
  #flushing: Promise<void> = Promise.resolve();
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(events: VaultEvents) {
    this.#events = events;
  }

  start(): void {
    this.outbox.recover();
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
      return { variant, stored: await readStored(tx, SLOT + variant.key, loadSave) };
    }).catch(() => {
      this.#events.onSaving(false);
      return { variant: choose(null), stored: null };
    });

    for (const found of [stored, readLocal(SLOT + variant.key, loadSave)]) {
      if (found && this.#isNews(found.save)) this.#adopt(found);
    }
    return { variant, sitting: this.#slots.get(variant.key)?.sitting ?? null };
  }

  /** Stores a change to a game. If it replaces an unfinished one, that is set aside in the log. */
  write(sitting: Sitting): void {
    const { key } = sitting.game.variant;
    const before = this.#slots.get(key);
    const stamp = { revision: (before?.save.revision ?? 0) + 1, writer: this.#writer };
    if (before && before.sitting.id !== sitting.id && isUnfinished(before.sitting)) {
      this.outbox.add(before.save);
    }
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
      const save = readSave(raw);
      if (save.ok) this.#yieldTo(save.value);
    }
  }

  /** Tells this page and the others that the games in progress were changed behind their backs. */
  announce(): Promise<void> {
    this.#channel?.postMessage(null);
    return this.catchUp();
  }

  /** Writes what is waiting. It settles when that is stored, or has failed and will be retried. */
  flush(): Promise<void> {
    return (this.#flushing = this.#flushing.then(() => this.#deliver()));
  }

  #store(sitting: Sitting, stamp: Stamp): void {
    const save = toSave(sitting, stamp);
    const key = save.variant;
    this.#slots.set(key, { save, sitting, base: this.#slots.get(key)?.base ?? 0 });
    this.#last = { version: 1, variant: key, at: Date.now() };
    setLocal(LAST, this.#last);

    const copy = readLocal(SLOT + key, readSave);
    if (!copy || !this.#yieldTo(copy)) setLocal(SLOT + key, save);
    this.#unwritten.add(key);
    void this.flush();
  }

  #isNews(save: Save): boolean {
    const slot = this.#slots.get(save.variant);
    return !slot || (save.revision > slot.base && save.writer !== this.#writer);
  }

  #adopt(found: Loaded): void {
    const { variant, id, revision } = found.save;
    const ours = this.#slots.get(variant);
    // Both pages played, and in different games: ours goes to the log and is not lost.
    if (ours?.save.writer === this.#writer && ours.save.id !== id && isUnfinished(ours.sitting)) {
      this.outbox.add(ours.save);
    }
    this.#slots.set(variant, { ...found, base: revision });
    if (ours) this.#events.onNewer(found.sitting);
  }

  /** Gives way to a save that another page has written since this one last looked. */
  #yieldTo(save: Save): boolean {
    if (!this.#isNews(save)) return false;
    const loaded = loadSave(save);
    if (!loaded.ok) return false;
    const copy = readSave(getLocal(SLOT + save.variant));
    if (copy.ok && copy.value.writer === this.#writer) setLocal(SLOT + save.variant, save);
    this.#adopt(loaded.value);
    return true;
  }

  async #deliver(): Promise<void> {
    if (this.#unwritten.size === 0 && this.outbox.saves.length === 0) return;
    clearTimeout(this.#retry);
    const keys = [...this.#unwritten];
    this.#unwritten.clear();
    try {
      const logged = await transact('readwrite', (tx) => this.#commit(tx, keys));
      for (const save of logged) this.outbox.remove(save);
      this.#failures = 0;
      this.#events.onSaving(true);
      this.#channel?.postMessage(null);
    } catch {
      for (const key of keys) this.#unwritten.add(key);
      // A dropped connection is usually mended by one reopening, and is not worth a warning.
      if (this.#failures++ === 0) return this.#deliver();
      this.#events.onSaving(false);
      const delay = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 2), LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => void this.flush(), delay);
    }
  }

  async #commit(tx: Transaction, keys: readonly string[]): Promise<Save[]> {
    for (const key of keys) {
      const stored = await readStored(tx, SLOT + key, readSave);
      if (stored && this.#yieldTo(stored)) continue;
      const { save } = this.#slots.get(key)!;
      tx.put(SLOT + key, save);
      if (stored?.id !== save.id) await reopen(tx, save);
    }
    if (keys.length > 0) tx.put(LAST, this.#last);

    const waiting = this.outbox.saves;
    for (const save of waiting) {
      const current = await readStored(tx, SLOT + save.variant, readSave);
      if (save.win || current?.id !== save.id) await addToLog(tx, save);
    }
    return waiting;
  }
}
