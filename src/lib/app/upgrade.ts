import { fallBackIf, isNotLoaded } from '$lib/errors';
import { OLD_SAVES, hasKeys } from '$lib/storage/old-keys';
import { recover } from '$lib/storage/recover';
import type { Store } from '$lib/storage/store';
import { moveGamesAndLog } from '$lib/storage/upgrade';
import type { Parts } from './parts';

async function movePastGames(storage: Parts['storage']): Promise<void> {
  const worker = await storage.startWorker();
  await worker.run((jobs) => jobs.moveOldSaves()).finally(worker.stop);
}

/** Settles once the app can go on. Past games follow in a worker, or else at the next start. */
export async function upgrade({ device, saved }: Store, storage: Parts['storage']): Promise<void> {
  await moveGamesAndLog(device, saved);
  await recover(device);
  const hasPastGames = await device.transact((tx) => hasKeys(tx, OLD_SAVES));
  if (hasPastGames) void movePastGames(storage).catch(fallBackIf(isNotLoaded));
}
