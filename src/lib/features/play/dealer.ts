/** Finds the game to play for a deal. Every way of opening a deal comes through `gameFor`. */

import type { Book } from '$lib/book/book';
import type { Clock } from '$lib/clock';
import { LAST_DEAL, shortDealPosition, type Deal } from '$lib/engine/dealing';
import { startGame } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import type { Position } from '$lib/engine/position';
import { fallBackIf, isNotLoaded } from '$lib/errors';
import type { Ledger } from '$lib/features/records/ledger';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import { hasSameStart, newSave, withHelp, type Save } from '$lib/storage/save';
import type { Store } from '$lib/storage/store';
import type { Messages } from '$lib/ui/messages.svelte';

export interface Random {
  fraction(): number;
  id(): string;
}

/** A player who has chosen no difficulty starts with this many easy deals. */
const EASY_DEALS = 3;

interface Needs {
  readonly store: Store;
  readonly settings: SettingsStore;
  readonly messages: Messages;
  readonly book: (variant: Variant) => Promise<Book>;
  readonly clock: Clock;
  readonly random: Random;
}

/** What a way of opening a deal knows of it, besides its start. */
export type Details = Partial<Pick<Save, 'deal' | 'daily' | 'kept' | 'par' | 'challenge'>>;

async function positionFor(variant: Variant, start: Deal | Position): Promise<Position> {
  if (typeof start === 'object') return start;
  if (typeof start === 'number') return shortDealPosition(variant, start);
  return (await import('$lib/engine/deals')).dealPosition(variant, start);
}

/** Its methods are async because the book, the ledger and the long shuffles load on demand. */
export class Dealer {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The deal's unfinished game if there is one, and otherwise a new one. Nothing is stored yet. */
  async gameFor(variant: Variant, start: Deal | Position, details: Details = {}): Promise<Save> {
    const { store, random, clock } = this.#needs;
    const fresh = newSave(startGame(variant, await positionFor(variant, start)), {
      id: random.id(),
      playedAt: clock.now(),
      deal: typeof start === 'object' ? null : start,
      ...details,
    });
    const known = (await this.#past(variant))?.dealOf(fresh);
    const current = store.saved.current(variant.key);
    const isCurrent = current && !current.win && hasSameStart(current, fresh);
    const begun = isCurrent
      ? current
      : known?.unfinished && (await this.recall(known.unfinished.id));
    return this.#withKnown(begun ?? fresh, fresh, known);
  }

  /** One particular game. An earlier release or another device may have left its deal with several. */
  async resumed(variant: Variant, save: Save): Promise<Save> {
    const known = (await this.#past(variant))?.dealOf(save);
    return this.#withKnown(save, { ...save, kept: true }, known);
  }

  /** A deal of the app's own choosing. */
  async next(variant: Variant, current?: Save): Promise<Save> {
    const { settings, messages, random } = this.#needs;
    const anyDeal = 1 + Math.floor(random.fraction() * LAST_DEAL);
    const deal = settings.current.anyDeal
      ? anyDeal
      : await this.#winnableDeal(variant, current).catch(fallBackIf(isNotLoaded, null));
    if (deal === null) messages.report = 'no-book';
    return this.gameFor(variant, deal ?? anyDeal, { kept: false });
  }

  async dailyNumber(variant: Variant, date: string): Promise<number> {
    const loads = [import('$lib/book/daily'), this.#needs.book(variant)] as const;
    const [{ dailyDeal }, book] = await Promise.all(loads);
    return dailyDeal(book, date);
  }

  async isDayWon(variant: Variant, date: string): Promise<boolean> {
    const { games } = await this.ledger(variant);
    return games.some(({ entry }) => entry.won && entry.daily === date);
  }

  /** A stored game, or null if it cannot be read. */
  async recall(id: string): Promise<Save | null> {
    const { device, saved } = this.#needs.store;
    return (await import('$lib/storage/past-game')).readGame(device, saved, id);
  }

  /** Only a question about a loss needs the book, which says which deals cannot be won. */
  async ledger(variant: Variant, withBook = false): Promise<Ledger> {
    const { store, book } = this.#needs;
    const loading = withBook ? book(variant).catch(fallBackIf(isNotLoaded, null)) : null;
    const loads = [import('$lib/features/records/read-ledger'), loading] as const;
    const [{ readLedger }, loaded] = await Promise.all(loads);
    return readLedger(store, variant, loaded);
  }

  /** Help and a number belong to the deal, so each of its games has them. */
  #withKnown(save: Save, wanted: Save, known: ReturnType<Ledger['dealOf']>): Save {
    return {
      ...(known && known.helpedAt !== null ? withHelp(save) : save),
      deal: save.deal ?? wanted.deal ?? known?.number ?? null,
      daily: wanted.daily ?? save.daily,
      kept: save.kept || wanted.kept,
      par: save.par ?? wanted.par,
      challenge: save.challenge ?? wanted.challenge,
    };
  }

  /** A first visit has no past, and need not wait for the code that reads it. */
  async #past(variant: Variant): Promise<Ledger | null> {
    if (!this.#needs.store.saved.hasGames) return null;
    return this.ledger(variant).catch(fallBackIf(isNotLoaded, null));
  }

  /** A deal that is proved winnable, of the chosen difficulty, and neither won nor begun before. */
  async #winnableDeal(variant: Variant, current?: Save): Promise<number> {
    const { settings, random, book } = this.#needs;
    const loads = [import('$lib/book/book'), book(variant), this.#past(variant)] as const;
    const [{ pickDeal }, loaded, past] = await Promise.all(loads);
    const used = past?.games.filter(({ entry }) => entry.moves > 0 || entry.moved || entry.helped);
    const deals = [...(used ?? []).map(({ entry }) => entry.deal), current?.deal ?? null];
    const avoid = new Set(deals.filter((deal) => deal !== null));
    const { difficulty } = settings.current;
    const isNewcomer = difficulty === 'any' && avoid.size < EASY_DEALS;
    return pickDeal(loaded, isNewcomer ? 'easy' : difficulty, avoid, random.fraction);
  }
}
