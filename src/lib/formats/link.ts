/**
 * Reads the app's addresses, which address.ts writes. An address may be in any letter case, have
 * `&amp;` for `&`, and end in punctuation. Nothing else is mended.
 */

import type { Deal } from '../engine/deals';
import { GAME_IDS, parseVariant, type Variant } from '../engine/games';
import type { Position } from '../engine/position';
import { fail, ok, type Fault, type Result } from '../engine/result';
import { parseDeal } from './deal-number';
import type { InputFault, LinkFault } from './faults';
import { mendGameId } from './game-names';
import { readPublished, type Transcript } from './transcript';

/** For each page, the parameters that say which cards it shows. The first page has no name. */
const STARTS = {
  '': [],
  play: ['deal', 'board', 'lesson', 'daily'],
  review: ['deal', 'board'],
  train: ['puzzle', 'daily'],
  today: [],
  paste: [],
  rules: ['deal'],
  learn: ['stage', 'step'],
} as const satisfies Record<string, readonly string[]>;

const ANY_START = [...STARTS.play, ...STARTS.train, ...STARTS.learn];
const PARAMETERS = [...ANY_START, 'cells', 'beat', 'moves', 'at', 'theme', 'mistake'];
const KEYWORD_PARAMETERS = ['daily', 'theme', 'at'];

type Page = keyof typeof STARTS;

export interface Address {
  readonly page: Page;
  /** A game's id, a name that is no game's, or nothing. */
  readonly game: string;
  /** Only the app's own parameters, each once and named in lower case. */
  readonly query: URLSearchParams;
}

const isPage = (name: string): name is Page => Object.hasOwn(STARTS, name);

/** An ellipsis stays, as it marks a link that was shortened for display. */
function trimPunctuation(text: string): string {
  const letters = [...text];
  while (/(?!…)[\p{P}\p{S}\p{Cf}\p{M}\s]/u.test(letters.at(-1) ?? '')) letters.pop();
  return letters.join('');
}

/** Unlike `decodeURIComponent`, this does not throw at a broken escape. */
function unescaped(text: string): string {
  return new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '';
}

function partsOf(path: string): string[] {
  const parts = path.split('/').map((part) => trimPunctuation(unescaped(part)).toLowerCase());
  return parts.filter((part) => part !== '' && part !== 'index.html');
}

/** The path as the router knows it: `/Play//FreeCell).` becomes `/play/freecell/`. */
export function tidyPath(path: string): string {
  return ['', ...partsOf(path).map(encodeURIComponent), ''].join('/');
}

function conflict(first: string, second: string): Result<never, LinkFault> {
  return fail('link-conflict', { text: first, other: second });
}

function ownParameters(search: string): Result<URLSearchParams, LinkFault> {
  const query = new URLSearchParams();
  for (const [writtenName, written] of new URLSearchParams(search.replace(/&(amp;)+/gi, '&'))) {
    const name = writtenName.toLowerCase();
    if (!PARAMETERS.includes(name)) continue;
    // A board keeps its last marks, which may be empty piles.
    const trimmed = name === 'board' ? written : trimPunctuation(written);
    const value = KEYWORD_PARAMETERS.includes(name) ? trimmed.toLowerCase() : trimmed;
    const earlier = query.get(name) ?? value;
    if (earlier !== value) return conflict(`${name}=${earlier}`, `${name}=${value}`);
    query.set(name, value);
  }
  return ok(query);
}

/** The app's own parameters, unless the page would open on other cards than they name. */
export function readQuery(page: Page, search: string): Result<URLSearchParams, LinkFault> {
  const read = ownParameters(search);
  if (!read.ok) return read;
  const query = read.value;
  const pair = (name: string): string => `${name}=${query.get(name)}`;
  const starts = STARTS[page].filter((name) => query.has(name));
  if (starts.length === 0) {
    const stray = ANY_START.find((name) => query.has(name));
    if (stray) return fail(page === '' ? 'link-no-game' : 'link-unread', { text: pair(stray) });
    if (query.has('moves') || query.has('beat')) return fail('no-start');
  }
  // A daily deal may come with its number, and `parseLink` has words for a deal with a board.
  const sole = starts.find((name) => name === 'lesson' || name === 'puzzle');
  const rival = sole && starts.find((name) => name !== sole);
  return rival ? conflict(pair(rival), pair(sole)) : read;
}

/** What another app has shared, as one `text`. Apps differ in the part where they put a link. */
function sharedQuery(search: string): URLSearchParams {
  const query = new URLSearchParams(search);
  const [title, text, url] = ['title', 'text', 'url'].map((name) => query.get(name) ?? '');
  const parts = [text.includes(title) ? '' : title, text, text.includes(url) ? '' : url];
  return new URLSearchParams({ text: [...new Set(parts)].filter(Boolean).join('\n') });
}

/** `text` starts after the site's base path. Null if it names no page that shows cards. */
export function readAddress(text: string): Result<Address, LinkFault> | null {
  const { pathname, search } = new URL(`https://site.invalid/${text}`);
  const [page = '', game = '', ...rest] = partsOf(pathname);
  if (!isPage(page) || rest.length > 0) return null;
  const query = page === 'paste' ? ok(sharedQuery(search)) : readQuery(page, search);
  return query.ok ? ok({ page, game: mendGameId(game), query: query.value }) : query;
}

export interface FoundLink extends Address {
  /** The tidy address, without the site's base path. */
  readonly path: string;
  /** The text that follows the link. */
  readonly after: string;
}

/** Other sites have a /review/ too, so a link needs a game's name, or one of the app's queries. */
const LINK = new RegExp(
  `/(?:play|review|train|rules)/+(?:${GAME_IDS.join('|')}|[\\w%-]{1,40}/?\\?(?:deal|board|cells)=)[^\\s<>"|\\]]*`,
  'i',
);

/** The first of the app's links in a message, on any site. Null if there is none. */
export function findLink(text: string): Result<FoundLink, LinkFault> | null {
  const found = LINK.exec(text);
  if (!found) return null;
  const read = readAddress(found[0]) ?? fail('link-unread', { text: found[0] });
  if (!read.ok) return read;
  const { page, game, query } = read.value;
  const path = tidyPath(`${page}/${game}`) + `?${query}`.replace(/\?$/, '');
  return ok({ ...read.value, path, after: text.slice(found.index + found[0].length) });
}

/** The game and the cards that an address asks for. */
export interface Link {
  readonly variant: Variant;
  /** False if the address leaves the number of cells to the player's setting. */
  readonly fixesCells: boolean;
  readonly deal?: Deal;
  readonly board?: Position;
  /** What had to be assumed about the board. */
  readonly remark?: Fault<InputFault>;
}

/** Async because the board reader is loaded on demand. */
export async function parseLink(
  game: string,
  query: URLSearchParams,
): Promise<Result<Link, InputFault>> {
  const [cells, deal, board] = ['cells', 'deal', 'board'].map((name) => query.get(name));
  const read = parseVariant(game, cells);
  if (!read.ok) return read;
  const fixesCells = cells !== null || deal !== null || board !== null;
  const link = { variant: read.value, fixesCells };

  if (deal !== null && board !== null) return fail('deal-and-board');
  if (deal !== null) {
    const number = parseDeal(deal);
    return number.ok ? ok({ ...link, deal: number.value }) : number;
  }
  if (board === null) return ok(link);
  const { onlyBoard, readBoard } = await import('./reader/read');
  const one = onlyBoard(readBoard(link.variant, board));
  return one.ok ? ok({ ...link, board: one.value.position, remark: one.value.remark }) : one;
}

/** The game that a review's address spells out. */
export async function parseReviewLink(
  id: string,
  query: URLSearchParams,
): Promise<Result<Transcript, InputFault>> {
  const link = await parseLink(id, query);
  if (!link.ok) return link;
  const start = link.value.deal ?? link.value.board;
  if (start === undefined) return fail('no-start');
  const read = readPublished(link.value.variant, start, query.get('moves') ?? '', 'link');
  return read.ok ? shownAt(read.value, query.get('at')) : read;
}

/** `at` is a link's own text: a number of single moves, or `end`. */
export function shownAt(transcript: Transcript, at: string | null): Result<Transcript, InputFault> {
  if (at === null) return ok(transcript);
  const moves = transcript.game.steps.length;
  if (at === 'end') return ok({ ...transcript, at: moves });
  if (!/^\d+$/.test(at) || Number(at) > moves) return fail('at', { text: at, moves });
  return ok({ ...transcript, at: Number(at) });
}
