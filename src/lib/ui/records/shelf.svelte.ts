import type { Variant } from '$lib/engine/games';
import { readRecords, recall, type Records } from '$lib/stores/records';
import type { Entry } from '$lib/stores/statistics';
import type { Sitting } from '$lib/stores/table.svelte';
import { sheets } from '../sheets/sheets.svelte';

/** The records that a sheet shows. Make one as the component is set up. */
export class Shelf {
  /** Null until the first reading has come. */
  records: readonly Records[] | null = $state.raw(null);
  #lost: boolean = $state(false);
  #readings: number = $state(0);

  constructor(variants: () => readonly Variant[]) {
    $effect(() => {
      let wanted = true;
      void this.#readings;
      void Promise.all(variants().map(readRecords)).then((records) => {
        if (wanted) this.records = records;
      });
      return () => (wanted = false);
    });
    // The player may have won a game in another window meanwhile.
    $effect(() => {
      const refresh = (): void => void (document.hidden || this.refresh());
      document.addEventListener('visibilitychange', refresh);
      return () => document.removeEventListener('visibilitychange', refresh);
    });
  }

  get fault(): string | null {
    if (this.records?.some((records) => !records.whole)) {
      return 'This browser’s storage is not working, so games may be missing here.';
    }
    return this.#lost ? 'That game could not be read.' : null;
  }

  refresh(): void {
    this.#readings++;
  }

  /** Leaves the sheets, to do something with the whole game behind an entry. */
  async take(entry: Entry, use: (sitting: Sitting) => unknown): Promise<void> {
    const sitting = await recall(entry);
    this.#lost = sitting === null;
    if (!sitting) return this.refresh();
    sheets.close();
    use(sitting);
  }
}
