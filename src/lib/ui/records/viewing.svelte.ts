import type { Variant } from '$lib/engine/games';
import { sheets } from '../sheets/sheets.svelte';

/** What the player has chosen to look at. It lasts from one sheet to the next, until they close. */
export const viewing: { key: Variant['key'] | null; date: string | null } = $state({
  key: null,
  date: null,
});

$effect.root(() => {
  $effect(() => {
    if (sheets.current === null) viewing.key = viewing.date = null;
  });
});
