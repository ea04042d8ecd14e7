import { StoredDocument, type DocumentType } from '$lib/storage/document';
import type { Store } from '$lib/storage/store';

/** How far the player has come, in training or in the course, kept the same as what is stored. */
export class Progress<Kept extends object> {
  current: Kept;
  /** False while the database is failing, so that earlier progress may be missing. */
  isWhole: boolean = $state(true);
  /** What it records is in localStorage on return, and so outlasts a kill. */
  readonly record: (news: Partial<Kept>) => void;
  readonly #document: StoredDocument<Kept>;

  constructor(store: Store, type: DocumentType<Kept>, none: Kept) {
    this.current = $state.raw(none);
    this.#document = new StoredDocument(store, type, {
      onChange: (kept) => (this.current = kept),
      onWorking: (isWorking) => (this.isWhole = isWorking),
    });
    this.record = (news) => this.#document.write(type.join(none, { ...none, ...news }));
    store.changedElsewhere.listen(() => void this.refresh());
  }

  /** Takes up what is stored. It does not wait for a database that is known to be failing. */
  async refresh(): Promise<void> {
    const refreshing = this.#document.refresh();
    if (this.isWhole) await refreshing;
  }
}
