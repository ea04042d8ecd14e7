import {
  DEFAULT_SETTINGS,
  loadSettings,
  storeSettings,
  watchSettings,
} from '$lib/storage/settings';
import type { Settings } from '$lib/storage/settings';

export type { Settings };

class SettingsStore {
  #current: Settings = $state.raw(DEFAULT_SETTINGS);

  get current(): Settings {
    return this.#current;
  }

  start(): void {
    const load = (): void => {
      this.#current = loadSettings() ?? this.#current;
    };
    load();
    watchSettings(load);
  }

  update(change: Partial<Settings>): void {
    this.#current = { ...this.#current, ...change };
    storeSettings(this.#current);
  }
}

export const settings = new SettingsStore();
