/** Reads each line as a pile. */

import { PILES } from '../../engine/places';
import { fail, ok, type Failure, type Fault, type Result } from '../../engine/result';
import type { BoardLine } from '../board-text';
import type { InputFault } from '../faults';
import { isMark } from './alphabets';
import { areAlike, cardsOf, hasCards, innerGaps, type Item, type Line } from './lines';

/** One way to put a text's cards in piles. */
export interface Layout {
  readonly by: 'piles' | 'rows' | 'wings';
  readonly piles: readonly (readonly Item[])[];
  /** The cells or foundations, where no label names them. */
  readonly header?: BoardLine;
  /** What was assumed, though it changes no verdict. */
  readonly remark?: Fault<InputFault>;
}

export function emptyPilesRemark(piles: Layout['piles']): Fault<InputFault> {
  const empty = PILES.filter((_, index) => piles[index].length === 0);
  return fail('empty-piles', { empty }).error;
}

/** The pile, from 0, that each of `1` to `8`, `0` to `7` or `A` to `H` names. A repeat gets -1. */
export function pilesNamed(labels: readonly string[]): number[] {
  const numbers = labels.includes('0') ? '01234567' : PILES.join('');
  const names = [...(/\d/.test(labels[0]) ? numbers : 'ABCDEFGH')];
  return labels.map((label, at) => (labels.indexOf(label) < at ? -1 : names.indexOf(label)));
}

export function badLabel({ number, text }: Line): Failure<InputFault> {
  return fail('pile-label', { line: number, text: text.trim() });
}

/** Whether the cards are spaced as in a list, with no hole, indent or bar that could mean more. */
export function isList(lines: readonly Line[]): boolean {
  const filled = lines.filter(hasCards);
  const shape = (gap: string): string => gap.replace(/^["']?[,;]? {0,3}["']?$/, '');
  // The first line may have lost its indent when the text was trimmed.
  const indents = filled
    .slice(filled.length === PILES.length ? 1 : 0)
    .map((line) => line.items[0].gap);
  const ends = filled.map(({ text }) => /[|/]\s*$/.test(text));
  const gaps = filled.flatMap((line) => cardsOf(line).slice(1)).map(({ gap }) => shape(gap));
  const isWide = filled.length !== PILES.length && gaps[0]?.includes('    ');
  return !isWide && [indents.map(shape), gaps, ends].every(areAlike);
}

/** A line with no label goes on with the pile above it, if nothing parts them. */
function byLabels(lines: readonly Line[]): Result<Layout, InputFault> {
  const labelled = lines.filter(({ kind, label }) => kind === 'cards' && label);
  const cards: Item[][] = [];
  for (const [at, line] of lines.entries()) {
    if (line.kind !== 'cards') continue;
    if (line.label) cards.push([]);
    const pile = cards.at(-1);
    if (!pile || (pile.length > 0 && lines[at - 1].kind !== 'cards')) return badLabel(line);
    pile.push(...cardsOf(line));
  }
  const indexes = labelled.map(({ label }) => label?.index ?? '');
  // Colons name no pile, and nor does a Markdown list that starts every line with `1.`
  if (cards.length === PILES.length && areAlike(indexes)) return ok({ by: 'piles', piles: cards });
  const named = pilesNamed(indexes);
  if (named.includes(-1)) return badLabel(labelled[named.indexOf(-1)]);
  return ok({ by: 'piles', piles: PILES.map((_, pile) => cards[named.indexOf(pile)] ?? []) });
}

/** Blank lines and marks stand for the empty piles. If they do not make eight, those are assumed. */
function withEmptyPiles(lines: readonly Line[], written: Line[]): Result<Layout, InputFault> {
  const isEmpty = ({ kind, items }: Line): boolean =>
    kind === 'blank' || (kind === 'marks' && items.length < 3);
  const [first, last] = [lines.indexOf(written[0]), lines.indexOf(written[written.length - 1])];
  let [start, end] = [first, last + 1];
  while (start > 0 && isEmpty(lines[start - 1])) start--;
  while (end < lines.length && isEmpty(lines[end])) end++;
  const between = (from: number, to: number): Line[] =>
    lines.slice(from, to).filter((line) => line.kind === 'cards' || isEmpty(line));
  const [all, inner] = [between(start, end), between(first, last + 1)];
  const marked = all.filter(({ kind }) => kind !== 'blank');
  const shown = [inner, all].find(({ length }) => length === PILES.length);
  if (marked.length >= PILES.length) return ok({ by: 'piles', piles: marked.map(cardsOf) });
  if (shown) return ok({ by: 'piles', piles: shown.map(cardsOf) });
  // Whoever puts a colon before each pile writes an empty one too, so here a line has been lost.
  if (written.every(({ label }) => label)) return fail('too-few-piles', { piles: written.length });

  const kept =
    inner.length < PILES.length ? all.slice(Math.max(0, last + 1 - start - PILES.length)) : written;
  const piles = PILES.map((_, at) => (kept[at] ? cardsOf(kept[at]) : []));
  return ok({ by: 'piles', piles, remark: emptyPilesRemark(piles) });
}

/** Whether a mark for an empty place stands between two cards. */
function marksGap({ items }: Line): boolean {
  return /C-+C/.test(items.map((item) => (isMark(item) ? '-' : 'C')).join(''));
}

/** There may be more than eight piles, which the check of the board then tells. */
export function asPiles(lines: readonly Line[]): Result<Layout, InputFault> {
  const written = lines.filter(({ kind }) => kind === 'cards');
  const holed = written.find(
    (line) => marksGap(line) || innerGaps(line).some((gap) => gap.includes(':')),
  );
  if (holed) return fail('two-readings', { line: holed.number });

  const labels = written.flatMap(({ label }) => label ?? []);
  const goesOn = written.some(
    (line, at) => !line.label && written[at - 1]?.label && hasCards(written[at - 1]),
  );
  if (goesOn || labels.some(({ index }) => index)) return byLabels(lines);
  if (written.length < PILES.length) return withEmptyPiles(lines, written);
  return ok({ by: 'piles', piles: written.map(cardsOf) });
}
