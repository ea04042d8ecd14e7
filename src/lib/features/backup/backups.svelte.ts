import { localDate } from '$lib/book/dates';
import { variantByKey } from '$lib/engine/games';
import { fail, type Fault, type Result } from '$lib/engine/result';
import { proxy, type BackupWorker, type RemoteJobs } from './client';
import type { JobFault, Offer, Packed } from './jobs';
import type { Progress } from '$lib/storage/merge';
import { isUnderWay } from '$lib/storage/save';
import type { Documents } from '$lib/storage/documents';
import { fallBackIf, isNotLoaded } from '$lib/errors';
import type { Clock } from '$lib/clock';
import type { Games } from '$lib/features/play/games';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import type { Store } from '$lib/storage/store';
import type { Table } from '$lib/table/table.svelte';

/** Text that the player can take away. */
export interface TextFile {
  /** Without an extension. */
  readonly name: string;
  readonly text: Blob;
}

export type Packing =
  | { readonly stage: 'packing'; readonly share: number }
  | { readonly stage: 'failed' }
  | ({ readonly stage: 'ready'; readonly unfinished: number } & Packed & TextFile);

export type Restoring =
  | { readonly stage: 'choosing'; readonly fault?: Fault<JobFault> }
  | { readonly stage: 'reading' | 'writing'; readonly share: number }
  | { readonly stage: 'offered' | 'done'; readonly offer: Offer };

/** The notices that are shown only once. */
const FIRST_TIMES = ['helpExplained', 'installOfferSeen', 'tutorialSeen'] as const;

interface Needs {
  readonly table: Table;
  readonly games: Games;
  readonly store: Store;
  readonly settings: SettingsStore;
  /** The documents that the page holds, which may be ahead of the database. */
  readonly documents: () => Promise<Partial<Documents>>;
  readonly clock: Clock;
  readonly startWorker: () => Promise<BackupWorker>;
}

/** Makes and restores backups. A restore that is being written goes on after `close`. */
export class Backups {
  packing: Packing = $state.raw({ stage: 'packing', share: 0 });
  restoring: Restoring = $state.raw({ stage: 'choosing' });
  /** Whatever was moved aside as unreadable. */
  salvage: TextFile | null = $state.raw(null);

  readonly #needs: Needs;
  #packer: Promise<BackupWorker> | null = null;
  #reader: Promise<BackupWorker> | null = null;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Packs ahead of the tap, as browsers share and copy only in direct answer to one. */
  async pack(): Promise<void> {
    const { store, settings, documents, clock, startWorker } = this.#needs;
    const { saved, device, saving } = store;
    stop(this.#packer);
    const packer = (this.#packer = startWorker());
    const onProgress: Progress = (share) => {
      if (this.packing.stage === 'packing') this.packing = { stage: 'packing', share };
    };
    this.packing = { stage: 'packing', share: 0 };
    if (saving) await saved.refresh();
    const inHand = await documents();
    const { inProgress: games, held } = saved;
    const contents = { madeAt: clock.now(), settings: settings.current, games, ...inHand };
    const packed = await inWorker(
      packer,
      (jobs) => jobs.pack(contents, held, proxy(onProgress)),
      () => packer === this.#packer && (this.packing = { stage: 'failed' }),
    ).finally(() => stop(packer));
    if (!packed || packer !== this.#packer) return;
    const name = `open-castle-${localDate(contents.madeAt)}`;
    const unfinished = games.filter(isUnderWay).length;
    this.packing = { stage: 'ready', name, unfinished, ...packed };

    const local = device.unreadableLocalKeys().map((key) => [`local:${key}`, device.getLocal(key)]);
    const data = { ...Object.fromEntries(local), ...packed.unreadable };
    const text = new Blob([JSON.stringify(data, null, 1)], { type: 'text/plain' });
    this.salvage = Object.keys(data).length > 0 ? { name: 'open-castle-unreadable', text } : null;
  }

  close(): void {
    stop(this.#packer);
    this.#packer = null;
    this.cancel();
  }

  /** Checks a backup and finds what it would bring. */
  async examine(file: Blob): Promise<void> {
    stop(this.#reader);
    this.#reader = this.#needs.startWorker();
    const offer = await this.#run('reading', (jobs, onProgress) => jobs.examine(file, onProgress));
    if (offer) this.restoring = { stage: 'offered', offer };
  }

  cancel(): void {
    if (this.restoring.stage === 'writing') return;
    stop(this.#reader);
    this.#reader = null;
    this.restoring = { stage: 'choosing' };
  }

  /** Restores the backup that is on offer, and says whether it could. */
  async restore(withSettings: boolean): Promise<boolean> {
    if (this.restoring.stage !== 'offered') return false;
    const { table, games, store, settings } = this.#needs;
    const shown = store.saved.lastVariant;
    const playing = shown && store.saved.current(shown.key);
    const offer = await this.#run('writing', (jobs, onProgress) => jobs.restore(onProgress));
    if (!offer) return false;
    stop(this.#reader);

    // What this device has already shown its player stays shown.
    const seen = FIRST_TIMES.filter((name) => settings.current[name]).map((name) => [name, true]);
    if (withSettings) settings.update({ ...offer.settings, ...Object.fromEntries(seen) });
    await store.saved.refresh();
    store.announce();
    store.changedElsewhere.send();
    const last = offer.toTable.find(({ id }) => id === offer.last?.id);
    const isBusy = playing !== undefined && isUnderWay(playing);
    if (table.mode?.kind !== 'puzzle')
      await games.openGame(last && !isBusy ? variantByKey(last.variant) : shown);
    this.restoring = { stage: 'done', offer };
    if (this.#packer) await this.pack();
    return true;
  }

  async #run(
    stage: 'reading' | 'writing',
    job: (jobs: RemoteJobs, onProgress: Progress) => Promise<Result<Offer, JobFault>>,
  ): Promise<Offer | null> {
    const reader = this.#reader;
    const onProgress: Progress = (share) => {
      if (this.restoring.stage === stage) this.restoring = { stage, share };
    };
    this.restoring = { stage, share: 0 };
    await this.#needs.store.saved.flush();
    const onFailed = (): void => {
      if (reader === this.#reader)
        this.restoring = { stage: 'choosing', fault: fail('failed').error };
    };
    const result =
      reader && (await inWorker(reader, (jobs) => job(jobs, proxy(onProgress)), onFailed));
    if (!result || reader !== this.#reader) return null;
    if (result.ok) return result.value;
    stop(reader);
    this.restoring = { stage: 'choosing', fault: result.error };
    return null;
  }
}

/** Null if the worker did not load. A bug goes on to the app's handler, after the sheet has been told. */
async function inWorker<T>(
  worker: Promise<BackupWorker>,
  job: (jobs: RemoteJobs) => Promise<T>,
  onFailed: () => void,
): Promise<T | null> {
  try {
    return await (await worker).run(job);
  } catch (error) {
    onFailed();
    if (isNotLoaded(error)) return null;
    throw error;
  }
}

function stop(worker: Promise<BackupWorker> | null): void {
  void worker?.then(({ stop }) => stop(), fallBackIf(isNotLoaded));
}
