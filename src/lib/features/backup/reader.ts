/**
 * Reads a backup in whatever state mail, chat or an editor has left it. A wrapped line does not say
 * whether it broke at a space, so all spaces go, and those of boards and moves are put back.
 */

import { fail, type Failure, type Result } from '$lib/engine/result';
import { damaged, type Reader, type Unreadable } from '$lib/storage/format';

export type TextFault = 'empty' | 'not-a-backup' | 'cut-off' | 'enclosed' | 'several' | 'salvage';

export const MARK = 'open-castle-backup';

const FORMAT_FIELD = `"format":"${MARK}"`;

/** Spaces of every width, the signs that quote a line, and the one that marks a line cut in two. */
const FILLER = /Â\u00a0|[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069>|!]+/g;

/** What stands for the quotes around the mark, be it `'`, `\"` or the bytes of a misread `“`. */
const QUOTES_AROUND = new RegExp(`:([^\\w:,{}]{1,6})${MARK}([^\\w:,{}]{1,6})[,}]`);

function squeeze(text: string): string {
  let bare = text.replace(FILLER, '').replace(/[\u2010-\u2015\u2212]/g, '-');
  const quotes = [...new Set(QUOTES_AROUND.exec(bare)?.slice(1))];
  for (const quote of quotes.sort((a, b) => b.length - a.length))
    bare = bare.replaceAll(quote, '"');
  // The only escape in a backup is the \n of a board. Markdown adds others.
  return bare.replace(/[“”„‟«»‹›‘’‚″＂]/g, '"').replace(/\\+(n?)/g, (_, n) => n && '\\n');
}

function spaceBoard(board: string): string {
  const spaced = (line: string): string =>
    line.replace(line.startsWith('"') ? /\w-\w/g : /[\dATJQK][CDHS]|-/g, ' $&');
  return board.split('\\n').map(spaced).join('\\n');
}

/** A move has two letters. Each line of a tree starts with a number and a colon. */
function spaceMoves(lines: string): string {
  return lines.replace(/(\w+)(:?)/g, (all, step, colon) =>
    colon ? all : step.replace(/..(?=.)/g, '$& '),
  );
}

function withSpaces(json: string): string {
  return json
    .replace(/"Foundations:[^"]*/g, spaceBoard)
    .replace(/("(?:steps?|tries)":")([^"]*)/g, (_, field, lines) => field + spaceMoves(lines));
}

/** Each whole object that has the mark. No text in a backup holds a bracket, so they are counted. */
function copiesIn(squeezed: string): string[] {
  const copies: string[] = [];
  let open: number[] = [];
  let isInCopy = false;
  for (const { 0: token, index } of squeezed.matchAll(RegExp(`[[\\]{}]|${FORMAT_FIELD}`, 'g'))) {
    if (token === FORMAT_FIELD) {
      open = open.slice(-1);
      isInCopy = open.length > 0;
    } else if (token === '{' || token === '[') {
      open.push(index);
    } else {
      const start = open.pop();
      if (!isInCopy || open.length > 0) continue;
      copies.push(squeezed.slice(start, index + 1));
      isInCopy = false;
    }
  }
  return copies;
}

/** Which end of a backup is missing from a text that has no whole one, if it has any of one. */
function missingPart(squeezed: string): 'beginning' | 'end' | null {
  const mark = squeezed.indexOf(`"${MARK}`);
  if (mark >= 0) return squeezed.includes(`{"format":"${MARK}`) ? 'end' : 'beginning';
  return /"playedAt"|"history":\[/.test(squeezed) ? 'beginning' : null;
}

/** What shows a binary file, another encoding, RTF, HTML, a PDF or a saved mail. It words a refusal. */
const NOT_PLAIN = /[\0\ufffd]|^(\{\\rtf|<[!?a-z]|%PDF)|\nContent-Transfer-Encoding:/i;

/** A line that holds one game, and the punctuation that follows it. */
const GAME_LINE = /^(\{"version":.*?)((?:,|\],|\]\})\r?)$/gm;

/** A backup that has been read says how many of its games could not be. */
interface Read {
  readonly skipped: number;
}

type Reading<T> = Result<T, Unreadable | TextFault>;

function lossOf(reading: Reading<Read>): number {
  return reading.ok ? reading.value.skipped : Infinity;
}

function parseJson(text: string): { format?: unknown; madeAt?: unknown } | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function whyNone(text: string, squeezed: string): Failure<TextFault> {
  if (text.trim() === '') return fail('empty');
  if (/^\{"(local|unreadable):/.test(squeezed)) return fail('salvage');
  const part = missingPart(squeezed);
  return part ? fail('cut-off', { part }) : fail('not-a-backup');
}

function readMended<T extends Read>(text: string, read: Reader<T>): Reading<T> {
  const squeezed = squeeze(text);
  const copies = [...new Set(copiesIn(squeezed))];
  if (copies.length === 0) return whyNone(text, squeezed);

  const raws = copies.flatMap((copy) => parseJson(withSpaces(copy)) ?? []);
  const count = new Set(raws.map(({ madeAt }) => madeAt)).size;
  if (count > 1) return fail('several', { count });
  let best: Reading<T> = damaged('backup', 'json');
  for (const raw of raws) {
    const reading: Reading<T> = lossOf(best) > 0 ? read(raw) : best;
    if (lossOf(reading) <= lossOf(best)) best = reading;
  }
  return best;
}

function readAsItIs<T>(text: string, read: Reader<T>): Reading<T> | null {
  const raw = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  return raw?.format === MARK ? read(raw) : null;
}

/** The text with null for each game whose line is not JSON, so that the rest can be read. */
function withoutBrokenGames(text: string): string {
  return text.replace(GAME_LINE, (line, game, end) => (parseJson(game) ? line : `null${end}`));
}

/** `read` checks the JSON. Of the ways to read the text, the one that loses fewest games is given. */
export function readBackupText<T extends Read>(text: string, read: Reader<T>): Reading<T> {
  const asItIs = readAsItIs(text, read);
  if (asItIs && lossOf(asItIs) === 0) return asItIs;
  const mended = readMended(text, read);
  if (asItIs) return lossOf(mended) < lossOf(asItIs) ? mended : asItIs;
  if (mended.ok) return mended;
  const isSeveral = mended.error.code === 'several';
  const rest = isSeveral ? null : readAsItIs(withoutBrokenGames(text), read);
  if (rest?.ok) return rest;
  return NOT_PLAIN.test(text) ? fail('enclosed') : mended;
}
