/** Reads each line as a row across the eight piles, as a screen shows them. */

import { parseCard } from '../../engine/cards';
import { PILES } from '../../engine/places';
import { fail, ok, type Result } from '../../engine/result';
import type { InputFault } from '../faults';
import { isMark } from './alphabets';
import { areAlike, cardsOf, innerGaps, type Item, type Line } from './lines';
import { badLabel, emptyPilesRemark, isList, pilesNamed, type Layout } from './piles';

const WIDTH = PILES.length;
const OPENING_SHAPE = '7,7,7,7,6,6,6,6';

/** One way to say how far along its line each item stands. */
type Measure = (line: Line) => number[];

const count = (text: string, sign: string): number => text.split(sign).length - 1;
const byIndex: Measure = ({ items }) => items.map((_, at) => at);

function addUp(step: (gap: string, at: number) => number): Measure {
  return ({ items }) => {
    let sum = 0;
    return items.map(({ gap }, at) => (sum += step(gap, at)));
  };
}

/** The sign that parts the fields, if the rows show that it keeps the empty ones too. */
function delimiterOf(rows: readonly Line[]): string | undefined {
  const gaps = rows.flatMap(innerGaps);
  return ['|', '\t', ';', ','].find((sign) => {
    const fields = rows.map(({ text }) => count(text, sign));
    const isTable = areAlike(fields) && fields[0] >= WIDTH - 1;
    // One sign before a row may stand for any number of lost spaces.
    const hasEmptyField = rows.some(({ items }) => items.some(({ gap }) => count(gap, sign) > 1));
    return gaps.every((gap) => gap.includes(sign)) && (isTable || hasEmptyField);
  });
}

function measuresOf(rows: readonly Line[], sign?: string): Measure[] {
  // A tab among spaces has no known width.
  if (sign === '\t' && rows.some(({ text }) => /\t +\S|\|/.test(text))) return [];
  if (sign) return [addUp((gap) => count(gap, sign))];
  // Marks in the first row alone may be the empty piles, with spaces for the other gaps.
  const isMarked = rows.slice(1).some(({ items }) => items.some(isMark));
  if (isMarked && isList(rows)) return [byIndex];
  const gaps = rows.flatMap(innerGaps);
  const hasSigns = rows.some(({ items }) => items.some(({ gap }) => /[\t|]/.test(gap)));
  if (hasSigns || gaps.includes(',')) return [];

  const width = Math.min(...rows.flatMap(cardsOf).map(({ start, end }) => end - start));
  const least = Math.min(...gaps.map(({ length }) => length));
  const wereTabs = least >= 4 && gaps.every(({ length }) => length % least === 0);
  return [
    ({ items }) => items.map(({ start }) => start),
    ({ items }) => items.map(({ end }) => end - width),
    // A ten, or a comma after each card, may push the rest of its row along.
    addUp((gap, at) => gap.replace(',', '').length + (at > 0 ? width : 0)),
    ...(wereTabs ? [addUp((gap) => (gap.length / least) * (least + width))] : []),
  ];
}

/** With no ruler, the piles of a short first row follow from its spacing. Only their order is sure. */
function pilesBySpacing({ items, label }: Line, places: number[], sign?: string): number[] {
  const offsets = places.map((place) => place - places[0]);
  const span = offsets[offsets.length - 1];
  const isCounted = sign !== undefined || span < 2 * items.length - 2;
  const pitches = isCounted ? [1] : [3, 4, 5, 6, 8, places[1] - places[0]];
  const pitch = pitches.find(
    (each) => span < each * WIDTH && offsets.every((at) => at % each === 0),
  );
  if (!pitch) return places.map(() => -1);
  // A table's border, or the end of a label's field, only opens the first column.
  const border = Number(sign === '|' || (sign !== undefined && label !== undefined));
  const indent = sign ? places[0] - border : Math.floor(items[0].gap.length / pitch);
  const first = Math.max(0, Math.min(indent, WIDTH - 1 - span / pitch));
  return offsets.map((offset) => first + offset / pitch);
}

/** The pile of each item: that of the one exactly above it, or -1. Full rows need no lining up. */
function pilesBy(measure: Measure, rows: readonly Line[], ruler?: Line, sign?: string): number[][] {
  const numbers = ruler?.kind === 'ruler' ? ruler.items.map(({ text }) => text) : PILES;
  let piles = pilesNamed(numbers);
  return rows.map((row, depth) => {
    const above = depth > 0 ? rows[depth - 1] : ruler;
    const isFull = row.items.length === piles.length && (depth === 0 || piles.length === WIDTH);
    if (!isFull && !above) piles = pilesBySpacing(row, measure(row), sign);
    else if (!isFull && above)
      piles = measure(row).map((place) => piles[measure(above).indexOf(place)] ?? -1);
    return piles;
  });
}

interface Rows extends Layout {
  /** Whether a gap stands before some card, as it never does in a list of a pile's cards. */
  readonly hasGap: boolean;
}

/** The rows' cards in their piles, or else the first card that stands under none. */
function stack(rows: readonly Line[], pileOf: number[][]): Item[][] | Item {
  const piles: Item[][] = PILES.map(() => []);
  for (const [depth, { items }] of rows.entries()) {
    for (const [at, item] of items.entries()) {
      if (isMark(item)) continue;
      if (piles[pileOf[depth][at]]?.length !== depth) return item;
      piles[pileOf[depth][at]].push(item);
    }
  }
  return piles;
}

/** The one layout that the rows settle. A `ruler` has the piles' numbers, or a dash for each. */
export function asRows(rows: readonly Line[], ruler?: Line): Result<Rows, InputFault> {
  const long = rows.find((row) => row.items.length > WIDTH);
  if (long) return fail('long-row', { line: long.number, count: long.items.length });
  if (ruler?.kind === 'ruler' && pilesNamed(ruler.items.map(({ text }) => text)).includes(-1))
    return badLabel(ruler);
  const short = rows.filter(({ items }) => items.length < WIDTH);
  const lostSpaces = fail('short-rows', { line: (short[0] ?? rows[0]).number });

  const sign = delimiterOf(rows);
  const ending = rows.slice(-2);
  const isDeal =
    rows.flatMap(cardsOf).length === 52 &&
    short.length === 1 &&
    rows.length === 7 &&
    areAlike(ending.map(({ items }) => items[0].gap)) &&
    areAlike(innerGaps(short[0]));
  const measures = short.length === 0 || isDeal ? [byIndex] : measuresOf(rows, sign);
  const tries = measures.map((measure) => stack(rows, pilesBy(measure, rows, ruler, sign)));
  const found = tries.filter((piles) => Array.isArray(piles));
  if (found.length === 0 && tries.length > 0) {
    const { number, text } = tries[0] as Item;
    return fail('floating-card', { line: number, card: parseCard(text) ?? 0 });
  }
  const heightsOf = (piles: Item[][]): number[] => piles.map(({ length }) => length);
  const shapes = new Set(found.map((piles) => String(heightsOf(piles).filter(Boolean))));
  if (shapes.size !== 1) return lostSpaces;

  const [piles] = found;
  const measure = measures[tries.indexOf(piles)];
  const top = measure(rows[0]).filter((_, at) => !isMark(rows[0].items[at]));
  const heights = cardsOf(rows[0]).map((card) => piles.find(([first]) => first === card)!.length);
  const isFlush = heights.every((height, at) => at === 0 || height <= heights[at - 1]);
  const isEven = top.length === WIDTH || areAlike(top.slice(1).map((place, at) => place - top[at]));
  const hasGap = !isFlush || !isEven;
  const isPadded = ({ items, text }: Line): boolean =>
    items.some(isMark) || (text.endsWith('  ') && text.length >= rows[0].text.length);
  const isOpening = isDeal && String(heightsOf(piles)) === OPENING_SHAPE;
  if (!hasGap && !sign && !short.every(isPadded) && !isOpening) return lostSpaces;
  const isShown =
    ruler || sign || rows[0].items.length === WIDTH || (piles[0][0] && piles[WIDTH - 1][0]);
  return ok({ by: 'rows', piles, hasGap, remark: isShown ? undefined : emptyPilesRemark(piles) });
}
