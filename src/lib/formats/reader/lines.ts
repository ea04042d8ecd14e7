/** Cuts a text into lines, and says what each is by itself: a header, cards, pile numbers, or words. */

import { PILES } from '../../engine/places';
import {
  EMPTY,
  SUIT_SIGNS,
  isCard,
  isMark,
  spell,
  wordsIn,
  type Spelling,
  type Word,
} from './alphabets';

/** A line of the text in upper case, or a part that stands for a line, as a list in JSON does. */
export interface TextLine {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

const FOUNDATIONS = 'FOUNDATIONS?|FOUNDS?|HOME ?CELLS?|HOMES?';
const CELLS = 'FREE ?CELLS?|CELLS?|FC|RESERVES?|FREE';
export const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** These stand for a break that the text does not have, and for one of its own that is undone. */
const CUT = '\f';
const JOIN = '\v';

// Every repetition that can fail late has a bound, which keeps the time linear.
const LABELLED = `\\b(?:${FOUNDATIONS}|${CELLS})["'*]{0,2} ?[:=]`;
const INNER_LIST = '[[{][^[\\]{}]{0,600}[\\]}]';
const HEADER_LIST = new RegExp(`${LABELLED} ?[[{](?:[^[\\]{}]|${INNER_LIST}){0,300}[\\]}]`, 'g');
const SECOND_HEADER = new RegExp(`(${LABELLED}.{0,60}?)(?=${LABELLED})`, 'g');
const LIST = /(?:"[^"\n]{1,12}": ?)?\[[^[\]]{0,600}\]/g;
const HAS_LISTS = /\],\s{0,40}(?:"[^"\n]{1,12}": ?)?\[/;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}M/gu;
const TAG = /<\/?(?:PRE|CODE)>|\[\/?(?:CODE|QUOTE|PRE|COLOR|FONT|[BI])(?:=[^[\]]{0,80})?\]/g;

/** Takes off what mail, forums and programs put around a board. */
function plain(text: string): string {
  return text
    .split(LINE_END)
    .join('\n')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\f\v\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Dash}─═]/gu, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[♧♢♡♤❤]/g, (sign) => `${SUIT_SIGNS}♥`['♧♢♡♤❤'.indexOf(sign)])
    .replace(TAG, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(/^(?: {0,3}>)+ ?/gm, '')
    .replace(/\n$/, '');
}

/** Gives each header, and each list of a program's, a line of its own. */
function cut(text: string): string {
  const apart = (list: string): string => CUT + list.replaceAll('\n', JOIN) + CUT;
  const headed = text.replace(HEADER_LIST, (list) => apart(list.replace(/[[\]{}]/g, ' ')));
  const listed = HAS_LISTS.test(text) ? headed.replace(LIST, apart) : headed;
  return listed.replace(SECOND_HEADER, `$1${CUT}`);
}

export function textLinesOf(text: string): TextLine[] {
  const lines: TextLine[] = [];
  let number = 1;
  for (const line of cut(plain(text)).split('\n')) {
    for (const part of line.split(CUT)) {
      // The commas and brackets between two lists are no blank line.
      const isScrap = part !== line && !/[^\s,"'[\]{}]|\[\s*\]/.test(part);
      if (!isScrap) lines.push({ number, text: part });
      number += part.split(JOIN).length - 1;
    }
    number++;
  }
  return lines;
}

/** A card, an empty place, a pile's number, or an unknown word where a card should be. */
export interface Item extends Word {
  /** The number of its line. */
  readonly number: number;
  /** What stands between it and the item or label before it. */
  readonly gap: string;
}

export interface Line extends TextLine {
  /** A `ruler` has the piles' numbers, and `marks` are empty places with no card. */
  readonly kind: 'foundations' | 'cells' | 'cards' | 'ruler' | 'marks' | 'blank' | 'words';
  readonly items: readonly Item[];
  /** What stands before the cards. `Pile 3:` has both parts, `3.` no name, and `:` neither. */
  readonly label?: { readonly name: string; readonly index?: string };
  /** The words beside the cards, which may be a remark or a mistyped card. */
  readonly strays?: readonly string[];
}

const HEADER = new RegExp(`^\\W*(?:(${FOUNDATIONS})|${CELLS})\\b(["'*]{0,2} ?[:=])?`);
const NAMES_HEADER = new RegExp(`\\b(?:${FOUNDATIONS}|${CELLS})\\b`);
/** Freecell Solver's display has these to the right of the cells, and no label. */
const HEIGHTS = /(?:[CDHS♣♦♥♠]-(?:10|[0-9ATJQK])\b[ ,\t]{0,9}){4}/;
const INDEXED = /^(\p{L}*?) ?0?(\d\d?|\b[A-H])$/u;
const COMMENT = /^\s*(?:#|\/\/ ?\w|SEP=|```|~~~|:-?[()DP] *$)/;

export const isHeader = ({ kind }: Line): boolean => kind === 'foundations' || kind === 'cells';
export const hasCards = (line: Line): boolean => line.kind === 'cards' && line.items.some(isCard);
export const cardsOf = ({ items }: Line): Item[] => items.filter((item) => !isMark(item));
export const innerGaps = ({ items }: Line): string[] => items.slice(1).map(({ gap }) => gap);
export const areAlike = (values: readonly unknown[]): boolean => new Set(values).size < 2;
export const namesPile = ({ label }: Line): boolean =>
  /^(?:PILE|COL|COLUMN|CASCADE|STACK|TABLEAU)$/.test(label?.name ?? '');

/** `from` is where the line's label ends. */
function lineOf(kind: Line['kind'], { number, text }: TextLine, words: Word[], from = 0): Line {
  const gapAt = (at: number): string => text.slice(words[at - 1]?.end ?? from, words[at].start);
  const items = words.map((word, at) => ({ ...word, number, gap: gapAt(at) }));
  return { kind, number, text, items };
}

function labelOf(text: string): NonNullable<Line['label']> {
  const [, name = text, index] = INDEXED.exec(text) ?? [];
  return { name, index };
}

function readHeader(line: TextLine, words: Word[], spelling: Spelling): Line | null {
  const [name, isFoundations, colon] = HEADER.exec(line.text) ?? [];
  if (!name) return null;
  const orders = isFoundations ? [spelling, spelling.reversed()] : [spelling];
  const rest = words.filter(({ start }) => start >= name.length);
  const items = spell(rest, ...orders).filter(({ text }) => !/^[CDHS♣♦♥♠]$/.test(text));
  const hasOthers = items.some((item) => !isCard(item) && !/^(-|0[CDHS])$/.test(item.text));
  // "FreeCell: deal 617" and "Free the 5H" only start as a header does.
  if (hasOthers && !(colon && items.some(isCard))) return null;
  const kind = isFoundations ? 'foundations' : 'cells';
  return { ...lineOf(kind, line, items, name.length), label: { name } };
}

/** The first line of Freecell Solver's display: the cells, and then the four foundations. */
function readHeights(line: TextLine, words: Word[], spelling: Spelling): Line[] | null {
  const from = line.text.search(HEIGHTS);
  const after = words.filter(({ start }) => start >= from);
  const home = from < 0 ? [] : spell(after, spelling, spelling.reversed());
  if (new Set(home.map(({ text }) => text[1])).size !== 4) return null;
  const parked = spell(words.slice(0, -after.length), spelling).filter(isCard);
  const cells = parked.length > 0 ? [lineOf('cells', line, parked)] : [];
  return [lineOf('foundations', line, home), ...cells];
}

/** `1 2 3`, `A B C` or `Pile 1, Pile 2`, in any order, and perhaps after a word in the corner. */
function readRuler(line: TextLine, words: Word[]): Line | null {
  const heads = words.map((word) => ({ ...word, text: labelOf(word.text).index ?? EMPTY }));
  const numbers = heads.filter(({ text }) => /^\w$/.test(text));
  const names = words.filter((_, at) => at > 0 && !numbers.includes(heads[at]));
  const isRuler =
    numbers.length > 2 &&
    areAlike(numbers.map(({ text }) => /\d/.test(text))) &&
    areAlike(names.map(({ text }) => text));
  return isRuler ? lineOf('ruler', line, numbers.slice(-PILES.length)) : null;
}

function readCards(line: TextLine, words: Word[]): Line {
  if (words.length > 1 && words.every(isMark)) return lineOf('marks', line, words);
  const first = words.find(isCard);
  const colon = line.text.lastIndexOf(':', first?.start) + 1;
  const known = words.filter((word) => word.start >= colon && (isCard(word) || isMark(word)));
  const leadEnd = colon || ((first ?? known[0])?.start ?? Infinity);
  const lead = words.filter((word) => word.start < leadEnd && !isMark(word));
  const from = colon || (lead.at(-1)?.end ?? 0);
  const end = known.at(-1)?.end ?? from;
  const items = words.filter(({ start }) => start >= from && start < end);
  const tail = words.filter(({ start }) => start >= end).map(({ text }) => text);
  // In "5H (in the cell)" the label comes last.
  const name =
    from > 0 ? lead.map(({ text }) => text).join(' ') : NAMES_HEADER.exec(`${tail}`)?.[0];
  const label = name === undefined ? undefined : labelOf(name);
  const strays = [...(label?.index ? [] : lead.map(({ text }) => text)), ...tail];

  if (!first && !label) return lineOf(items.length > 0 ? 'marks' : 'blank', line, items);
  const isWords = first
    ? items.length > 2 * known.length
    : strays.length + items.length > known.length;
  if (isWords) return lineOf('words', line, []);
  return { ...lineOf('cards', line, first ? items : [], from), label, strays };
}

export function readLine(line: TextLine, spelling: Spelling): Line | Line[] {
  if (COMMENT.test(line.text)) return lineOf('words', line, []);
  const words = wordsIn(line.text);
  const spelled = spell(words, spelling);
  // In some alphabets two letters of `A B C D` make a card.
  const mayBeRuler = !spelled.some(isCard) || words.every(({ text }) => /^[A-H]$/.test(text));
  return (
    readHeader(line, words, spelling) ??
    readHeights(line, words, spelling) ??
    (mayBeRuler ? readRuler(line, words) : null) ??
    readCards(line, spelled)
  );
}
