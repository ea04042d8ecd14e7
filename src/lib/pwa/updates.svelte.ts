import { dev } from '$app/environment';
import { base } from '$app/paths';

/** Registers the service worker, and follows the versions that it brings. */
export class Updates {
  /** Becomes true in the one visit in which the whole app was first cached. */
  offlineReady = $state(false);
  /** Whether a newer version than this tab runs has been downloaded whole. */
  available = $state(false);

  #registration: ServiceWorkerRegistration | undefined;

  start(): void {
    if (dev || !('serviceWorker' in navigator)) return;

    // Another tab may apply an update before this one has heard of it.
    let controller = navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (controller) this.available = true;
      controller = navigator.serviceWorker.controller;
    });

    const check = (): void => {
      // Offline, or with workers forbidden, the game plays on and the next check tries again.
      if (document.visibilityState === 'visible') this.#check().catch(() => {});
    };
    document.addEventListener('visibilitychange', check);
    addEventListener('online', check);
    if (typeof requestIdleCallback === 'function') requestIdleCallback(check, { timeout: 1000 });
    else setTimeout(check, 200);
  }

  /** Reloads this tab, and no other, into the new version. */
  apply(): void {
    const worker = this.#registration?.waiting;
    if (!worker) return location.reload();
    worker.addEventListener('statechange', () => {
      if (worker.state !== 'activating') location.reload();
    });
    worker.postMessage({ type: 'SKIP_WAITING' });
  }

  async #check(): Promise<void> {
    // Registering again costs nothing, and restarts a first download that was cut off.
    const registration = await navigator.serviceWorker.register(`${base}/sw.js`);
    this.#registration = registration;
    registration.onupdatefound = () => this.#follow(registration);
    this.#follow(registration);
    if (!registration.installing) await registration.update();
  }

  #follow(registration: ServiceWorkerRegistration): void {
    const { installing, waiting, active } = registration;
    if (waiting && active) this.available = true;
    const worker = installing ?? waiting;
    if (!worker) return;
    worker.onstatechange = () => {
      if (active && worker.state === 'installed') this.available = true;
      if (!active && worker.state === 'activated') this.offlineReady = true;
    };
  }
}
