import { localDate } from '$lib/book/dates';
import { Device } from '$lib/storage/device';
import { StoredDocument } from '$lib/storage/document';
import { DOCUMENTS } from '$lib/storage/documents';
import { openDatabase } from '$lib/storage/indexed-db';
import { SavedGames } from '$lib/storage/saved-games';
import { DEFAULT_SETTINGS, SETTINGS, settingsIn } from '$lib/storage/settings';
import { moveGamesAndLog } from '$lib/storage/upgrade';
import type { TextFile } from './backups.svelte';
import { proxy, startBackupWorker } from './client';
import type { Packed } from './jobs';

const ignore = (): void => {};

/** Makes a backup from storage alone, for when the app's own state could not be built. */
export async function packFromStorage(): Promise<Packed & TextFile> {
  const device = new Device({ database: openDatabase(), local: () => localStorage });
  const clock = { now: Date.now, after: () => ignore, afterPaint: ignore };
  const saver = { device, clock, announce: ignore, report: ignore };
  const settings = new StoredDocument(saver, SETTINGS);
  const documents = DOCUMENTS.map(([, type]) => new StoredDocument(saver, type));
  const saved: SavedGames = new SavedGames(saver, {
    onNews: ignore,
    onErased: ignore,
    upgrade: () => moveGamesAndLog(device, saved),
  });
  await Promise.all([settings, saved, ...documents].map((part) => part.refresh()));

  const contents = {
    madeAt: clock.now(),
    settings: settings.value ? settingsIn(settings.value) : DEFAULT_SETTINGS,
    ...Object.fromEntries(
      documents.flatMap(({ value }, index) => (value ? [[DOCUMENTS[index][0], value]] : [])),
    ),
    games: saved.inProgress,
  };
  const { run, stop } = startBackupWorker();
  const packed = await run((jobs) => jobs.pack(contents, saved.held, proxy(ignore))).finally(stop);
  return { ...packed, name: `open-castle-${localDate(contents.madeAt)}` };
}
