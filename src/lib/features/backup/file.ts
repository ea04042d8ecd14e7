/** The backup as text. docs/storage.md describes it. */

import * as v from 'valibot';
import { fail, ok, type Result } from '$lib/engine/result';
import { DOCUMENTS, NO_DOCUMENTS, type Documents } from '$lib/storage/documents';
import { Time, defineFormat, readFormat, type Unreadable } from '$lib/storage/format';
import { entryOf } from '$lib/storage/log';
import type { Collection, Progress } from '$lib/storage/merge';
import { readAnySave } from '$lib/storage/past-game';
import { newReset, resetsOf, type Resets } from '$lib/storage/resets';
import type { Save } from '$lib/storage/save';
import { DEFAULT_SETTINGS, readSettings, type Settings } from '$lib/storage/settings';
import { MARK, readBackupText, type TextFault } from './reader';

/** Room for about 200,000 games, and half of the longest string that a browser can hold. */
export const BACKUP_LIMIT = 250_000_000;

export type BackupFault = Unreadable | TextFault | 'too-large';

export interface Backup extends Collection, Documents {
  readonly madeAt: number;
  readonly settings: Settings;
}

interface ReadGames extends Collection {
  /** How many games could not be read. */
  readonly skipped: number;
}

export type ReadBackup = Backup & ReadGames;

/** The settings, each document and each game carry a version of their own, and are read as when they are stored. */
const EnvelopeSchema = v.looseObject({
  format: v.literal(MARK),
  madeAt: Time,
  settings: v.unknown(),
  games: v.array(v.unknown()),
  history: v.array(v.unknown()),
  /** Written unchecked by an app that could not start, so even its settings may be unreadable. */
  rescued: v.optional(v.boolean(), false),
});

type Envelope = v.InferOutput<typeof EnvelopeSchema>;

/** Version 3 left out what a reset had hidden, but for a won game that was still on its table. */
function resetsIn({ games, history }: { games: Save[]; history: Save[] }): Resets {
  const listed = new Set(history.map((save) => save?.id));
  const hidden = games.map(readAnySave).flatMap((read) => (read.ok ? [read.value] : []));
  return resetsOf(
    hidden
      .filter(({ id, win }) => win && !listed.has(id))
      .map((save) => newReset(save.variant, 1, [entryOf(save)])),
  );
}

const ENVELOPE = defineFormat({
  what: 'backup',
  version: 4,
  schema: EnvelopeSchema,
  migrations: {
    // Version 1 had the games in progress in no order.
    1: (old: { games: Save[] }) => ({
      ...old,
      games: [...old.games].sort((a, b) => a?.playedAt - b?.playedAt),
    }),
    // Version 2 had no training, which a backup may still lack.
    2: (old: object) => old,
    3: (old: { games: Save[]; history: Save[] }) => ({ ...old, resets: resetsIn(old) }),
  },
});

/** JSON with one game on each line. */
export function formatBackup(backup: Backup): string {
  const { madeAt, settings, games, history } = backup;
  const head = JSON.stringify({ format: MARK, version: ENVELOPE.version, madeAt, settings });
  const list = (saves: readonly Save[]): string =>
    `[${saves.map((save) => `\n${JSON.stringify(save)}`).join()}]`;
  const documents = DOCUMENTS.map(([name]) => `"${name}":${JSON.stringify(backup[name])},\n`);
  const rest = `${documents.join('')}"games":${list(games)},\n"history":${list(history)}`;
  return `${head.slice(0, -1)},\n${rest}}\n`;
}

/** Replays each game. A damaged one is left out, and is counted unless the backup has it whole too. */
function readGames(envelope: Envelope, onProgress?: Progress): Result<ReadGames, Unreadable> {
  const { games, history, rescued } = envelope;
  const saves: Record<keyof Collection, Save[]> = { games: [], history: [] };
  const damagedIds = new Set<unknown>();
  let done = 0;
  for (const list of ['games', 'history'] as const) {
    for (const [index, raw] of envelope[list].entries()) {
      const save = readAnySave(raw);
      if (save.ok) saves[list].push(save.value);
      else if (save.error.code === 'newer' && !rescued)
        return fail('newer', { ...save.error.params, list, game: index + 1 });
      else damagedIds.add((raw as Partial<Save> | null)?.id ?? Symbol());
      onProgress?.(++done / (games.length + history.length));
    }
  }
  for (const { id } of [...saves.games, ...saves.history]) damagedIds.delete(id);
  return ok({ ...saves, skipped: damagedIds.size });
}

function readContents(raw: unknown, onProgress?: Progress): Result<ReadBackup, Unreadable> {
  const read = readFormat(ENVELOPE, raw);
  if (!read.ok) return read;
  const envelope = read.value;
  const orElse = <T>(part: Result<T, Unreadable>, value: T): Result<T, Unreadable> =>
    part.ok || !envelope.rescued ? part : ok(value);

  const settings = orElse(readSettings(envelope.settings), DEFAULT_SETTINGS);
  if (!settings.ok) return settings;
  const documents: Record<string, object> = { ...NO_DOCUMENTS };
  for (const [name, type] of DOCUMENTS) {
    const source = { store: 'local', checked: [] } as const;
    const document = orElse(type.read(envelope[name] ?? documents[name], source), documents[name]);
    if (!document.ok) return document;
    documents[name] = document.value;
  }
  const games = readGames(envelope, onProgress);
  if (!games.ok) return games;
  const { madeAt } = envelope;
  return ok({ madeAt, settings: settings.value, ...(documents as Documents), ...games.value });
}

export function parseBackup(text: string, onProgress?: Progress): Result<ReadBackup, BackupFault> {
  return readBackupText(text, (raw) => readContents(raw, onProgress));
}

/** Reads UTF-8, or UTF-16 if a byte-order mark says so, which `Blob.text` would not. Null if the file has gone. */
function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(null);
    reader.readAsText(file);
  });
}

export async function readBackup(
  file: Blob,
  onProgress?: Progress,
): Promise<Result<ReadBackup, BackupFault>> {
  if (file.size > BACKUP_LIMIT) {
    const [size, limit] = [file.size, BACKUP_LIMIT].map((bytes) => Math.ceil(bytes / 1e6));
    return fail('too-large', { size, limit });
  }
  const text = await textOf(file);
  return text === null ? fail('enclosed') : parseBackup(text, onProgress);
}
