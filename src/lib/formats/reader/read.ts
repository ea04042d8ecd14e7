/**
 * Finds the boards in a text, as people and other programs write them, and has each one settled.
 * docs/formats.md lists the forms.
 */

import { DECK, SUITS, parseCard, rankOf, suitOf, type Card } from '../../engine/cards';
import { startingFoundations } from '../../engine/dealing';
import type { Variant } from '../../engine/games';
import { PILES } from '../../engine/places';
import { positionKey } from '../../engine/position';
import { fail, ok, type Failure, type Fault, type Result } from '../../engine/result';
import { readFormattedBoard } from '../board-format';
import { TOO_LONG, isTooLong, type BoardLine } from '../board-text';
import type { InputFault } from '../faults';
import { EMPTY, SPELLINGS, isCard, isMark, spell, wordsIn, type Spelling } from './alphabets';
import {
  cardsOf,
  hasCards,
  innerGaps,
  isHeader,
  namesPile,
  readLine,
  textLinesOf,
  type Line,
  type TextLine,
} from './lines';
import { MOST_READINGS, settle, type Reading, type Readings } from './settle';

export type { Reading, Readings };

const MOST_BOARDS = 3;
/** So many words are enough to tell which spellings are worth trying. */
const WORDS_SAMPLED = 1000;
const NO_BOARD: Readings = { readings: [], fault: fail('no-board').error };

/** XML, and Solvitaire's banners. Cards in those could be misread. */
export const FOREIGN = /<\?xml\b|<(?:kpat-game|dealer|card) |--- Tableau Piles ---/i;

/** A clause that says just that the top card is written first. */
const TOP_FIRST =
  /(?:^|[-(,.:;#*/] ?|\b(?:WITH|PILES|LISTED|WRITTEN) )(?:THE )?TOP(?:MOST)?(?:[ -]CARDS?)?(?: IS| ARE)?[ -](?:FIRST|(?:ON|AT) THE LEFT|LEFTMOST)\b(?!.*\?)/;
/** Words that may mean the same, or may be about something else. */
const PERHAPS_TOP_FIRST =
  /\b(?:(?:TOP|EXPOSED|PLAYABLE)(?! ROW)[^,.;]{0,30}\b(?:FIRST|LEFT)|(?:FIRST|LEFT\w*) CARD[^,.;]{0,30}\bTOP|TOP\W{1,4}(?:TO\W)?BOTTOM|REVERSE)/;

const cardsIn = ({ items }: Line): Card[] => items.flatMap(({ text }) => parseCard(text) ?? []);
const asWords = (line: Line): Line => ({ ...line, kind: 'words', items: [], label: undefined });

/** The cards that a line accounts for. A foundation's top card stands for those under it. */
function covered(line: Line): Card[] {
  const cards = cardsIn(line);
  if (line.kind !== 'foundations') return cards;
  return DECK.filter((card) => cards.some((top) => suitOf(top) === suitOf(card) && top >= card));
}

function homeAtStart(variant: Variant): Card[] {
  return DECK.filter((card) => rankOf(card) <= startingFoundations(variant)[suitOf(card)]);
}

/** A line with words beside its cards is a remark if it is mostly words, or repeats the board's cards. */
function dropRemarks(variant: Variant, lines: readonly Line[]): Line[] {
  const wordsOf = (line: Line): number =>
    (line.strays?.length ?? 0) + cardsOf(line).length - cardsIn(line).length;
  const isWordy = (line: Line): boolean =>
    hasCards(line) && (wordsOf(line) > 0 || /[!?]/.test(line.text));
  const placed = new Set(
    lines.flatMap((line) => (isWordy(line) ? homeAtStart(variant) : covered(line))),
  );
  return lines.map((line) => {
    const fresh = cardsIn(line).filter((card) => !placed.has(card)).length;
    const isPile = line.label?.index || line.label?.name === '';
    const isRemark = fresh * 2 <= cardsIn(line).length || (!isPile && wordsOf(line) > fresh);
    return isWordy(line) && isRemark ? asWords(line) : line;
  });
}

/** A new board starts once the cards so far make a whole deck. */
function splitBoards(variant: Variant, lines: readonly Line[]): Line[][] {
  const boards: Line[][] = [[]];
  let seen = new Set(homeAtStart(variant));
  for (const line of lines) {
    const board = boards[boards.length - 1];
    const isAgain = isHeader(line) ? board.some(({ kind }) => kind === line.kind) : hasCards(line);
    if (seen.size === DECK.length && isAgain) {
      boards.push(board.at(-1)?.kind === 'ruler' ? board.splice(-1) : []);
      seen = new Set(homeAtStart(variant));
    }
    boards[boards.length - 1].push(line);
    for (const card of covered(line)) seen.add(card);
  }
  return boards;
}

/** Gives each pile a line, where slashes part them. Wrapped, only a full count shows that they do. */
function cutAtSlashes(lines: readonly Line[], spelling: Spelling): readonly Line[] {
  const written = lines.filter((line) => hasCards(line) || /^[\s/]*\/\s*$/.test(line.text));
  const text = written.map((line) => line.text).join(' ');
  const parts = text.slice(text.split('/')[0].lastIndexOf(':') + 1).split('/');
  const joinsCards = written.flatMap(innerGaps).some((gap) => !gap.includes('/'));
  const isCut =
    written.length === 1 ? parts.length > 1 : joinsCards && parts.length === PILES.length;
  if (!isCut) return lines;
  const { number } = written[0];
  return parts.flatMap((part) => readLine({ number, text: part.trim() }, spelling));
}

/** The lines of the piles or rows. A label like no other is a title, or leads into the first line. */
function bodyOf(lines: readonly Line[], spelling: Spelling): Line[] {
  const body = cutAtSlashes(lines, spelling);
  const [first, ...others] = body.filter(hasCards);
  return body.map((line) => {
    const { label } = line;
    if (line.kind !== 'cards' || !label || namesPile(line) || !(label.name || label.index))
      return line;
    if (others.some((other) => other.label?.name === label.name && other.label.index)) return line;
    if (!hasCards(line)) return asWords(line);
    const leadsIn = line === first && line.items.length > SUITS.length && others.length > 0;
    return leadsIn ? { ...line, label: undefined } : line;
  });
}

/** Freecell Solver gives each cell four columns, and a spreadsheet gives it a field. */
function cellWords({ items, label }: Line, cells: number): string[] {
  const words = items.map(({ text }) => text);
  // The sign after the label only ends the label's own field.
  let field = /^"?[\t,;]|^ ?\|/.test(items[0]?.gap) ? -1 : 0;
  const fields = items.map(({ gap }) => (field += gap.match(/[\t,;|]/g)?.length ?? 0));
  const columns = items.map(({ end }) => (end - (label?.name.length ?? -1)) / 4 - 1);
  const slots = field > 0 || items.some(isMark) ? fields : columns;
  const placed = Array.from({ length: cells }, (_, slot) => words[slots.indexOf(slot)] ?? EMPTY);
  return words.every((word) => placed.includes(word)) ? placed : words;
}

/** A header as the plain reader takes it. */
function headerOf(variant: Variant, line: Line): BoardLine {
  const { kind, number, items } = line;
  if (kind === 'cells') return { kind, number, words: cellWords(line, variant.cells) };
  const words = items.map(({ text }) => text.replace(/^(\w)([CDHS])$/, '$2-$1'));
  return { kind: 'foundations', number, words };
}

function distinct(readings: readonly Reading[]): Reading[] {
  const keys = readings.map(({ position }) => positionKey(position));
  return readings.filter((_, at) => keys.indexOf(keys[at]) === at).slice(0, MOST_READINGS);
}

/** The readings of several attempts. If those differ, the text is refused with `doubt`. */
function merge(attempts: readonly Readings[], doubt: Failure<InputFault>): Readings {
  const found = attempts.filter(({ readings }) => readings.length > 0);
  const differ = distinct(found.map(({ readings }) => readings[0])).length > 1;
  const readings = distinct(found.flatMap((each) => each.readings));
  return { readings, fault: differ ? doubt.error : (found[0] ?? attempts[0]).fault };
}

/** A text in one spelling. Words anywhere in it may say which end of a pile is its top. */
function readSpelled(variant: Variant, text: TextLine[], spelling: Spelling): Readings {
  const said = text.map((line) => line.text.replace(/\s+|,(?=\w)/g, ' ').trim());
  const saysTopFirst = said.some((words) => TOP_FIRST.test(words));
  const unclear = said.findIndex((words, at) => PERHAPS_TOP_FIRST.test(`${said[at - 1]} ${words}`));
  const orders = saysTopFirst || unclear < 0 ? [saysTopFirst] : [false, true];
  const eitherOrder = fail('card-order', { line: text[unclear]?.number });

  function readLines(board: readonly Line[], from?: number): Readings {
    const headers = board.filter(isHeader).map((line) => headerOf(variant, line));
    const lines = board.some(hasCards) ? bodyOf(board, spelling) : board;
    const written = lines.filter(({ kind }) => kind === 'cards');
    if (!written.some((line) => hasCards(line) || headers.length > 0)) return NO_BOARD;
    const parts = { variant, headers, lines, written };
    const attempts = orders.map((isTopFirst) => settle({ ...parts, isTopFirst }));
    const { readings, fault } = merge(attempts, eitherOrder);
    return { readings: readings.map((reading) => ({ ...reading, from })), fault };
  }

  const sorted = text.flatMap((line) => readLine(line, spelling));
  const lines = dropRemarks(variant, sorted);
  const boards = splitBoards(variant, lines).slice(0, MOST_BOARDS);
  const starts = boards.map((board) => board.find(({ items }) => items.length > 0)?.number ?? 0);
  const each =
    boards.length > 1 ? boards.map((board, at) => readLines(board, starts[at])) : [NO_BOARD];
  // What follows a whole deck may be only a card too many.
  if (each.some(({ readings }) => readings.length === 0)) return readLines(lines);
  return merge(each, fail('several-boards', { line: starts[0], later: starts[1] }));
}

/** The different cards that the text names, in each of the spellings. */
function cardsBySpelling(text: TextLine[]): string[][] {
  const words = text.flatMap((line) => wordsIn(line.text)).slice(0, WORDS_SAMPLED);
  const cards = SPELLINGS.map((spelling) => spell(words, spelling).filter(isCard));
  return cards.map((each) => [...new Set(each.map((card) => card.text))]);
}

/** Whether the text has several cards, in some spelling, that cannot be moves as `2H` can. */
export function namesCards(text: string): boolean {
  const isNoMove = (card: string): boolean => /^[9TK]|S$/.test(card);
  return cardsBySpelling(textLinesOf(text)).some((cards) => cards.filter(isNoMove).length > 2);
}

/** The board that the text settles, or else the fault, and the boards that it could mean. */
export function readBoard(variant: Variant, text: string): Readings {
  if (FOREIGN.test(text)) return NO_BOARD;
  if (isTooLong(text)) return { readings: [], fault: TOO_LONG.error };
  // The app's own form has one meaning.
  const own = readFormattedBoard(variant, `${text.trim()}\n`);
  if (own) return { readings: [{ position: own, by: 'piles' }] };

  const lines = textLinesOf(text);
  const usual = readSpelled(variant, lines, SPELLINGS[0]);
  if (usual.readings.length > 0) return usual;
  // The text's alphabet is one of those in which it names the most cards.
  const named = cardsBySpelling(lines).map(String);
  const most = Math.max(...named.map(({ length }) => length));
  const spellings = SPELLINGS.filter(
    (_, at) => named[at].length === most && named.indexOf(named[at]) === at,
  );
  const attempts = spellings.map((spelling) => readSpelled(variant, lines, spelling));
  return merge(attempts, fail('two-readings', { line: 1 }));
}

/** For where no choice can be offered. A fault or remark counts the readings that Paste would show. */
export function onlyBoard({ readings, fault }: Readings): Result<Reading, InputFault> {
  const counted = ({ code, params }: Fault<InputFault>): Failure<InputFault> =>
    fail(code, { ...params, readings: readings.length });
  if (fault) return counted(fault);
  const [first, second] = readings;
  return ok(first.remark && second ? { ...first, remark: counted(first.remark).error } : first);
}
