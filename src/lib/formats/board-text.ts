/**
 * The plain reader of boards: a pile to a line. Stored games and links rely on what it reads, so
 * that never changes. reader/ takes the other forms, and brings them here to be checked.
 */

import {
  DECK,
  parseCard,
  parseRank,
  parseSuit,
  rankOf,
  suitOf,
  type Card,
  type Rank,
  type Suit,
} from '../engine/cards';
import { findImpossibleCard, longestDealtPile, startingFoundations } from '../engine/dealing';
import type { Variant } from '../engine/games';
import { PILES } from '../engine/places';
import type { Position } from '../engine/position';
import { fail, ok, type Failure, type Params, type Result } from '../engine/result';
import type { BoardFault } from './faults';

export const BOARD_TEXT_LIMIT = 64 * 1024;
export const TOO_LONG = fail('too-long', { kilobytes: BOARD_TEXT_LIMIT / 1024 });

/** A line of board text, cleaned up and cut into upper-case words. */
export interface BoardLine {
  readonly number: number;
  readonly kind: 'foundations' | 'cells' | 'pile';
  readonly words: readonly string[];
  /** The line of each word, for a pile that is written down several lines. */
  readonly numbers?: readonly number[];
}

const SUIT_SYMBOLS = [/[♣♧]/g, /[♦♢]/g, /[♥♡❤]/g, /[♠♤]/g];
const FOUNDATIONS_LABEL = /^(FOUNDATIONS?|FOUNDS)\s*:/;
const CELLS_LABEL = /^(FREE ?CELLS?|CELLS?|FC)\s*:/;
const PILE_LABEL = /^((PILE|COLUMN)? ?[1-8] ?[:.)]|:)/;
const COMMENT = /^(#|\/\/|```|SEP=|[-=_]{3,}$)/;

/** Undoes what keyboards, chat apps and spreadsheets do to plain text. */
function clean(line: string): string {
  const plain = line
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s,;|"'“”‘’]+/g, ' ')
    .toUpperCase()
    .replace(/\b(10|[2-9ATJQK]) (?=[♠-♧❤](?!\w| ?-))/g, '$1');
  return SUIT_SYMBOLS.reduce(
    (text, symbol, suit) => text.replace(symbol, 'CDHS'[suit]),
    plain,
  ).trim();
}

/** Freecell Solver gives each cell four columns, and leaves an empty one blank. */
function markEmptyCells(line: string): string {
  return /^Freecells:( {2}\w\w| {4})+$/.test(line) ? line.replace(/ {4}(?= {2})/g, '   -') : line;
}

function wordsOf(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

function countCards(words: readonly string[]): number {
  return words.filter((word) => parseCard(word) !== null).length;
}

/** Sorts the lines of a text, leaving out blank ones, comments, and any title above the board. */
function readBoardLines(text: string): BoardLine[] {
  const lines: BoardLine[] = [];
  for (const [index, raw] of text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).entries()) {
    const line = clean(markEmptyCells(raw));
    if (line === '' || COMMENT.test(line)) continue;

    const number = index + 1;
    const after = (label: RegExp): string[] => wordsOf(line.replace(label, ''));
    if (FOUNDATIONS_LABEL.test(line)) {
      const words = after(FOUNDATIONS_LABEL).join(' ').replace(/ ?- ?/g, '-');
      lines.push({ number, kind: 'foundations', words: wordsOf(words) });
    } else if (CELLS_LABEL.test(line) && !isTitle(line, after(CELLS_LABEL))) {
      lines.push({ number, kind: 'cells', words: after(CELLS_LABEL) });
    } else {
      const words = after(PILE_LABEL);
      // A title may start as a numbered pile does: "1. Siegecraft", "3:45 pm".
      const isLabelled = line.startsWith(':') || (PILE_LABEL.test(line) && words.length === 0);
      const looksLikePile = isLabelled || countCards(words) * 2 > words.length;
      if (lines.length > 0 || looksLikePile) lines.push({ number, kind: 'pile', words });
    }
  }
  return lines;
}

/** "FreeCell: deal 617" names the game, though it starts like the line of cells. */
function isTitle(line: string, words: readonly string[]): boolean {
  return (
    /^FREECELL\s*:/.test(line) && countCards(words) === 0 && words.some((word) => word !== '-')
  );
}

const EMPTY = /^(-+|\*|_+)$/;

function faultAt(line: BoardLine, code: BoardFault, params?: Params): Failure<BoardFault> {
  return fail(code, { line: line.number, ...params });
}

function lineOfWord({ number, numbers }: BoardLine, index: number): number {
  return numbers?.[index] ?? number;
}

/** Reads `H-5`, or the top card itself, `5H`. A suit that is left out is as the game starts. */
function readFoundations(variant: Variant, line?: BoardLine): Result<Rank[], BoardFault> {
  const foundations = startingFoundations(variant);
  if (!line) return ok(foundations);
  const seen = new Set<Suit>();
  for (const word of line.words.filter((word) => !EMPTY.test(word))) {
    const card = word[1] === '-' ? word.slice(2) + word[0] : word;
    const rank = parseRank(card.slice(0, -1));
    const suit = parseSuit(card.slice(-1));
    if (rank === null || suit === null) return faultAt(line, 'unknown-foundation', { text: word });
    if (seen.has(suit)) return faultAt(line, 'doubled-foundation', { suit });
    if (rank < foundations[suit]) return faultAt(line, 'aces-home', { word, game: variant.id });
    seen.add(suit);
    foundations[suit] = rank;
  }
  return ok(foundations);
}

interface Deck {
  readonly foundations: Rank[];
  /** Each line of a pile or of the cells, with its cards. An empty place is null. */
  readonly places: { line: BoardLine; cards: (Card | null)[] }[];
  /** The cards that are neither there nor home. */
  readonly missing: Card[];
}

/** Reads the cards of the lines, however they lie, and refuses one that is unknown or doubled. */
export function readDeck(variant: Variant, lines: readonly BoardLine[]): Result<Deck, BoardFault> {
  if (lines.length === 0) return fail('no-board');
  for (const kind of ['foundations', 'cells'] as const) {
    const second = lines.filter((line) => line.kind === kind)[1];
    if (second) return faultAt(second, `second-${kind}`);
  }
  const header = lines.find(({ kind }) => kind === 'foundations');
  const foundations = readFoundations(variant, header);
  if (!foundations.ok) return foundations;
  const isHome = (card: Card): boolean => rankOf(card) <= foundations.value[suitOf(card)];

  const lineOfCard = new Map<Card, number>();
  const places: Deck['places'] = [];
  for (const line of lines.filter((line) => line !== header)) {
    const mayBeEmpty = line.kind === 'cells' || line.words.length === 1;
    const cards = line.words.map(parseCard);
    for (const [index, card] of cards.entries()) {
      const [at, text] = [{ line: lineOfWord(line, index) }, line.words[index]];
      if (mayBeEmpty && EMPTY.test(text)) continue;
      if (card === null) return fail('unknown-card', { ...at, text });
      const earlier = lineOfCard.get(card);
      if (earlier === at.line) return fail('doubled-in-line', { ...at, card });
      if (earlier) return fail('doubled-card', { ...at, card, earlier });
      if (isHome(card)) return fail('already-home', { ...at, card });
      lineOfCard.set(card, at.line);
    }
    places.push({ line, cards });
  }
  const missing = DECK.filter((card) => !isHome(card) && !lineOfCard.has(card));
  return ok({ foundations: foundations.value, places, missing });
}

function checkPile(variant: Variant, line: BoardLine, pile: Card[]): Failure<BoardFault> | null {
  const index = findImpossibleCard(variant, pile);
  if (index < 0) return null;
  return fail('impossible-pile', {
    line: lineOfWord(line, index),
    card: pile[index],
    host: pile[index - 1],
    game: variant.id,
    dealt: longestDealtPile(variant),
  });
}

/** The position that the lines describe, if the game can have it. */
export function boardOf(variant: Variant, lines: BoardLine[]): Result<Position, BoardFault> {
  const surplus = lines.filter(({ kind }) => kind === 'pile').at(PILES.length);
  const deck = readDeck(variant, surplus ? lines.slice(0, lines.indexOf(surplus)) : lines);
  if (!deck.ok) return deck;
  const { foundations, places, missing } = deck.value;

  const piles: Card[][] = [];
  let cells: (Card | null)[] = Array(variant.cells).fill(null);
  for (const { line, cards } of places) {
    if (line.kind === 'cells') {
      const card = cards.slice(variant.cells).find((extra) => extra !== null);
      if (card !== undefined)
        return faultAt(line, 'too-many-cells', { card, game: variant.id, cells: variant.cells });
      cells = cells.map((_, index) => cards[index] ?? null);
    } else {
      const pile = cards.filter((card) => card !== null);
      const fault = checkPile(variant, line, pile);
      if (fault) return fault;
      piles.push(pile);
    }
  }

  if (surplus) return faultAt(surplus, 'too-many-piles', { text: surplus.words.join(' ') });
  const count = piles.length;
  if (missing.length > 0)
    return fail(count < PILES.length ? 'missing-piles' : 'missing-cards', {
      piles: count,
      missing,
    });
  if (count < PILES.length) return fail('too-few-piles', { piles: count });
  return ok({ piles, cells, foundations });
}

export function isTooLong(text: string): boolean {
  return text.length > BOARD_TEXT_LIMIT || new TextEncoder().encode(text).length > BOARD_TEXT_LIMIT;
}

export function parseBoard(variant: Variant, text: string): Result<Position, BoardFault> {
  return isTooLong(text) ? TOO_LONG : boardOf(variant, readBoardLines(text));
}
