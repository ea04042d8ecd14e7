import { pickDeal } from '../book/book';
import type { Variant } from '../engine/games';
import { readHistory, withHeld } from '../storage/history';
import type { Entry } from '../storage/log';
import type { Save } from '../storage/save';
import type { App } from './app.svelte';

/** While the database is failing, a deal does not wait for it. */
export async function pastGames(
  { device, saved, saving }: App,
  { key }: Variant,
): Promise<readonly Entry[]> {
  if (saving) return (await readHistory(device, saved, key)).entries;
  return withHeld(
    [],
    saved.held.filter(({ variant }) => variant === key),
  );
}

/** A deal that is proved winnable, of the chosen difficulty, and not won before. */
export async function winnableDeal(app: App, variant: Variant, current?: Save): Promise<number> {
  const [book, entries] = await Promise.all([app.parts.book(variant), pastGames(app, variant)]);
  const won = entries.filter((entry) => entry.won).map((entry) => entry.deal);
  const avoid = new Set([...won, current?.deal ?? null].filter((deal) => deal !== null));
  return pickDeal(book, app.settings.current.difficulty, avoid, app.parts.random.fraction);
}
