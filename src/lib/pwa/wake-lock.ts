/** A long think keeps the screen lit. A phone that has been put down goes dark after this. */
const PATIENCE_MS = 5 * 60_000;

let lock: Promise<WakeLockSentinel | null> | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

export function letSleep(): void {
  clearTimeout(timer);
  void lock?.then((sentinel) => sentinel?.release());
  lock = null;
}

export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  clearTimeout(timer);
  timer = setTimeout(letSleep, PATIENCE_MS);
  // A browser may refuse, as Safari does before the first tap. The next move asks again.
  lock ??= navigator.wakeLock.request('screen').catch(() => (lock = null));
}
