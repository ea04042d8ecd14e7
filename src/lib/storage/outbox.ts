import { localKeys, setLocal } from './local';
import { isAhead } from './log';
import { readSave, type Save } from './save';
import { readLocal } from './unreadable';

const PREFIX = 'outbox:';

/** Games on their way to the log. Each also waits in localStorage, to outlast a failing database. */
export class Outbox {
  readonly #saves = new Map<string, Save>();

  get saves(): Save[] {
    return [...this.#saves.values()];
  }

  /** Takes up what an earlier visit could not deliver. */
  recover(): void {
    for (const key of localKeys(PREFIX)) {
      const save = readLocal(key, readSave);
      if (save) this.#saves.set(save.id, save);
    }
  }

  /** Keeps the furthest state of a game, whichever page put it here. */
  add(save: Save): void {
    const known = readLocal(PREFIX + save.id, readSave) ?? this.#saves.get(save.id);
    const furthest = known && isAhead(known, save) ? known : save;
    this.#saves.set(save.id, furthest);
    setLocal(PREFIX + save.id, furthest);
  }

  /** Lets go of a delivered save, unless a newer one has taken its place meanwhile. */
  remove(save: Save): void {
    if (this.#saves.get(save.id) !== save) return;
    this.#saves.delete(save.id);
    setLocal(PREFIX + save.id, undefined);
  }
}
