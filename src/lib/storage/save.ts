import * as v from 'valibot';
import { formatBoard, parseBoard } from '../engine/board-text';
import { LAST_DEAL } from '../engine/deals';
import { restoreGame, type Game } from '../engine/game';
import { VARIANTS, variantByKey } from '../engine/games';
import { formatMoves, parseMoves } from '../engine/notation';
import type { Move } from '../engine/places';
import { isWon } from '../engine/position';
import { ok, type Result } from '../engine/result';
import { Count, damaged, readFormat, type Format, type Unreadable } from './format';

const LAST_TIME = 8.64e15; // The end of what a Date can hold.

export const Time = v.pipe(Count, v.maxValue(LAST_TIME));
export const VariantKey = v.picklist(VARIANTS.map((variant) => variant.key));

const SaveSchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  variant: VariantKey,
  board: v.string(),
  steps: v.string(),
  cursor: Count,
  deal: v.nullable(v.pipe(Count, v.minValue(1), v.maxValue(LAST_DEAL))),
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  elapsedMs: Count,
  playedAt: Time,
  helped: v.boolean(),
  unwinnable: v.boolean(),
  abandoned: v.boolean(),
  win: v.nullable(v.object({ at: Time, elapsedMs: Count, moves: Count, helped: v.boolean() })),
  beforeRestart: v.nullable(v.object({ cursor: Count, elapsedMs: Count })),
  revision: Count,
  writer: v.string(),
});

/** A game as it is stored. docs/formats.md describes each field. */
export type Save = v.InferOutput<typeof SaveSchema>;

/** Which write of a variant's game in progress this is, and which page made it. */
export type Stamp = Pick<Save, 'revision' | 'writer'>;

/** A game as it is played, with all that is recorded about it. */
export type Sitting = Readonly<
  { game: Game } & Omit<
    Save,
    'version' | 'variant' | 'board' | 'steps' | 'cursor' | 'abandoned' | keyof Stamp
  >
>;

const SAVE: Format<Save> = { name: 'A saved game', version: 1, schema: SaveSchema, migrations: {} };

/** A save that has been replayed, with the game that it holds. */
export interface Loaded {
  readonly save: Save;
  readonly sitting: Sitting;
}

export function toSave({ game, ...details }: Sitting, { revision, writer }: Stamp): Save {
  return {
    version: 1,
    ...details,
    variant: game.variant.key,
    board: formatBoard(game.positions[0]),
    steps: game.steps.map(formatMoves).join(','),
    cursor: game.cursor,
    abandoned: false,
    revision,
    writer,
  };
}

/** Checks a save's shape alone, which is enough to compare stamps. */
export function readSave(raw: unknown): Result<Save, Unreadable> {
  return readFormat(SAVE, raw);
}

function replaySave(save: Save): Result<Game> {
  const variant = variantByKey(save.variant)!;
  const start = parseBoard(variant, save.board);
  if (!start.ok) return start;
  const steps: Move[][] = [];
  for (const text of save.steps ? save.steps.split(',') : []) {
    const step = parseMoves(text);
    if (!step.ok) return step;
    if (step.value.length === 0) return damaged('A step', 'it has no move');
    steps.push(step.value);
  }
  return restoreGame(variant, start.value, steps, save.cursor);
}

/** Replays a save, and takes it only if all of it is legal. */
export function loadSave(raw: unknown): Result<Loaded, Unreadable> {
  const read = readSave(raw);
  if (!read.ok) return read;
  const save = read.value;
  const game = replaySave(save);
  if (!game.ok) return damaged(SAVE.name, game.error.message.replace(/\.$/, ''));
  const { id, deal, daily, elapsedMs, playedAt, helped, unwinnable, win, beforeRestart } = save;
  const details = { id, deal, daily, elapsedMs, playedAt, helped, unwinnable, win, beforeRestart };
  return ok({ save, sitting: { game: game.value, ...details } });
}

/** Whether replacing the game would lose something: moves of an unwon game, or a pasted board. */
export function isUnfinished({ game, deal, win }: Sitting): boolean {
  return !win && (game.steps.length > 0 || (deal === null && !isWon(game.positions[0])));
}

/** Whether to start this game is to give up the last. A daily deal or a board is only a detour. */
export function isNewDeal({ game, deal, daily }: Sitting): boolean {
  return deal !== null && daily === null && game.steps.length === 0;
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
