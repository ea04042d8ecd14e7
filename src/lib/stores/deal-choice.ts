/** Choices that need the deal book or the log. Resuming a game needs neither, so this is lazy. */

import { pickDeal } from '../book/book';
import { dailyDeal } from '../book/daily';
import type { Variant } from '../engine/games';
import { readGame, readHistory } from '../storage/history';
import type { Entry } from '../storage/log';
import type { Save } from '../storage/save';
import type { App } from './app.svelte';
import { dealt, isOpen } from './openings';

/** While the database is failing, a deal does not wait for it. */
async function entriesOf(
  { device, saved, saving }: App,
  { key }: Variant,
): Promise<readonly Entry[]> {
  return saving ? (await readHistory(device, saved, key)).entries : [];
}

async function lastUnfinished(
  app: App,
  variant: Variant,
  isWanted: (entry: Entry) => boolean,
): Promise<Save | null> {
  const entry = (await entriesOf(app, variant)).findLast((entry) => !entry.won && isWanted(entry));
  return entry ? readGame(app.device, app.saved, entry.id) : null;
}

/** A deal that is proved winnable, of the chosen difficulty, and not won before. */
export async function winnableDeal(app: App, variant: Variant, current?: Save): Promise<number> {
  const [book, entries] = await Promise.all([app.parts.book(variant), entriesOf(app, variant)]);
  const won = entries.filter((entry) => entry.won).map((entry) => entry.deal);
  const avoid = new Set([...won, current?.deal ?? null].filter((deal) => deal !== null));
  return pickDeal(book, app.settings.current.difficulty, avoid, app.parts.random.fraction);
}

export async function numberedDeal(
  app: App,
  variant: Variant,
  deal: number,
  current?: Save,
): Promise<Save> {
  const isSame = isOpen(current) && current.deal === deal;
  if (isSame) app.report('same-deal');
  const begun = isSame
    ? current
    : await lastUnfinished(app, variant, (entry) => entry.deal === deal);
  return begun ? { ...begun, kept: true } : dealt(app, variant, deal);
}

/** The daily deal of a date: where it was left, if it was begun and not won. */
export function openDaily(app: App, variant: Variant, date: string): Promise<void> {
  return app.open(variant, async (_, current) => {
    if (isOpen(current) && current.daily === date) return current;
    const deal = dailyDeal(await app.parts.book(variant), date);
    if (current?.deal === deal && !current.win && !current.daily) {
      return { ...current, daily: date, kept: true };
    }
    const begun = await lastUnfinished(app, variant, (entry) => entry.daily === date);
    return begun ?? dealt(app, variant, deal, { daily: date });
  });
}
