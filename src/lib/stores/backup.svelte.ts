import { localDate } from '$lib/book/dates';
import { VARIANTS } from '$lib/engine/games';
import { BackupClient } from '$lib/storage/backup/client';
import type { Offer, Packed } from '$lib/storage/backup/jobs';
import { readPastGame } from '$lib/storage/history';
import { PAST } from '$lib/storage/log';
import { isUnfinished, loadSave, toSave, type Save } from '$lib/storage/save';
import { SLOT } from '$lib/storage/slots';
import { readLocal, unreadableData } from '$lib/storage/unreadable';
import { messages } from './messages.svelte';
import { settings, type Settings } from './settings.svelte';
import { table } from './table.svelte';

export type { Offer };

/** Text that the player can take away. */
export interface Parcel {
  /** Without an extension. */
  readonly name: string;
  readonly text: Blob;
}

export type Packing =
  | { readonly stage: 'packing'; readonly share: number }
  | { readonly stage: 'failed'; readonly message: string }
  | ({ readonly stage: 'ready'; readonly unfinished: number } & Packed & Parcel);

export type Restoring =
  | { readonly stage: 'choosing'; readonly fault?: string }
  | { readonly stage: 'reading' | 'writing'; readonly share: number }
  | { readonly stage: 'offered' | 'done'; readonly offer: Offer };

function secondCopies(): Save[] {
  return VARIANTS.flatMap(({ key }) => readLocal(SLOT + key, loadSave)?.save ?? []);
}

/** Makes and restores backups. A restore that is being written goes on if its sheet is closed. */
class Backups {
  packing: Packing = $state.raw({ stage: 'packing', share: 0 });
  restoring: Restoring = $state.raw({ stage: 'choosing' });
  /** Whatever was moved aside as unreadable. */
  salvage: Parcel | null = $state.raw(null);

  readonly #reader = new BackupClient();
  #packer: BackupClient | null = null;

  /** Packs ahead of the tap, as browsers share and copy only in direct answer to one. */
  async open(): Promise<void> {
    this.#packer?.stop();
    const packer = (this.#packer = new BackupClient());
    this.packing = { stage: 'packing', share: 0 };
    const tables = await Promise.all(VARIANTS.map((variant) => table.inProgress(variant)));
    if (packer !== this.#packer) return;

    const sittings = tables.flatMap(({ sitting }) => sitting ?? []);
    const contents = {
      madeAt: Date.now(),
      settings: settings.current,
      games: sittings.map((sitting) => toSave(sitting, { revision: 0, writer: '' })),
      waiting: table.vault.outbox.saves,
    };
    void this.#gatherSalvage();
    const packed = await packer.run('pack', contents, (share) => {
      this.packing = { stage: 'packing', share };
    });
    packer.stop();
    if (!packed.ok) return void (this.packing = { stage: 'failed', message: packed.error.message });

    const name = `open-castle-${localDate(new Date(contents.madeAt))}`;
    const unfinished = sittings.filter(isUnfinished).length;
    this.packing = { stage: 'ready', name, unfinished, ...packed.value };
    // Reading a damaged game moves it aside, where it can be exported.
    for (const key of packed.value.unreadable) {
      await readPastGame(table.vault.outbox, key.slice(PAST.length));
    }
    if (packed.value.unreadable.length > 0) await this.#gatherSalvage();
  }

  close(): void {
    this.#packer?.stop();
    this.#packer = null;
    this.packing = { stage: 'packing', share: 0 };
    this.cancel();
  }

  /** Checks a backup and finds what it would bring. `source` names it in a refusal. */
  async examine(file: Blob, source: string): Promise<void> {
    this.restoring = { stage: 'reading', share: 0 };
    const read = await this.#reader.run('examine', { file, copies: secondCopies() }, (share) => {
      this.restoring = { stage: 'reading', share };
    });
    if (read.ok) this.restoring = { stage: 'offered', offer: read.value };
    else this.#refuse(`${source} was not restored. ${read.error.message}`);
  }

  cancel(): void {
    if (this.restoring.stage === 'writing') return;
    this.#reader.stop();
    this.restoring = { stage: 'choosing' };
  }

  /** Restores the backup that is on offer. */
  async restore(withSettings: boolean): Promise<void> {
    this.restoring = { stage: 'writing', share: 0 };
    await table.vault.flush();
    const written = await this.#reader.run('restore', { copies: secondCopies() }, (share) => {
      this.restoring = { stage: 'writing', share };
    });
    if (!written.ok) return this.#refuse(`The backup was not restored. ${written.error.message}`);

    this.#reader.stop();
    if (withSettings) settings.update(portable(written.value.settings));
    await table.vault.announce();
    messages.remark = 'The backup is restored.';
    this.restoring = { stage: 'done', offer: written.value };
    if (this.#packer) await this.open();
    else this.cancel();
  }

  #refuse(reason: string): void {
    const fault = `${reason} Nothing has changed.`;
    this.#reader.stop();
    this.restoring = { stage: 'choosing', fault };
    if (!this.#packer) messages.fault = fault;
  }

  async #gatherSalvage(): Promise<void> {
    const data = await unreadableData();
    const text = new Blob([JSON.stringify(data, null, 1)], { type: 'text/plain' });
    this.salvage = Object.keys(data).length > 0 ? { name: 'open-castle-unreadable', text } : null;
  }
}

/** A backup's settings, but for what this device has already shown its player. */
function portable(theirs: Settings): Settings {
  const { tutorialSeen, installOfferSeen } = settings.current;
  return { ...theirs, tutorialSeen: tutorialSeen || theirs.tutorialSeen, installOfferSeen };
}

export const backups = new Backups();
