/** A stand-in for a phone: its two stores, its clock and its tabs, each with the whole app in it. */

import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { legalMoves } from '$lib/engine/moves';
import { positionOf } from '$lib/engine/game';
import { Jobs } from '$lib/features/backup/jobs';
import { listedIn } from '$lib/features/records/ledger';
import { Device, StorageFailure } from '$lib/storage/device';
import { createApp } from '$lib/app/app';
import { reportFor } from '$lib/app/failures';
import { parseBook } from '$lib/features/training/puzzles/book';
import { readBook } from '../../src/tools/book/files';
import { NOON } from './saves';
import { SOLVER } from './solver';

const books = new Map();

export function bookOf(variant) {
  if (!books.has(variant)) books.set(variant, readBook(variant));
  return books.get(variant);
}

export function puzzlesOf(variant) {
  const file = `src/lib/features/training/puzzles/data/${variant.key}.json`;
  return parseBook(variant, JSON.parse(readFileSync(file, 'utf8')));
}

/** Calls back with each value that is given to one of the app's messages. */
function watchMessage(messages, name, listener) {
  let held = messages[name];
  Object.defineProperty(messages, name, {
    get: () => held,
    set(value) {
      if (value) listener(value);
      held = value;
    },
  });
}

export class Phone {
  /** IndexedDB and localStorage. */
  data = new Map();
  local = new Map();
  /** `database`, `local`, or nothing. */
  broken = null;
  now = NOON;
  tabs = new Set();
  solver = SOLVER;

  persist = () => undefined;
  #ticks = 0;
  #timers = new Set();
  #queue = Promise.resolve();
  #activity = 0;
  #draws = 0;

  constructor(name = 'a') {
    this.name = name;
  }

  /** As in IndexedDB, transactions take turns, copy their values, and change all or nothing. */
  #transact(work, isAlive = () => true) {
    const done = this.#queue.then(async () => {
      this.#activity++;
      if (this.broken === 'database' || !isAlive())
        throw new StorageFailure('The database is failing');
      const data = new Map(this.data);
      const under = (prefix) => [...data.keys()].filter((key) => key.startsWith(prefix)).sort();
      const result = await work({
        get: async (key) => structuredClone(data.get(key)),
        keys: async (prefix) => under(prefix),
        count: async (prefix) => under(prefix).length,
        getAll: async (prefix) =>
          new Map(under(prefix).map((key) => [key, structuredClone(data.get(key))])),
        put: (key, value) => void data.set(key, structuredClone(value)),
        delete: (key) => void data.delete(key),
      });
      this.data = data;
      return result;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #localStorage(tab) {
    if (this.broken === 'local' || !this.tabs.has(tab))
      throw new DOMException('Access is denied', 'SecurityError');
    const { local } = this;
    return {
      length: local.size,
      key: (index) => [...local.keys()][index],
      getItem: (key) => local.get(key) ?? null,
      setItem: (key, text) => local.set(key, text),
      removeItem: (key) => local.delete(key),
    };
  }

  /** A tab in view, with nothing opened yet. A `frozen` one hears nothing from the others. */
  openTab(settings = { autoplay: false }) {
    if (settings && !this.local.has('open-castle:settings') && !this.data.has('settings')) {
      this.local.set('open-castle:settings', JSON.stringify({ version: 1, ...settings }));
    }
    const tab = { frozen: false, events: [] };
    const database = (work) => this.#transact(work, () => this.tabs.has(tab));
    this.tabs.add(tab);
    tab.app = createApp({
      storage: {
        database,
        local: () => this.#localStorage(tab),
        connect: (onWord) => {
          tab.hear = onWord;
          return () => {
            for (const other of this.tabs) if (other !== tab && !other.frozen) other.hear();
          };
        },
        startWorker: async () => {
          const jobs = new Jobs(new Device({ database }));
          return { run: (job) => job(jobs), stop() {} };
        },
        persist: () => this.persist(),
      },
      solver: async () => this.solver,
      book: async (variant) => bookOf(variant),
      puzzles: async (variant) => puzzlesOf(variant),
      reportError: (error) => tab.events.push(reportFor(error)),
      clock: {
        now: () => this.now,
        afterPaint: (run) => queueMicrotask(run),
        ticks: () => this.#ticks,
        after: (delayMs, run) => {
          const timer = { at: this.#ticks + delayMs, run: () => this.tabs.has(tab) && run() };
          this.#timers.add(timer);
          return () => this.#timers.delete(timer);
        },
      },
      random: {
        fraction: () => (++this.#draws * 0.618034) % 1,
        id: () => `${this.name}${++this.#draws}`,
      },
    });
    tab.app.table.changed.listen((change) => tab.events.push(change));
    watchMessage(tab.app.ui.messages, 'report', (report) => tab.events.push(report));
    watchMessage(tab.app.ui.messages, 'lostData', (lost) => tab.events.push(lost.code ?? lost));
    if (settings && this.broken === 'local') tab.app.settings.update(settings);
    tab.app.table.setView('clear');
    return tab;
  }

  /** Ends a tab with no chance to put anything away. */
  kill(tab) {
    this.tabs.delete(tab);
  }

  /** Waits until no tab has anything left to do at this moment. */
  async settle() {
    for (let seen = -1; seen !== this.#activity;) {
      seen = this.#activity;
      await vi.dynamicImportSettled();
      await this.#queue;
    }
  }

  async pass(ms) {
    this.#ticks += ms;
    this.now += ms;
    for (const timer of [...this.#timers].filter(({ at }) => at <= this.#ticks)) {
      if (this.#timers.delete(timer)) timer.run();
    }
    await this.settle();
  }
}

/** Makes single-card moves on the board that is on screen. */
export function play(app, moves) {
  for (const [from, to] of typeof moves === 'string' ? moves.split(' ') : moves) {
    const moved = app.table.mode.actions.move({ from, count: 1 }, to);
    if (!moved.ok) throw new Error(`${from}${to} was refused: ${moved.error.code}`);
  }
}

export function movesOn({ table }) {
  const { game } = table.mode;
  return legalMoves(game.variant, positionOf(game));
}

/** The games that History lists, oldest first, each as its entry with what it counts as. */
export async function historyOf(app, variant) {
  const records = await (await app.records()).read(variant);
  return listedIn(records).map((game) => ({ ...game.entry, ...game }));
}

export async function backUp(app) {
  const backups = await app.backups();
  await backups.pack();
  return backups.packing.text.text();
}

/** Gives the state that the restore ended in. */
export async function restore(app, text) {
  const backups = await app.backups();
  await backups.examine(new Blob([text]));
  await backups.restore(false);
  return backups.restoring;
}

/** Every line of a stored game, and every beginning of one, read without the app's own code. */
export function linesIn({ steps, tries }) {
  const lines = new Set();
  let path = [];
  for (const branch of [...(tries ? tries.split(';') : []), `0:${steps}`]) {
    const [shared, rest] = branch.split(':');
    path = path.slice(0, Number(shared));
    for (const step of rest ? rest.split(',') : []) lines.add((path = [...path, step]).join());
  }
  return lines;
}
