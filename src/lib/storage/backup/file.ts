/** The backup as text. docs/formats.md describes it. */

import * as v from 'valibot';
import { fail, ok, type Result } from '../../engine/result';
import { damaged, readFormat, type Format, type Unreadable } from '../format';
import { Time, loadSave, type Save } from '../save';
import { readSettings, type Settings } from '../settings';

const MARK = 'open-castle-backup';
const NAME = 'This backup';

/** Room for about 300,000 games, and half of the longest string that a browser can hold. */
export const BACKUP_LIMIT = 250_000_000;

export type BackupFault = Unreadable | 'too-large' | 'empty' | 'not-a-backup' | 'cut-off';

export interface Backup {
  readonly madeAt: number;
  readonly settings: Settings;
  /** The game on the table of each variant that has one. */
  readonly games: readonly Save[];
  /** Won and set-aside games. */
  readonly history: readonly Save[];
}

/** Told how far some long work has come, from 0 to 1. */
export type Progress = (share: number) => void;

/** The settings and each game carry a version of their own, and are read as when they are stored. */
const EnvelopeSchema = v.object({
  format: v.literal(MARK),
  version: v.literal(1),
  madeAt: Time,
  settings: v.unknown(),
  games: v.array(v.unknown()),
  history: v.array(v.unknown()),
});

const ENVELOPE: Format<v.InferOutput<typeof EnvelopeSchema>> = {
  name: NAME,
  version: 1,
  schema: EnvelopeSchema,
  migrations: {},
};

/** JSON with one game on each line. */
export function formatBackup({ madeAt, settings, games, history }: Backup): string {
  const head = JSON.stringify({ format: MARK, version: ENVELOPE.version, madeAt, settings });
  const list = (saves: readonly Save[]): string =>
    `[${saves.map((save) => `\n${JSON.stringify(save)}`).join()}]`;
  return `${head.slice(0, -1)},\n"games":${list(games)},\n"history":${list(history)}}\n`;
}

/** Mends what mail and notes apps do to text: wrapped lines, other spaces and curled quotes. */
function untangle(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[^\S ]+/g, ' ')
    .replace(/[“”„]/g, '"');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** No text in a backup holds a bracket, so counting them is enough to tell that its end is gone. */
function lacksEnd(text: string): boolean {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '{' || letter === '[') depth++;
    else if (letter === '}' || letter === ']') depth--;
  }
  return depth > 0;
}

/** Whether a text without the mark of a backup still ends as one does. */
function lacksBeginning(text: string): boolean {
  return /"writer":\s*"\w*"\s*}\s*]\s*}\s*$/.test(text.slice(-200));
}

function cutOff(part: string): Result<never, BackupFault> {
  return fail('cut-off', `This backup is cut off: its ${part} is missing. Copy or send it again.`);
}

/** The JSON in a text, which may have a message around it. */
function findJson(text: string): Result<unknown, BackupFault> {
  if (text.trim() === '') return fail('empty', 'It is empty.');
  if (!text.includes(MARK)) {
    if (lacksBeginning(text)) return cutOff('beginning');
    return fail('not-a-backup', 'It is not a backup of Open Castle.');
  }
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const raw = parseJson(json) ?? parseJson(untangle(json));
  if (raw !== undefined) return ok(raw);
  return lacksEnd(text) ? cutOff('end') : damaged(NAME, 'it is not valid JSON');
}

/** Replays each game, so that a backup is taken only if all of it can be played. */
function readGames(
  list: string,
  raws: readonly unknown[],
  onProgress?: Progress,
): Result<Save[], Unreadable> {
  const saves: Save[] = [];
  for (const raw of raws) {
    const loaded = loadSave(raw);
    if (!loaded.ok) {
      return fail(
        loaded.error.code,
        `Game ${saves.length + 1} of ${list}: ${loaded.error.message}`,
      );
    }
    saves.push(loaded.value.save);
    onProgress?.(saves.length / raws.length);
  }
  return ok(saves);
}

export function parseBackup(text: string, onProgress?: Progress): Result<Backup, BackupFault> {
  const json = findJson(text);
  if (!json.ok) return json;
  const envelope = readFormat(ENVELOPE, json.value);
  if (!envelope.ok) return envelope;
  const { madeAt } = envelope.value;

  const settings = readSettings(envelope.value.settings);
  if (!settings.ok) return settings;
  const games = readGames('its games in progress', envelope.value.games);
  if (!games.ok) return games;
  if (new Set(games.value.map((save) => save.variant)).size < games.value.length) {
    return damaged(NAME, 'it has two games in progress for one table');
  }
  const history = readGames('its history', envelope.value.history, onProgress);
  if (!history.ok) return history;
  const all = [...games.value, ...history.value];
  const variants = new Map(all.map(({ id, variant }) => [id, variant]));
  if (all.some(({ id, variant }) => variants.get(id) !== variant)) {
    return damaged(NAME, 'two different games have the same id');
  }
  return ok({ madeAt, settings: settings.value, games: games.value, history: history.value });
}

/** Windows' editors may save as UTF-16, and then say so in the first two bytes. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export async function readBackup(
  file: Blob,
  onProgress?: Progress,
): Promise<Result<Backup, BackupFault>> {
  if (file.size > BACKUP_LIMIT) {
    const [size, limit] = [file.size, BACKUP_LIMIT].map((bytes) => Math.ceil(bytes / 1e6));
    return fail('too-large', `It is too large: ${size} MB, and a backup is at most ${limit} MB.`);
  }
  return parseBackup(decode(new Uint8Array(await file.arrayBuffer())), onProgress);
}
