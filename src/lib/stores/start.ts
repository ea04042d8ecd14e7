import { onUnreadable } from '$lib/storage/unreadable';
import { coach } from './coach.svelte';
import { messages } from './messages.svelte';
import { review } from './review.svelte';
import { settings } from './settings.svelte';
import { table } from './table.svelte';
import { thinker } from './thinker.svelte';

let started = false;

/** Connects the stores to each other and to the browser. They outlive every route. */
export function startStores(): void {
  if (started) return;
  started = true;
  onUnreadable((fault) => (messages.unreadable = fault));
  settings.start();
  table.vault.start();

  let askedToPersist = false;
  table.subscribe((change) => {
    review.close();
    coach.reset();
    if (change !== 'dealt' && change !== 'opened') messages.clear();
    if (change === 'caught-up') messages.remark = 'Caught up with your game in another window.';

    // Firefox asks the player about this, so it waits until there is a game worth keeping.
    if (change !== 'played' || askedToPersist) return;
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** The clock and the solver run only while the player can see the board. */
export function setWatched(watched: boolean): void {
  table.setWatched(watched);
  thinker.setAwake(watched);
}
