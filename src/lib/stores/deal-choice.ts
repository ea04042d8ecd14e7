/** Choices that need the deal book and the log. Resuming a game needs neither, so this is lazy. */

import { loadBook, pickDeal } from '$lib/book/book';
import { dailyDeal } from '$lib/book/daily';
import type { Variant } from '$lib/engine/games';
import { readHistory, readPastGame } from '$lib/storage/history';
import { settings } from './settings.svelte';
import { table, type Sitting } from './table.svelte';

/** A deal that is proved winnable, of the chosen difficulty, and not won before. */
export async function winnableDeal(variant: Variant, current: number | null): Promise<number> {
  // While the database is failing, a new deal does not wait for it.
  const history = table.saving ? readHistory(table.vault.outbox, variant) : null;
  const [book, log] = await Promise.all([loadBook(variant), history]);
  const won = log?.entries.filter((entry) => entry.won).map((entry) => entry.deal) ?? [];
  const avoid = new Set([...won, current].filter((deal) => deal !== null));
  return pickDeal(book, settings.current.difficulty, avoid, Math.random);
}

export async function daily(
  variant: Variant,
  date: string,
): Promise<{ deal: number; setAside?: Sitting }> {
  const { outbox } = table.vault;
  const [book, { entries }] = await Promise.all([loadBook(variant), readHistory(outbox, variant)]);
  const begun = entries.findLast((entry) => entry.daily === date && !entry.won);
  const past = begun && (await readPastGame(outbox, begun.id));
  return { deal: dailyDeal(book, date), setAside: past?.sitting };
}
