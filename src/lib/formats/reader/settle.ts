/**
 * Decides what one board's lines mean. A board is taken only if the text puts each card in one
 * place. Otherwise there is a fault, with any readings that a player could choose from.
 */

import { ACE, SUITS, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { PILES } from '../../engine/places';
import type { Position } from '../../engine/position';
import { fail, ok, type Failure, type Fault, type Result } from '../../engine/result';
import { formatBoard } from '../board-format';
import { boardOf, readDeck, type BoardLine } from '../board-text';
import type { InputFault } from '../faults';
import { areAlike, cardsOf, hasCards, namesPile, type Line } from './lines';
import { asPiles, badLabel, isList, type Layout } from './piles';
import { asRows } from './rows';
import { WING_LINES, asDeal, asLooseRows, asWings, canBePile } from './unsettled';

export interface Reading extends Pick<Layout, 'by' | 'remark'> {
  readonly position: Position;
  /** The line that its board starts on, in a text of several boards. */
  readonly from?: number;
}

export interface Readings {
  /** With no fault, the first is the board. */
  readonly readings: readonly Reading[];
  /** Why the text settles no board. */
  readonly fault?: Fault<InputFault>;
}

interface BoardText {
  readonly variant: Variant;
  readonly headers: readonly BoardLine[];
  readonly lines: readonly Line[];
  /** Those of the lines that are piles or rows. */
  readonly written: readonly Line[];
  readonly isTopFirst: boolean;
}

export const MOST_READINGS = 6;

function refuse({ error }: Failure<InputFault>, readings: readonly Reading[] = []): Readings {
  return { fault: error, readings };
}

function boardLines(text: BoardText, { piles, header }: Omit<Layout, 'by'>): BoardLine[] {
  const lines = piles.map((pile): BoardLine => {
    const numbers = pile.map(({ number }) => number);
    const number = numbers[0] ?? text.written[0].number;
    return { kind: 'pile', number, numbers, words: pile.map((item) => item.text) };
  });
  return [...text.headers, ...(header ? [header] : []), ...lines];
}

function check(text: BoardText, layout: Layout): Result<Reading, InputFault> {
  const turns = text.isTopFirst && layout.by !== 'wings';
  const piles = layout.piles.map((pile) => (turns ? [...pile].reverse() : pile));
  const board = boardOf(text.variant, boardLines(text, { ...layout, piles }));
  return board.ok ? ok({ position: board.value, by: layout.by, remark: layout.remark }) : board;
}

function legal(text: BoardText, layouts: Iterable<Layout>): Reading[] {
  const readings: Reading[] = [];
  for (const layout of layouts) {
    const read = check(text, layout);
    if (read.ok && readings.push(read.value) === MOST_READINGS) break;
  }
  return readings;
}

const hasHome = ({ headers }: BoardText): boolean =>
  headers.some(({ kind }) => kind === 'foundations');

/** Whether the lines were meant as rows, even if they make no board. */
function looksLikeRows({ written }: BoardText): boolean {
  return written[0].items.length === PILES.length || !isList(written);
}

/** Why the cards are not one deck, however they lie. Null if they are. */
function faultOfDeck(text: BoardText): Failure<InputFault> | null {
  const { variant, written } = text;
  const deck = readDeck(variant, boardLines(text, { piles: written.map(cardsOf) }));
  const game = variant.id;
  if (!deck.ok) {
    const { code, params } = deck.error;
    const hasAces = code === 'already-home' && !hasHome(text);
    return hasAces ? fail('aces-dealt', { ...params, game }) : deck;
  }
  const { foundations, missing } = deck.value;
  if (missing.length === 0) return null;

  const slip = written.find(({ strays }) => strays?.length === 1 && missing.length === 1);
  if (slip?.strays) return fail('unknown-card', { line: slip.number, text: slip.strays[0] });
  const goesHome = (card: Card): boolean => rankOf(card) === ++foundations[suitOf(card)];
  if (!hasHome(text) && missing.every(goesHome)) {
    const [header] = formatBoard({ piles: [], cells: [], foundations }).split('\n');
    const areAces =
      missing.length === SUITS.length && missing.every((card) => rankOf(card) === ACE);
    return fail(areAces ? 'no-aces' : 'no-foundations', { missing, header, game });
  }
  const lacksPiles = written.length < PILES.length && missing.length > 1 && !looksLikeRows(text);
  return fail(lacksPiles ? 'missing-piles' : 'missing-cards', { piles: written.length, missing });
}

/** The first line whose label is words, or has another name than the rest; or a second ruler. */
function oddLabel({ lines, written }: BoardText): Line | undefined {
  const labelled = written.filter(({ label }) => label?.name || label?.index);
  const rulers = lines.filter(({ kind }) => kind === 'ruler');
  const odd = labelled.find(({ label }) => !label?.index || label.name !== labelled[0].label?.name);
  return odd ?? rulers.find(({ text }) => text !== rulers[0].text);
}

/** For each line of cards after the first, how many blank lines or marks stand above it. */
function spacings({ lines, written }: BoardText): number[] {
  const kept = lines.filter(({ kind }) => ['cards', 'blank', 'marks'].includes(kind));
  return written.slice(1).map((line, at) => kept.indexOf(line) - kept.indexOf(written[at]) - 1);
}

/** Labels show that lines are not rows, and so do blank lines that can be empty piles. */
function mayBeRows(text: BoardText, mayBePiles: boolean): boolean {
  const { written } = text;
  const indexes = written.flatMap(({ label }) => (label?.index ? Number(label.index) : []));
  const countsOn = indexes.every((index, at) => index === indexes[0] + at);
  const areFull = written.slice(0, -1).every(({ items }) => items.length === PILES.length);
  if (!written.every(hasCards) || written.some(namesPile) || !countsOn) return false;
  return areFull || !mayBePiles || areAlike(spacings(text));
}

/** Eight lines beside a blank one may be seven piles and an empty one, with the cells or a wrap. */
function strayLine(text: BoardText): Line | undefined {
  const { variant, headers, lines, written } = text;
  const blanks = spacings(text);
  const before = lines[lines.indexOf(written[0]) - 1];
  const hasEmpty =
    !areAlike(blanks) || before?.kind === 'blank' || lines.some(({ kind }) => kind === 'marks');
  if (written.length !== PILES.length || written[1].label || !hasEmpty) return undefined;
  const lacksCells = !headers.some(({ kind }) => kind === 'cells');
  if (lacksCells && blanks[0] > 0 && written[0].items.length <= variant.cells) return written[0];
  const longest = Math.max(SUITS.length + 1, ...written.map(({ items }) => items.length));
  const goesOn = (line: Line, above: Line): boolean =>
    above.items.length === longest && canBePile(variant, [above, line].flatMap(cardsOf));
  return written.slice(1).find((line, at) => goesOn(line, written[at]));
}

/** Weighs the lines as piles against the lines as rows. Their cards are one deck. */
function pilesOrRows(text: BoardText): Readings {
  const { variant, lines, written } = text;
  const numbers = lines.find(({ kind }) => kind === 'ruler');
  const ruler =
    numbers ?? lines.find(({ kind, items }) => kind === 'marks' && items.length === PILES.length);
  const listed = asPiles(lines);
  const piles = listed.ok ? check(text, listed.value) : listed;
  const lined = mayBeRows(text, piles.ok) ? asRows(written, ruler) : null;
  const rows = lined?.ok ? check(text, lined.value) : lined;
  const loose = (): Reading[] => (lined ? legal(text, asLooseRows(variant, written, ruler)) : []);
  const rowReadings = rows?.ok ? [rows.value] : loose();

  const marks = lines.filter(({ kind, items }) => kind === 'marks' && items.length === 1);
  const isEight = [0, marks.length].includes(PILES.length - written.length);
  const { label } = written[0];
  const saysRows = ruler || label?.name === 'ROW' || (lined?.ok && lined.value.hasGap && !isEight);
  if (rows?.ok && (saysRows || !piles.ok)) return { readings: rowReadings };
  const isRows = rowReadings.length > 0 || (piles.ok ? numbers && !label : looksLikeRows(text));
  if (rows && !rows.ok && isRows && (saysRows || !piles.ok)) return refuse(rows, rowReadings);
  if (!piles.ok) return refuse(piles);

  // Eight lines that are legal both ways are piles, as the app's own form is.
  const showsEight = !piles.value.remark && (isEight || !label?.index);
  const isNumbered = written.filter((line) => line.label?.index).length === PILES.length;
  const isPlain = written.some(namesPile) || isNumbered || isList(written);
  if (rowReadings.length > 0 && showsEight && (isEight || isPlain)) {
    return { readings: [{ ...piles.value, remark: fail('read-as-piles').error }, rowReadings[0]] };
  }
  // Four lines that show no empty pile may be wings that have lost their spaces.
  const isBlock = areAlike(written.length > 2 ? spacings(text) : [0, ...spacings(text)]);
  const mayBeWings = piles.value.remark && written.length <= WING_LINES && isBlock;
  const stray = strayLine(text);
  if (rowReadings.length === 0 && isPlain && !mayBeWings && !stray)
    return { readings: [piles.value] };
  const line = (stray ?? written[0]).number;
  return refuse(fail('two-readings', { line }), [...rowReadings, piles.value]);
}

/** The readings in which the first line, which stands apart, holds the cells. */
function withCellsFirst(text: BoardText): readonly Reading[] {
  const [head, ...written] = text.written;
  const lines = text.lines.slice(text.lines.indexOf(head) + 1);
  if (written.length === 0 || (lines[0].kind === 'cards' && !head.strays?.length)) return [];
  const words = head.items.map((item) => item.text);
  const cells: BoardLine = { kind: 'cells', number: head.number, words };
  const headers = [...text.headers.filter(({ words }) => words.length > 0), cells];
  return pilesOrRows({ ...text, headers, lines, written }).readings;
}

export function settle(text: BoardText): Readings {
  const { variant, lines, written } = text;
  const line = written[0].number;
  const flaw = faultOfDeck(text);
  const odd = !flaw && oddLabel(text);
  const refusal = flaw ?? (odd ? badLabel(odd) : null);
  const read = refusal ? refuse(refusal) : pilesOrRows(text);

  const isTable = written.every(({ text }) => text.split(/[\t,;]/).length === PILES.length);
  const isTold = isTable || lines.some(({ kind }) => kind === 'ruler');
  const wings = isTold ? null : asWings(written, !hasHome(text));
  const winged = wings ? legal(text, [wings]) : [];
  const pairs = wings?.pairs ?? 0;
  const looksWinged = winged.length > 0 || (!flaw && pairs > 2);
  if (pairs === WING_LINES || (read.fault && looksWinged))
    return refuse(fail('wings', { line }), [...winged, ...read.readings]);
  if (!read.fault || flaw) return read;

  const headed = withCellsFirst(text);
  if (headed.length > 0)
    return refuse(fail('unlabelled-head', { line }), [...headed, ...read.readings]);
  const isUncut = written.length < WING_LINES || written.length > 2 * PILES.length;
  const dealt = isUncut ? legal(text, asDeal(variant, written)) : [];
  return dealt.length > 0 ? refuse(fail('two-readings', { line }), dealt) : read;
}
