/** A long think keeps the screen lit. A phone that has been put down goes dark after this. */
const PATIENCE_MS = 5 * 60_000;

export class WakeLock {
  #lock: Promise<WakeLockSentinel | null> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  letSleep(): void {
    clearTimeout(this.#timer);
    void this.#lock?.then((sentinel) => sentinel?.release());
    this.#lock = null;
  }

  keepAwake(): void {
    if (!('wakeLock' in navigator)) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.letSleep(), PATIENCE_MS);
    // A browser may refuse, as Safari does before the first tap. The next move asks again.
    this.#lock ??= navigator.wakeLock.request('screen').catch(() => (this.#lock = null));
  }
}
