/** Takes changes to the database, and tries again when that fails. */

import { isNotLoaded } from '../errors';
import { isStorageFailure, type Device } from './device';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** Calls back after a delay, and gives the function that cancels that. */
type After = (delayMs: number, run: () => void) => () => void;

/** What all of a page's stored documents share. */
export interface Saver {
  readonly device: Device;
  readonly clock: { now(): number; readonly after: After; afterPaint(run: () => void): void };
  /** Tells the other tabs that something has been stored. */
  announce(): void;
  /** Told whether a writer's changes are reaching the database. */
  report(writer: Writer, isWorking: boolean): void;
}

/** Runs one job of writing: one run at a time, and again after growing pauses until it works. */
export class Writer {
  readonly #saver: Saver;
  readonly #job: () => Promise<void>;
  readonly #report: (isWorking: boolean) => void;
  #latest: Promise<void> = Promise.resolve();
  #isQueued = false;
  #hasNews = false;
  #failures = 0;
  #cancelRetry: (() => void) | undefined;

  constructor(saver: Saver, job: () => Promise<void>, onWorking?: (isWorking: boolean) => void) {
    this.#saver = saver;
    this.#job = job;
    this.#report = (isWorking) => {
      saver.report(this, isWorking);
      onWorking?.(isWorking);
    };
  }

  /** Schedules a run for a change. With a local copy made, it waits for the screen to be drawn. */
  changed(hasLocalCopy: boolean): void {
    this.#hasNews = true;
    if (hasLocalCopy) this.#saver.clock.afterPaint(() => void this.run());
    else void this.run();
  }

  /** Settles when the job is done or has failed. It never rejects, so that play can go on. */
  run(): Promise<void> {
    if (!this.#isQueued) this.#latest = this.#latest.then(() => this.#attempt());
    this.#isQueued = true;
    return this.#latest;
  }

  async #attempt(): Promise<void> {
    const hasNews = this.#hasNews;
    this.#isQueued = this.#hasNews = false;
    this.#cancelRetry?.();
    try {
      await this.#job();
      this.#failures = 0;
      this.#report(true);
    } catch (error) {
      if (isStorageFailure(error) || isNotLoaded(error)) this.#retry();
      else this.#throwUncaught(error);
    }
    // Even if the database has failed, the other tabs will find the local copy.
    if (hasNews) this.#saver.announce();
  }

  #retry(): void {
    // One failure, as when the phone sleeps in the middle of a write, is not worth a warning.
    if (this.#failures++ === 0) return void this.run();
    this.#report(false);
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 2), LONGEST_RETRY_MS);
    this.#cancelRetry = this.#saver.clock.after(delayMs, () => void this.run());
  }

  /** A bug goes to the app's handler of uncaught errors. The next change tries the write again. */
  #throwUncaught(error: unknown): void {
    this.#saver.clock.after(0, () => {
      throw error;
    });
  }
}
