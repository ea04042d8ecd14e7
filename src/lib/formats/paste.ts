/** What Paste takes: a link, a deal's number or a board, each with or without a list of moves. */

import type { Deal } from '../engine/deals';
import { parseVariant, type Variant } from '../engine/games';
import type { Position } from '../engine/position';
import { fail, ok, type Fault, type Result } from '../engine/result';
import { TOO_LONG } from './board-text';
import { parseDeal } from './deal-number';
import type { InputFault } from './faults';
import { findLink, shownAt, type FoundLink } from './link';
import { findDeal, variantIn, withoutNames } from './named-deal';
import { LONGEST_LIST, MOVES_LABEL, TOO_MANY_MOVES, hasMoves, isMoveLine } from './notation';
import { FOREIGN, namesCards, readBoard, type Reading, type Readings } from './reader/read';
import { LINE_END } from './reader/lines';
import { readPublished, type Transcript } from './transcript';

/** The links that only their own page can open. */
const LINK_KINDS = ['train', 'rules', 'lesson', 'beat', 'daily'] as const;

/** One meaning of the text: a game, or else an address to go to. */
export interface Offer {
  readonly transcript?: Transcript;
  /** How the game's board was read, if the text has one. */
  readonly reading?: Reading;
  readonly link?: {
    /** Without the site's base path. */
    readonly path: string;
    readonly kind: (typeof LINK_KINDS)[number] | 'play';
    readonly variant: Variant;
  };
}

interface Pasted {
  /** At least one, the likeliest first. */
  readonly offers: readonly Offer[];
  /** Why the text settles no board, so that the player must choose an offer. */
  readonly doubt?: Fault<InputFault>;
}

export type PasteResult = Result<Pasted, InputFault>;

/** A board, or the moves under it, are looked for this far into the text. */
const LONGEST_PREAMBLE = 8000;
/** So many lines are tried as the first of the moves. A board has no more that look like moves. */
const MOST_TRIES = 30;

function offerGame(read: Result<Transcript, InputFault>): PasteResult {
  return read.ok ? ok({ offers: [{ transcript: read.value }] }) : read;
}

/** Offers the readings on which the moves are legal, or else gives the fault of the first. */
function offerBoards(
  { readings, fault }: Readings,
  play: (start: Position) => Result<Transcript, InputFault>,
): PasteResult {
  if (fault && readings.length === 0) return fail(fault.code, fault.params);
  const games = readings.map(({ position }) => play(position));
  const offers = games.flatMap((game, at) =>
    game.ok ? { transcript: game.value, reading: readings[at] } : [],
  );
  if (offers.length === 0) return offerGame(games[0]);
  // The usual reading may be the one that the moves have ruled out.
  const doubt = fault ?? (games[0].ok ? undefined : fail('two-readings', { line: 1 }).error);
  return ok({ offers, doubt });
}

/** Moves anywhere else than after the deal or the board would be dropped, so they are refused. */
function strayMoves(heading: string): PasteResult | null {
  const line = heading.split(LINE_END).findIndex(hasMoves) + 1;
  return line > 0 ? fail('stray-moves', { line }) : null;
}

interface BoardAndMoves {
  readonly board: Readings;
  /** The text before the moves. */
  readonly heading: string;
  readonly moves: string;
}

/** `2H` is a card and a move, so the moves start only once the text before them has a whole board. */
export function splitBoardFromMoves(variant: Variant, text: string): BoardAndMoves {
  const lines = [...text.slice(0, LONGEST_PREAMBLE).matchAll(/.+/g)];
  const starts = lines.flatMap(({ 0: line, index }, at) => {
    const label = MOVES_LABEL.exec(line);
    const isGarbled = /^\W*[a-z]{2}\W*$/i.test(line) && isMoveLine(lines[at + 1]?.[0] ?? '');
    return label || isGarbled || isMoveLine(line) ? index + (label?.index ?? 0) : [];
  });
  for (const start of starts.slice(0, MOST_TRIES)) {
    const [heading, moves] = [text.slice(0, start), text.slice(start)];
    const board = readBoard(variant, heading);
    const [first] = moves.split(LINE_END, 1);
    const isPastBoard =
      board.fault?.code !== 'no-board' && (MOVES_LABEL.test(first) || hasMoves(first));
    if (board.readings.length > 0 || (isPastBoard && namesCards(heading)))
      return { board, heading, moves };
  }
  return { board: readBoard(variant, text), heading: text, moves: '' };
}

function readBoardAndMoves(text: string, variant: Variant): PasteResult {
  const { board, heading, moves } = splitBoardFromMoves(variant, text);
  const stray = board.readings.length > 0 && strayMoves(heading);
  return stray || offerBoards(board, (start) => readPublished(variant, start, moves, 'text'));
}

/** The game chosen in the sheet holds, unless the board fits only the one that its title names. */
function readBoardOfAnyGame(text: string, chosen: Variant): PasteResult {
  const read = readBoardAndMoves(text, chosen);
  const named = variantIn(text.replace(/free ?cells\b|free ?cell(?::| \d\b)/gi, ''), chosen);
  if (read.ok || !named.ok || named.value === chosen) return read;
  const other = readBoardAndMoves(text, named.value);
  return other.ok ? other : read;
}

/** Parts what follows a deal or a link into the words on its own line, and any moves. */
function movesAfter(after: string): [words: string, moves: string] {
  const [line, ...rest] = after.split(LINE_END);
  const bare = withoutNames(line).replace(/^[\s:.,;()"]*/, '');
  const isGarbled = /\d/.test(bare) && !/\p{L}{3}|\p{Lo}/u.test(bare);
  if (isMoveLine(bare) || isGarbled) return [line, [bare, ...rest].join('\n')];
  const hasList = rest.some((each) => isMoveLine(each) || /could not solve/.test(each));
  return [line, hasList ? rest.join('\n') : ''];
}

/** Null if the text names no deal. */
function readDeal(text: string, chosen: Variant): PasteResult | null {
  const named = findDeal(text);
  if (!named?.ok) return named;
  const { deal, before, after } = named.value;
  const [words, moves] = movesAfter(after);
  const variant = variantIn(`${before} ${words}`, chosen);
  if (!variant.ok) return variant;
  return strayMoves(before) ?? offerGame(readPublished(variant.value, deal, moves, 'text'));
}

function readLink({ page, game, query, path, after }: FoundLink): PasteResult {
  const read = parseVariant(game, query.get('cells'));
  if (!read.ok) return read;
  const variant = read.value;
  const [deal, board] = [query.get('deal'), query.get('board')];
  const kind = LINK_KINDS.find((name) => name === page || query.has(name));
  if (kind || (deal ?? board) === null)
    return ok({ offers: [{ link: { path, kind: kind ?? 'play', variant } }] });
  if (deal !== null && board !== null) return fail('deal-and-board');

  // Moves that follow the link's own are the rest of them, where mail has wrapped it.
  const [, more] = movesAfter(after);
  const moves = (query.get('moves') ?? '') + more.replace(/^[\s>]+/, '');
  const play = (start: Deal | Position): Result<Transcript, InputFault> => {
    const game = readPublished(variant, start, moves, query.has('moves') ? 'link' : 'text');
    return game.ok ? shownAt(game.value, query.get('at')) : game;
  };
  if (board !== null) return offerBoards(readBoard(variant, board), play);
  const number = parseDeal(deal ?? '');
  return number.ok ? offerGame(play(number.value)) : number;
}

export function parsePasted(text: string, chosen: Variant): PasteResult {
  if (FOREIGN.test(text)) return fail('no-board');
  const start = text.slice(0, LONGEST_PREAMBLE);
  if (text.length > LONGEST_LIST)
    return start.split(LINE_END).some(isMoveLine) ? TOO_MANY_MOVES : TOO_LONG;

  const link = findLink(text);
  const isBoard =
    namesCards(start) ||
    /^\W{0,9}(?:found(?:ation)?s?|home)\W{1,9}\w{1,2}[-♣♦♥♠CDHS]/im.test(start);
  // A link beside a board may be only its title or a signature, unless the link has moves.
  const hasOwnMoves = link?.ok && (link.value.query.has('moves') || link.value.query.has('beat'));
  const board = isBoard && !hasOwnMoves ? readBoardOfAnyGame(text, chosen) : null;
  if (board?.ok) return board;
  if (link) return link.ok ? readLink(link.value) : link;
  // The reader of boards can say best what a scrap of one lacks.
  return board ?? readDeal(text.normalize('NFKC'), chosen) ?? readBoardAndMoves(text, chosen);
}
