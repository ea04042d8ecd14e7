/** The log of past games, for the screens that show it, and what can be done with a past game. */

import type { Book } from '$lib/book/book';
import { localDate } from '$lib/book/dates';
import { variantByKey, type Variant } from '$lib/engine/games';
import { fallBackIf, isNotLoaded } from '$lib/errors';
import type { Games } from '$lib/features/play/games';
import type { Reviews } from '$lib/features/review/reviews';
import type { Services } from '$lib/features/services';
import { describeResult } from '$lib/features/share/result';
import { stopAll } from '$lib/signal';
import { heldHistory, readHistory, storeReset, type History } from '$lib/storage/history';
import type { Entry } from '$lib/storage/log';
import { readGame } from '$lib/storage/past-game';
import { hiddenBy, newReset, type Reset } from '$lib/storage/resets';
import type { Save } from '$lib/storage/save';
import { ledgerOf, type Ledger } from './ledger';
import { statisticsOf, type Statistics } from './statistics';

export interface Records extends Ledger {
  /** False if the database could not be read. */
  readonly whole: boolean;
  readonly wasReset: boolean;
  readonly variant: Variant;
  /** Null if it did not load. */
  readonly book: Book | null;

  readonly statistics: Statistics;
}

interface Needs extends Pick<Services, 'table' | 'games' | 'store' | 'book' | 'clock'> {
  readonly reviews: () => Promise<Reviews>;
}

export class RecordsStore {
  readonly games: Games;
  readonly #needs: Needs;
  #early: { readonly variant: Variant; readonly records: Promise<Records> } | null = null;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.games = needs.games;
    const forget = (): void => void (this.#early = null);
    this.onStale(forget);
    // An early reading serves only the sheets that were open when it began.
    needs.table.viewChanged.listen(() => needs.table.view === 'covered' || forget());
    needs.table.opening.listen(forget);
  }

  get today(): string {
    return localDate(this.#needs.clock.now());
  }

  /** Calls back when the log may have changed, here or in another window. */
  onStale(listener: () => void): () => void {
    const { table, store } = this.#needs;
    return stopAll(
      store.changedElsewhere.listen(listener),
      table.changed.listen(listener),
      table.viewChanged.listen((before) => before === 'hidden' && listener()),
    );
  }

  /** Starts on a reading that the next `read` will take, as the statistics are slow to open. */
  readEarly(variant: Variant): void {
    this.#early = { variant, records: this.#read(variant) };
  }

  read(variant: Variant): Promise<Records> {
    const early = this.#early;
    this.#early = null;
    return early?.variant === variant ? early.records : this.#read(variant);
  }

  /** The whole game behind an entry, or null if it cannot be read. */
  recall({ id }: Pick<Entry, 'id'>): Promise<Save | null> {
    const { device, saved } = this.#needs.store;
    return readGame(device, saved, id);
  }

  /** The text by which a won game is shared. */
  async resultOf(save: Save): Promise<string> {
    const { games } = await this.#read(variantByKey(save.variant)!);
    return describeResult(save, games, this.today);
  }

  async review(save: Save): Promise<void> {
    return (await this.#needs.reviews()).ofSave(save);
  }

  /** Shows the friend's win that the game was played against. */
  async watch(save: Save): Promise<void> {
    return (await this.#needs.reviews()).ofChallenge(save);
  }

  /** Hides a variant's games, but for one that is still being played, and says whether it could. */
  reset({ key }: Variant): Promise<boolean> {
    const { saved } = this.#needs.store;
    return this.#changeResets(key, ({ entries, resets, current }, lastOrder) => {
      const isHidden = hiddenBy(resets);
      const games = entries.filter((it) => !isHidden(it) && (it.won || it.id !== current));
      return newReset(key, Math.max(saved.nextTime(), lastOrder + 1), games);
    });
  }

  /** Shows again what the last reset hid. */
  undoReset({ key }: Variant): Promise<boolean> {
    return this.#changeResets(key, ({ resets }) => {
      const last = resets.at(-1);
      return last && { ...last, takenBack: true };
    });
  }

  async #changeResets(
    variant: string,
    change: (history: History, lastOrder: number) => Reset | undefined,
  ): Promise<boolean> {
    const { device, saved, announce, changedElsewhere } = this.#needs.store;
    await saved.flush();
    const history = await readHistory(device, saved, variant);
    if (!history) return false;
    const hasWorked = await storeReset(device, (lastOrder) => change(history, lastOrder));
    announce();
    changedElsewhere.send();
    return hasWorked;
  }

  async #read(variant: Variant): Promise<Records> {
    const { device, saved, saving } = this.#needs.store;
    const loading = this.#needs.book(variant).catch(fallBackIf(isNotLoaded, null));
    if (saving) await saved.flush();
    const [stored, book] = await Promise.all([readHistory(device, saved, variant.key), loading]);
    const history = stored ?? heldHistory(saved, variant.key);
    const ledger = ledgerOf(history, book);
    return {
      ...ledger,
      variant,
      book,
      whole: stored !== null,
      wasReset: history.resets.length > 0,
      statistics: statisticsOf(ledger.games, book),
    };
  }
}
