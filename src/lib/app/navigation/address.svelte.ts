/** Keeps the browser's address and the table in step. */

import { afterNavigate, replaceState } from '$app/navigation';
import { base } from '$app/paths';
import { navigating, page } from '$app/state';
import { isDeal } from '$lib/engine/dealing';
import { parseVariant } from '$lib/engine/games';
import { playPath } from '$lib/formats/address';
import { withWords } from '$lib/ui/lazy';
import type { App } from '../app';
import type { AnyMode } from '../modes';

/** The first page, a game or a deal, which need no more code than this. */
const PLAIN =
  /^\/(?:play\/([a-z-]+)\/(?:\?cells=(\d))?(?:[?&]deal=(\d+))?)?(?:[?&](?:fbclid|utm_\w+)=[\w-]*)*$/;

/** The address on show, without the site's origin and base path. */
function shownAddress(): string {
  return location.href.slice((location.origin + base).length);
}

async function open(app: App, address: string, isBack: boolean): Promise<void> {
  const { table, games } = app;
  // Back from a page of rules returns to the game as it was, whatever that entry's address says.
  if (isBack && !/^\/(train|learn)|lesson=/i.test(address) && games.hasGame)
    return games.returnToGame();

  const [plain, game, cells, deal] = PLAIN.exec(address) ?? [];
  if (plain && !game) return games.start();
  const read = parseVariant(game, cells);
  if (read.ok && !deal) return games.start(cells ? read.value : read.value.id);
  if (read.ok && isDeal(+deal)) return games.openDeal(read.value, +deal);
  try {
    const [{ openLink }] = await withWords(import('./open-link'));
    await openLink(app, address);
  } catch (error) {
    // The handler's message needs a board to stand over.
    if (!table.mode) await games.openGame();
    throw error;
  }
}

/**
 * Opens what the address names. From then on the address names only the game, and no deal, so a
 * reload resumes whatever is on the table. Call it as a component is set up.
 */
export function followAddress(app: App): { readonly isRead: boolean } {
  const { table, games } = app;
  const progress = $state({ isRead: false });
  /** What the address opened. */
  let linked: AnyMode | null = null;

  afterNavigate(async ({ type }) => {
    progress.isRead = app.ui.isOnPage = false;
    try {
      await open(app, shownAddress(), type === 'popstate');
    } finally {
      linked = table.mode;
      // A page keeps its address, and the board stays out of sight behind it.
      progress.isRead = !app.ui.isOnPage;
    }
  });

  /** Null where the address on show is to stay. */
  function addressFor(mode: AnyMode): string | null {
    // A reload brings back the sheet that the address has opened.
    if (app.ui.sheets.current && /^\/(today|paste)/.test(shownAddress())) return null;
    if (mode.kind === 'puzzle') return mode.path;
    if (location.pathname === `${base}/`) return null;
    if (mode.kind === 'review') {
      // A review that has taken the place of a link's must not keep that link's address.
      return mode === linked || shownAddress().startsWith('/play/') ? null : '/';
    }
    const { variant } = mode.game;
    return playPath(variant, { fixesCells: variant !== games.preferredVariant(variant.id) });
  }

  $effect(() => {
    const { state } = page;
    // A new address is on show before it has been read.
    const address = progress.isRead && !navigating.to && table.mode && addressFor(table.mode);
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it has the base path.
    if (address && address !== shownAddress()) replaceState(base + address, state);
  });

  return progress;
}
