import { readBoardLines, type BoardLine } from './board-lines';
import { DECK, SUIT_LETTERS, SUIT_NAMES, cardName, formatCard, formatRank } from './cards';
import { parseCard, parseRank, parseSuit, rankOf, suitOf } from './cards';
import type { Card, Rank, Suit } from './cards';
import { longestDealtPile, startingFoundations } from './deals';
import type { Variant } from './games';
import { fits } from './moves';
import { PILES } from './places';
import type { Position } from './position';
import { fail, ok, quote, type Failure, type Result } from './result';

export const BOARD_TEXT_LIMIT = 64 * 1024;
export const TOO_LONG = fail('too-long', 'The text is too long for a board: the limit is 64 KB.');

export type BoardFault =
  | 'too-long'
  | 'no-board'
  | 'header'
  | 'foundation'
  | 'unknown-card'
  | 'doubled-card'
  | 'missing-card'
  | 'pile-count'
  | 'cell-count'
  | 'impossible-pile';

/** Hearts first, as Freecell Solver writes them. */
const FOUNDATION_ORDER: readonly Suit[] = [2, 0, 1, 3];
const EMPTY = /^(-+|\*|_+)$/;
const MOST_CARDS_NAMED = 6;

export function formatBoard({ piles, cells, foundations }: Position): string {
  const heights = FOUNDATION_ORDER.map(
    (suit) => `${SUIT_LETTERS[suit]}-${formatRank(foundations[suit])}`,
  );
  const parked = cells.map((card) => (card === null ? '-' : formatCard(card)));
  const lines = [
    ['Foundations:', ...heights],
    ...(cells.length > 0 ? [['Freecells:', ...parked]] : []),
    ...piles.map((pile) => [':', ...pile.map(formatCard)]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

function faultAt(line: BoardLine, code: BoardFault, message: string): Failure<BoardFault> {
  return fail(code, `Line ${line.number}: ${message}`);
}

function named(card: Card): string {
  return `${formatCard(card)} (${cardName(card)})`;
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
    if (rank === null || suit === null) {
      return faultAt(line, 'foundation', `${quote(word)} is not a foundation such as H-5 or S-0.`);
    }
    if (seen.has(suit)) {
      return faultAt(line, 'foundation', `the foundation of ${SUIT_NAMES[suit]} is given twice.`);
    }
    if (rank < foundations[suit]) {
      const rule = `in ${variant.name} the Aces start on the foundations`;
      return faultAt(line, 'foundation', `${word} cannot be, as ${rule}.`);
    }
    seen.add(suit);
    foundations[suit] = rank;
  }
  return ok(foundations);
}

/** Reads a line's cards, with null for an empty place, and notes in `seen` where each one stands. */
function readCards(
  line: BoardLine,
  foundations: readonly Rank[],
  seen: Map<Card, BoardLine>,
): Result<(Card | null)[], BoardFault> {
  const cards: (Card | null)[] = [];
  for (const word of line.words) {
    if (EMPTY.test(word) && (line.kind === 'cells' || line.words.length === 1)) {
      cards.push(null);
      continue;
    }
    const card = parseCard(word);
    if (card === null) return faultAt(line, 'unknown-card', `${quote(word)} is an unknown card.`);
    const earlier = seen.get(card);
    if (earlier || rankOf(card) <= foundations[suitOf(card)]) {
      const where = earlier ? `line ${earlier.number}` : 'its foundation';
      const also = earlier === line ? '' : ` It is already on ${where}.`;
      return faultAt(line, 'doubled-card', `${named(card)} appears twice.${also}`);
    }
    seen.set(card, line);
    cards.push(card);
  }
  return ok(cards);
}

function checkLineCounts(lines: readonly BoardLine[]): Failure<BoardFault> | null {
  if (lines.length === 0) {
    return fail(
      'no-board',
      'The text holds no board. Write one pile a line, such as ": JD KD 2S".',
    );
  }
  for (const kind of ['foundations', 'cells']) {
    const second = lines.filter((line) => line.kind === kind)[1];
    if (second) return faultAt(second, 'header', `the ${kind} are given a second time.`);
  }
  return null;
}

function checkCells(
  variant: Variant,
  line: BoardLine,
  cards: (Card | null)[],
): Failure<BoardFault> | null {
  const extra = cards.slice(variant.cells).find((card) => card !== null);
  if (extra === undefined) return null;
  const room = `${variant.name} has ${variant.cells || 'none'} here`;
  return faultAt(line, 'cell-count', `too many cells for ${named(extra)}. ${room}.`);
}

/** Past the dealt length a pile grows only by legal moves, so each such card must fit. */
function checkPile(variant: Variant, line: BoardLine, pile: Card[]): Failure<BoardFault> | null {
  const dealt = longestDealtPile(variant);
  const index = pile.findIndex((card, at) => at >= dealt && !fits(variant, card, pile[at - 1]));
  if (index < 0) return null;
  const misfit = `${named(pile[index])} does not fit on ${formatCard(pile[index - 1])}`;
  const rule = `${variant.name} deals at most ${dealt} cards to a pile`;
  return faultAt(
    line,
    'impossible-pile',
    `the game cannot make this pile. ${rule}, and ${misfit}.`,
  );
}

function checkMissing(foundations: Rank[], seen: Map<Card, BoardLine>): Failure<BoardFault> | null {
  const missing = DECK.filter(
    (card) => rankOf(card) > foundations[suitOf(card)] && !seen.has(card),
  );
  if (missing.length === 0) return null;
  const more = missing.length - MOST_CARDS_NAMED;
  const list = missing.slice(0, MOST_CARDS_NAMED).map(named).join(', ');
  return fail(
    'missing-card',
    `The board is missing ${list}${more > 0 ? ` and ${more} more` : ''}.`,
  );
}

/** The one way in which unchecked text becomes a position. docs/formats.md lists what it reads. */
export function parseBoard(variant: Variant, text: string): Result<Position, BoardFault> {
  if (text.length > BOARD_TEXT_LIMIT || new TextEncoder().encode(text).length > BOARD_TEXT_LIMIT) {
    return TOO_LONG;
  }
  const lines = readBoardLines(text);
  const miscounted = checkLineCounts(lines);
  if (miscounted) return miscounted;

  const read = readFoundations(
    variant,
    lines.find((line) => line.kind === 'foundations'),
  );
  if (!read.ok) return read;
  const foundations = read.value;

  const seen = new Map<Card, BoardLine>();
  const piles: Card[][] = [];
  let cells: (Card | null)[] = [];
  for (const line of lines.filter((line) => line.kind !== 'foundations')) {
    if (line.kind === 'pile' && piles.length === PILES.length) {
      return faultAt(
        line,
        'pile-count',
        `too many piles, from ${quote(line.words.join(' '))}. A board has 8.`,
      );
    }
    const cards = readCards(line, foundations, seen);
    if (!cards.ok) return cards;
    const pile = cards.value.filter((card) => card !== null);
    const fault =
      line.kind === 'cells'
        ? checkCells(variant, line, cards.value)
        : checkPile(variant, line, pile);
    if (fault) return fault;
    if (line.kind === 'cells') cells = cards.value;
    else piles.push(pile);
  }

  const missing = checkMissing(foundations, seen);
  if (piles.length < PILES.length) {
    const advice = missing?.error.message ?? 'Write an empty pile as a colon alone.';
    return fail('pile-count', `The board has ${piles.length} of its 8 piles. ${advice}`);
  }
  if (missing) return missing;
  cells = Array.from({ length: variant.cells }, (_, index) => cells[index] ?? null);
  return ok({ piles, cells, foundations });
}
