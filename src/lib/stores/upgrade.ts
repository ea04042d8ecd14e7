import { OLD } from '../storage/old-keys';
import { upgrade as moveGamesAndLog } from '../storage/upgrade';
import type { App } from './app.svelte';

async function moveRest({ parts }: App): Promise<void> {
  const worker = await parts.storage.startWorker();
  await worker.run((jobs) => jobs.moveOldSaves()).finally(worker.stop);
}

/** Settles once the app can go on. Past games follow in a worker, or else at the next start. */
export async function upgrade(app: App): Promise<void> {
  await moveGamesAndLog(app.device, app.saved);
  const past = await app.device.transact((tx) => tx.getAll(OLD.past, 1));
  if (past.size > 0) moveRest(app).catch(() => {});
}
