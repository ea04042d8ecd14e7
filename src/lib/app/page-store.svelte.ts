import { SettingsStore } from '$lib/features/settings/settings.svelte';
import { Signal } from '$lib/signal';
import { Device } from '$lib/storage/device';
import { SavedGames } from '$lib/storage/saved-games';
import type { Writer } from '$lib/storage/saver';
import type { Store } from '$lib/storage/store';
import type { Messages } from '$lib/ui/messages.svelte';
import type { Parts } from './parts';

/** This page's copy of the games and the settings, on the device's two stores. */
export class PageStore implements Store {
  readonly gamesChanged = new Signal();
  readonly changedElsewhere = new Signal();
  readonly announce: () => void;
  readonly persist: Store['persist'];
  readonly device: Device;
  readonly clock: Store['clock'];
  readonly settings: SettingsStore;
  readonly saved: SavedGames;
  saving: boolean = $state(true);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `saving` is what screens follow.
  readonly #failing = new Set<Writer>();

  constructor({ storage, clock }: Parts, messages: Messages) {
    this.announce = storage.connect(() => this.refresh().then(() => this.changedElsewhere.send()));
    this.persist = storage.persist;
    this.clock = clock;
    this.device = new Device(storage, (fault) => (messages.lostData = fault));
    this.settings = new SettingsStore(this);
    this.saved = new SavedGames(this, {
      onNews: () => this.gamesChanged.send(),
      onErased: () => (messages.lostData = 'erased'),
      upgrade: async () => {
        await (await import('./upgrade')).upgrade(this, storage);
        await this.settings.refresh();
      },
    });
  }

  report(writer: Writer, isWorking: boolean): void {
    if (isWorking) this.#failing.delete(writer);
    else this.#failing.add(writer);
    this.saving = this.#failing.size === 0;
  }

  refresh(): Promise<unknown> {
    return Promise.all([this.settings.refresh(), this.saved.refresh()]);
  }
}
