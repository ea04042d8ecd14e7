import { StoredDocument } from '$lib/storage/document';
import type { Saver } from '$lib/storage/saver';
import { NO_TRAINING, TRAINING, joinTraining, type Training } from '$lib/storage/training';

/** The player's training, kept the same as what is stored. */
export class Progress {
  current: Training = $state.raw(NO_TRAINING);
  /** False while the database is failing, so that earlier training may be missing. */
  isWhole: boolean = $state(true);
  readonly #document: StoredDocument<Training>;

  constructor(saver: Saver) {
    this.#document = new StoredDocument(saver, TRAINING, {
      onChange: (training) => (this.current = training),
      onWorking: (isWorking) => (this.isWhole = isWorking),
    });
  }

  /** Takes up what is stored. It does not wait for a database that is known to be failing. */
  async refresh(): Promise<void> {
    const refreshing = this.#document.refresh();
    if (this.isWhole) await refreshing;
  }

  /** It is in localStorage on return, and so outlasts a kill. */
  record(news: Partial<Training>): void {
    this.#document.write(joinTraining(NO_TRAINING, news));
  }
}
