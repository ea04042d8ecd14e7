/** Reads lists of moves, as the app, people and Freecell Solver write them. It checks only their form. */

import { CELLS, PILES, isMove, type Move } from '../engine/places';
import { fail, ok, type Result } from '../engine/result';
import type { MovesFault } from './faults';

export const MOST_MOVES = 100_000;
export const TOO_MANY_MOVES = fail('too-many-moves', { most: MOST_MOVES });
/** In characters: the longest list, in Freecell Solver's long form. */
export const LONGEST_LIST = MOST_MOVES * 80;

export interface WrittenMove {
  readonly move: Move;
  /** How many cards it carries, if the text says. */
  readonly count?: number;
  readonly text: string;
}

/** What parts one move from the next, in typed text, a spreadsheet or JSON. */
const WORD = /[^\s,;|/+"'“”‘’[\]{}`]+/g;
/** Hyphens and arrows may join two places or two moves, so they neither part nor count. */
const IGNORED = /[\p{Cf}\p{Dash}>→]/gu;

const PLACE = '(stack|freecell)\\s+(\\d+)';
const LONG_MOVE = `move\\s+(?:a|(\\d+))\\s+cards?\\s+from\\s+${PLACE}\\s+to\\s+(?:${PLACE}|the\\s+foundations)\\b\\.?`;
const LONG_FORM =
  /\bfrom\s+(?:stack|freecell)\s+\d|\bmove\s+(?:a|\d+)\s+cards?\s+from\s+(?:st|fr)/i;
/** A move in the long form, a line that only starts as one does, or a word. */
const TOKEN = new RegExp(`${LONG_MOVE}|move .*|${WORD.source}`, 'gi');

export function formatMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}

/** Freecell Solver counts piles and cells from 0. */
function longMove([text, count = '1', ...places]: string[]): WrittenMove | null {
  const place = (kind?: string, index?: string): string =>
    kind ? (/^s/i.test(kind) ? PILES : CELLS)[Number(index)] : 'h';
  const move = `${place(places[0], places[1])}${place(places[2], places[3])}`;
  return isMove(move) ? { move, count: Number(count), text: text.replace(/\s+/g, ' ') } : null;
}

/** `37`, or `37v3` with the number of cards in hexadecimal. */
function shortMove(text: string): WrittenMove | null {
  const [, move, count] = /^(..)(?:v([1-9a-f]))?$/.exec(text.toLowerCase()) ?? [];
  if (!isMove(move ?? '')) return null;
  return { move: move as Move, count: count ? parseInt(count, 16) : undefined, text };
}

/** Cuts a word into moves, after any number that it has in the list: `2.8353`. */
function piecesOf(written: string, number: number): string[] {
  const label = String(number);
  const isNumbered = written.startsWith(label) && /^[.):]/.test(written.slice(label.length));
  const word = written.slice(isNumbered ? label.length + 1 : 0).replace(/\.$/, '');
  // Three letters are one move mistyped, and not a move and a half. A word is named whole.
  return word.length === 3 || (!/\d|^[a-dh]+$/i.test(word) && word !== '')
    ? [word]
    : (word.match(/..?(?:v.?)?/gi) ?? []);
}

function parseWritten(text: string): Result<WrittenMove[], MovesFault> {
  const moves: WrittenMove[] = [];
  for (const token of text.normalize('NFKC').replace(IGNORED, '').matchAll(TOKEN)) {
    const isLong = /^move\s/i.test(token[0]);
    for (const piece of isLong ? [token[0]] : piecesOf(token[0], moves.length + 1)) {
      if (moves.length === MOST_MOVES) return TOO_MANY_MOVES;
      const move = isLong ? longMove(token) : shortMove(piece);
      if (!move) return fail('notation', { number: moves.length + 1, text: piece });
      moves.push(move);
    }
  }
  return ok(moves);
}

/** Single moves in any letter case, with or without separators, and numbered (`1. 83 2. 53`) or not. */
export function parseMoves(text: string): Result<Move[], MovesFault> {
  const read = parseWritten(text);
  if (!read.ok) return read;
  const run = read.value.findIndex(({ count = 1 }) => count !== 1);
  if (run >= 0) return fail('notation', { number: run + 1, text: read.value[run].text });
  return ok(read.value.map(({ move }) => move));
}

export const MOVES_LABEL = /\b(?:moves?|solution)["']?[ \t]{0,9}[:=]|^[\s"]{0,9}moves"?[,;\t]/i;
/** No card is written as these are. */
const PLAINLY_A_MOVE = /^(?:[1-8][1-8ab]|[ab][1-8])(?:v.|[1-8a-d][1-8a-dh])*\.?$/;
const PLAINLY_A_CARD = /^(?:(?:10|[9tjqk])[cdhs]|[2-8a]s)$|[♣♦♥♠]/;
const LONGEST_SAMPLE = 200;

function wordsOf(line: string): string[] {
  const sample = line.slice(0, LONGEST_SAMPLE).normalize('NFKC').toLowerCase();
  const bare = sample.replace(/\d+ (?:moves|cards)/g, 'some').replace(IGNORED, '');
  return bare.match(WORD) ?? [];
}

/** Whether the line has moves that could be nothing else, wherever in it they stand. */
export function hasMoves(line: string): boolean {
  const areMoves = wordsOf(line).map((word) => PLAINLY_A_MOVE.test(word));
  return LONG_FORM.test(line) || areMoves.some((isOne, at) => isOne && areMoves[at + 1]);
}

/** Whether the line is meant as moves, even if they are garbled. Words and piles of cards are not. */
export function isMoveLine(line: string): boolean {
  if (MOVES_LABEL.test(line) || hasMoves(line)) return true;
  if (/^\s*:/.test(line)) return false;
  const words = wordsOf(line);
  const moves = words.filter((word) => PLAINLY_A_MOVE.test(word)).length;
  const prose = words.filter((word) => /^\D*$/.test(word) && /\p{L}{3}|\p{Lo}/u.test(word)).length;
  if (moves > 0 || prose > 0) return moves >= prose;
  const isMoveLike = (word: string): boolean =>
    isMove(word) || (/^\w{2,}\.?$/.test(word) && /\d/.test(word));
  return words.some(isMoveLike) && !words.some((word) => PLAINLY_A_CARD.test(word));
}

/** What Freecell Solver prints before, between and after its moves. */
const SOLVER_LINES =
  /[-=]{4,}|This\s+game\s+is\s+solveable\.|Total\s+number\s+of\s+states\s+checked\s+is\s+\d+\.|This\s+scan\s+generated\s+\d+\s+states\./gi;
const SOLVER_GAVE_UP = /I could not solve this game|Iterations count exceeded/i;
/** A line of a board that it prints after a move, in either of its displays. */
const SOLVER_BOARD =
  /^(?:Foundations:|Freecells:|:|.{0,40}H-\w+ C-|[\s-]*(?:(?:10|[2-9ATJQK])[CDHS]\s*)*$)/;
const PRINTS_BOARDS = /H-\w+ C-\w+ D-\w+ S-/;

/** A title has words, and one word alone may be a garbled move. */
const isTitle = (line: string): boolean =>
  !isMoveLine(line) && (wordsOf(line).length !== 1 || /moves|solution|:\s*$/i.test(line));

/** The list of moves in a solution as it is published: with a title, or as a solver's whole output. */
export function parseSolution(text: string): Result<WrittenMove[], MovesFault> {
  if (text.length > LONGEST_LIST) return TOO_MANY_MOVES;
  if (SOLVER_GAVE_UP.test(text)) return fail('no-solution');
  const list = /"moves": ?\[([^\]]*)/.exec(text)?.[1] ?? text;
  const hasBoards = PRINTS_BOARDS.test(list) && /^\W{0,9}Move\b/m.test(list);
  const lines = list
    .replace(SOLVER_LINES, '')
    .split(/\r\n|[\r\n]/)
    .filter((line) => !(hasBoards && SOLVER_BOARD.test(line.replace(/^[>\s]+/, ''))));
  // A text with no moves at all is garbled, and has no title.
  const firstMoves = lines.findIndex((line) => !isTitle(line));
  const start = Math.max(0, firstMoves);
  const [lead = ''] =
    /^[^:=]{0,80}\p{L}{2}[^:=]{0,20}[:=]|^\W*(?:moves|solution)\b/iu.exec(lines[start] ?? '') ?? [];
  const rest = lines.slice(start).join('\n');
  const moves = hasMoves(lead) ? rest : rest.slice(lead.length);
  return parseWritten(moves.replace(/\bMove:/gi, ''));
}
