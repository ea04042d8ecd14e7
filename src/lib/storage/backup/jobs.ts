/** The work on a backup. It can take many seconds, so it is done in a worker. */

import { fail, ok, type Result } from '../../engine/result';
import type { Save } from '../save';
import type { Settings } from '../settings';
import { gatherHistory, rehearse, restore, type Gathered } from './archive';
import { formatBackup, readBackup, type Backup, type BackupFault, type Progress } from './file';
import type { Merge } from './merge';

export interface Packed extends Omit<Gathered, 'history'> {
  readonly text: Blob;
  /** How many games of the log it holds. */
  readonly past: number;
}

/** What a backup brings, without the bulk of its history. */
export interface Offer extends Pick<Merge, 'toTable' | 'displaced'> {
  readonly madeAt: number;
  readonly settings: Settings;
  readonly won: number;
  readonly setAside: number;
  /** Games of its history that are here already. */
  readonly known: number;
}

export type JobFault = BackupFault | 'storage' | 'failed';

function offerOf({ madeAt, settings, history }: Backup, changes: Merge): Offer {
  const { toTable, toLog, displaced } = changes;
  const won = toLog.filter((save) => save.win).length;
  const brought = new Set([...toLog, ...toTable].map((save) => save.id));
  const known = history.filter((save) => !brought.has(save.id)).length;
  const setAside = toLog.length - won - displaced.length;
  return { madeAt, settings, toTable, displaced, won, setAside, known };
}

export function createJobs(onProgress: Progress): Jobs {
  let examined: Backup;
  const offer = (merging: Promise<Merge>): Promise<Result<Offer, JobFault>> =>
    merging.then(
      (changes) => ok(offerOf(examined, changes)),
      () => fail('storage', 'This browser’s storage is full or not working.'),
    );

  return {
    async pack({ waiting, ...contents }) {
      const { history, ...state } = await gatherHistory(waiting, onProgress);
      const text = new Blob([formatBackup({ ...contents, history })], { type: 'text/plain' });
      return ok({ ...state, text, past: history.length });
    },
    async examine({ file, copies }) {
      const read = await readBackup(file, onProgress);
      if (!read.ok) return read;
      examined = read.value;
      return offer(rehearse(examined, copies));
    },
    restore: ({ copies }) => offer(restore(examined, copies, onProgress)),
  };
}

type Job<Input, Output> = (input: Input) => Promise<Result<Output, JobFault>>;

export interface Jobs {
  pack: Job<Omit<Backup, 'history'> & { waiting: readonly Save[] }, Packed>;
  examine: Job<{ file: Blob; copies: readonly Save[] }, Offer>;
  /** Restores the backup that was examined last. */
  restore: Job<{ copies: readonly Save[] }, Offer>;
}
