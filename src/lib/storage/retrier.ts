const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** Calls back after a delay, and gives the function that cancels that. */
export type After = (delayMs: number, run: () => void) => () => void;

/** Runs a job when asked, one run at a time, and again after growing pauses until it works. */
export class Retrier {
  readonly #job: () => Promise<void>;
  readonly #after: After;
  readonly #onResult?: (working: boolean) => void;
  #latest: Promise<void> = Promise.resolve();
  #queued = false;
  #failures = 0;
  #cancelRetry: (() => void) | undefined;

  constructor(job: () => Promise<void>, after: After, onResult?: (working: boolean) => void) {
    this.#job = job;
    this.#after = after;
    this.#onResult = onResult;
  }

  /** Settles when the job is done, or has failed and will be tried again. */
  run(): Promise<void> {
    if (!this.#queued) this.#latest = this.#latest.then(() => this.#attempt());
    this.#queued = true;
    return this.#latest;
  }

  async #attempt(): Promise<void> {
    this.#queued = false;
    this.#cancelRetry?.();
    try {
      await this.#job();
      this.#failures = 0;
      this.#onResult?.(true);
    } catch {
      // One failure, as when the phone sleeps in the middle of a write, is not worth a warning.
      if (this.#failures++ === 0) return void this.run();
      this.#onResult?.(false);
      const delayMs = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 2), LONGEST_RETRY_MS);
      this.#cancelRetry = this.#after(delayMs, () => void this.run());
    }
  }
}
