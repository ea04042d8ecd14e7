/** A reset of the statistics hides entries of the log, and deletes nothing. */

import type { Device } from './device';
import { entriesIn, pageKeys, putPage, type Entry } from './log';
import type { SavedGames } from './saved-games';

const PATIENCE_MS = 20_000;

/** Renumbers a variant's entries, all or none, and says whether it could. */
function renumber(
  device: Device,
  variant: string,
  resetOf: (entry: Entry, latest: number) => number,
): Promise<boolean> {
  const keys = pageKeys(variant);
  const working = device.transact(async (tx) => {
    const pages = await Promise.all(keys.map((key) => entriesIn(tx, key)));
    const latest = pages.flat().reduce((most, { reset }) => Math.max(most, reset), 0);
    for (const [index, page] of pages.entries()) {
      const entries = page.map((entry) => ({ ...entry, reset: resetOf(entry, latest) }));
      if (entries.length > 0) putPage(tx, keys[index], entries);
    }
  }, PATIENCE_MS);
  return working.then(
    () => true,
    () => false,
  );
}

/** Hides a variant's games, but for one that is still being played. */
export function resetHistory(device: Device, saved: SavedGames, variant: string): Promise<boolean> {
  const playing = saved.current(variant)?.id;
  return renumber(device, variant, ({ id, won, reset }, latest) =>
    reset > 0 || (id === playing && !won) ? reset : latest + 1,
  );
}

/** Shows again what the last reset hid. */
export function takeBackReset(device: Device, variant: string): Promise<boolean> {
  return renumber(device, variant, ({ reset }, latest) => (reset === latest ? 0 : reset));
}
