/** When to offer a backup: once many games have been added since the last backup, or the last offer. */

import * as v from 'valibot';
import * as t from '$catalogue';
import { fallBackIf } from '$lib/errors';
import { isStorageFailure } from '$lib/storage/device';
import { Count } from '$lib/storage/format';
import { SAVE } from '$lib/storage/save';
import type { Store } from '$lib/storage/store';
import type { Notice } from '$lib/ui/messages.svelte';
import type { Sheets } from '$lib/ui/sheets/sheets.svelte';

/** How far the browser can be trusted with the games. A Safari tab loses them if left for a week. */
export type Keeping = 'safari' | 'unsure' | 'promised';

const MANY: Record<Keeping, number> = { safari: 10, unsure: 20, promised: 100 };

const KEY = 'backup-offer';
/** How many games there were at that time. To lose it costs no more than an early offer. */
const MarkSchema = v.object({ version: v.literal(1), games: Count });

export class BackupOffer {
  /** Why a backup should be offered now, or null if it should not. */
  due: Keeping | null = $state(null);
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Firefox asks the player, the first time. */
  async keeping(isSafariTab: boolean): Promise<Keeping> {
    if (isSafariTab) return 'safari';
    return (await this.#store.persist()) ? 'promised' : 'unsure';
  }

  /** Counts the games, to find whether an offer is due. */
  async check(isSafariTab: boolean): Promise<void> {
    const mark = this.#store.device.getLocal(KEY);
    const games = await this.#countGames();
    const added = games - (v.is(MarkSchema, mark) && mark.games <= games ? mark.games : 0);
    const mayBeDue = added >= MANY[isSafariTab ? 'safari' : 'unsure'];
    const keeping = mayBeDue ? await this.keeping(isSafariTab) : null;
    this.due = keeping && added >= MANY[keeping] ? keeping : null;
  }

  /** The player has taken a backup, or has answered the offer. */
  async putOff(): Promise<void> {
    this.due = null;
    const games = await this.#countGames();
    if (games > 0) this.#store.device.setLocal(KEY, { version: 1, games });
  }

  notice(sheets: Sheets): Notice | null {
    if (!this.due) return null;
    const dismiss = (): void => void this.putOff();
    const backUp = (): void => {
      dismiss();
      sheets.open('backup');
    };
    return { text: t.upkeep.offer[this.due](), buttons: [[t.upkeep.backUp(), backUp]], dismiss };
  }

  #countGames(): Promise<number> {
    return this.#store.device
      .transact((tx) => tx.count(SAVE))
      .catch(fallBackIf(isStorageFailure, 0));
  }
}
