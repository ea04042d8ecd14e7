const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** Runs a delivery to the database, one at a time, and tries again until it gets through. */
export class Courier {
  readonly #deliver: () => Promise<void>;
  readonly #onFailing: () => void;
  #latest: Promise<void> = Promise.resolve();
  #queued = false;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(deliver: () => Promise<void>, onFailing: () => void) {
    this.#deliver = deliver;
    this.#onFailing = onFailing;
  }

  /** Settles when the delivery is made, or has failed and will be retried. */
  send(): Promise<void> {
    if (!this.#queued) this.#latest = this.#latest.then(() => this.#attempt());
    this.#queued = true;
    return this.#latest;
  }

  async #attempt(): Promise<void> {
    this.#queued = false;
    clearTimeout(this.#retry);
    try {
      await this.#deliver();
      this.#failures = 0;
    } catch {
      // One failure, as when the phone sleeps in the middle of a write, is not worth a warning.
      if (this.#failures++ === 0) return this.#attempt();
      this.#onFailing();
      const delay = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 2), LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => void this.send(), delay);
    }
  }
}
