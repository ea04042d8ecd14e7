import { afterNavigate, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { openBoard, openDeal, openGame, preferredVariant } from '$lib/stores/dealer';
import { messages } from '$lib/stores/messages.svelte';
import { table } from '$lib/stores/table.svelte';
import { formatLink, parseLink } from './links';

async function follow(game: string | undefined, search: string): Promise<void> {
  if (game === undefined) return openGame();
  const link = parseLink(game, new URLSearchParams(search));
  if (!link.ok) {
    await openGame();
    messages.fault = link.error.message;
    return;
  }
  const { variant, fixesCells, deal, board } = link.value;
  if (deal !== undefined) return openDeal(variant, deal);
  if (board !== undefined) return openBoard(variant, board);
  return openGame(fixesCells ? variant : preferredVariant(variant.id));
}

/**
 * Opens what the address names. From then on the address names only the game, and no deal, so a
 * reload resumes whatever is on the table. Call it as a component is set up.
 */
export function followAddress(): { readonly ready: boolean } {
  let ready = $state(false);

  afterNavigate(async ({ type }) => {
    ready = false;
    // Back from a page of rules returns to the game as it was, whatever that entry's address says.
    if (type !== 'popstate' || !table.game) await follow(page.params.game, location.search);
    ready = true;
  });

  $effect(() => {
    const { state, params } = page;
    const variant = table.variant;
    if (!ready || !variant || params.game === undefined) return;
    const fixesCells = variant.isSetting || variant !== preferredVariant(variant.id);
    const address = formatLink({ variant, fixesCells });
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- formatLink adds the base path.
    if (address !== location.pathname + location.search) replaceState(address, state);
  });

  return {
    get ready() {
      return ready;
    },
  };
}
