/** The one position that the searches change in place. They load it, move a card and store the result. */

import { SAFE_RANK, type SafeRank } from '../engine/autoplay';
import { DECK, KING, SUITS, type Rank } from '../engine/cards';
import * as layout from './layout';
import { baseHeight, height, loneShape, suitShift, topOf, type Face } from './layout';

/** Places 0 to 7 are the piles. */
export const FIRST_CELL = 8;
export const HOME = 12;
export const NOWHERE = 15;

/** A board is eight pile words, four foundation heights of four bits, and three words for `tops`. */
export const FOUNDATIONS = 8;
const TOPS = 9;
export const CELLS = 11;
export const BOARD_WORDS = 12;

const ALL_HOME = KING * 0x1111;

export const words = new Int32Array(BOARD_WORDS);
/** The top card of each place. */
export const tops = new Uint8Array(words.buffer, TOPS * words.BYTES_PER_ELEMENT);
/** How many places can hold a card: the piles, then the cells. */
export let places = 0;
let safeRank: SafeRank;
let log: number[] | null = null;

/** Puts the layout's starting position on the board. */
export function restart(): void {
  const { cells, foundations } = layout.start;
  places = FIRST_CELL + cells.length;
  safeRank = SAFE_RANK[layout.variant.build];
  words.fill(0).set(layout.startWords);
  for (let pile = 0; pile < FIRST_CELL; pile++) tops[pile] = topOf(pile, words[pile]);
  for (const suit of SUITS) words[FOUNDATIONS] |= foundations[suit] << (4 * layout.suitCode(suit));
  cells.forEach((card, at) => (tops[FIRST_CELL + at] = card === null ? 0 : layout.faceOf(card)));
}

export function load(source: Int32Array, at: number): void {
  for (let word = 0; word < BOARD_WORDS; word++) words[word] = source[at + word];
}

export function save(target: Int32Array, at: number): void {
  for (let word = 0; word < BOARD_WORDS; word++) target[at + word] = words[word];
}

/** The moves that `play` makes, each as `from | to << 4 | face << 8`. */
export function logOf(play: () => void): number[] {
  const moves: number[] = (log = []);
  play();
  log = null;
  return moves;
}

export const isWon = (): boolean => words[FOUNDATIONS] === ALL_HOME;

export const foundation = (suit: number): Rank => (words[FOUNDATIONS] >> (4 * suit)) & 15;

export const isNeeded = (face: Face): boolean => foundation(face & 3) + 1 === face >> 2;

/** Whether autoplay would bank the card. */
export function isSafe(face: Face): boolean {
  if (!isNeeded(face)) return false;
  const suit = face & 3;
  const otherColour = Math.min(foundation(suit ^ 1), foundation(suit ^ 3));
  return face >> 2 <= safeRank(otherColour, foundation(suit ^ 2));
}

export const isHome = (face: Face): boolean => face >> 2 <= foundation(face & 3);

/** The index of the pile's shape in the layout's tables. */
export const shapeAt = (pile: number): number => layout.shapeOf(pile, words[pile]);

/** Whether the card is in a cell or a run: neither home nor in a base. */
export function isLoose(face: Face): boolean {
  return !isHome(face) && layout.indexOf[face] >= baseHeight[shapeAt(layout.pileOf[face])];
}

/** The first place from `first` on that holds no card, or `places`. */
export function firstFree(first: number): number {
  let place = first;
  while (place < places && tops[place] !== 0) place++;
  return place;
}

/** The place of the card that the engine's autoplay would bank next. */
export function safePlace(): number {
  let found = NOWHERE;
  let lowest = DECK.length;
  for (let place = 0; place < places; place++) {
    const face = tops[place];
    if (!isNeeded(face) || !isSafe(face) || layout.cardOfFace(face) > lowest) continue;
    found = place;
    lowest = layout.cardOfFace(face);
  }
  return found;
}

export function move(from: number, to: number): void {
  const face = tops[from];
  if (from >= FIRST_CELL) tops[from] = 0;
  else tops[from] = topOf(from, (words[from] = layout.withoutTop(from, words[from])));

  if (to === HOME) words[FOUNDATIONS] += 1 << (4 * (face & 3));
  else tops[to] = face;
  if (to < FIRST_CELL) {
    const grown = words[to] === 0 ? loneShape(face >> 2) : words[to] + 1;
    words[to] = grown | ((face & 3) << suitShift(face >> 2));
  }
  log?.push(from | (to << 4) | (face << 8));
}

export function autoplay(): void {
  for (let place = safePlace(); place !== NOWHERE; place = safePlace()) move(place, HOME);
}

/** Sends home every card that `mayGo` lets, until none is left. */
export function bankAll(mayGo: (face: Face) => boolean): void {
  for (let place = 0; place < places; place++) {
    if (!isNeeded(tops[place]) || !mayGo(tops[place])) continue;
    move(place, HOME);
    place = -1;
  }
}

/** Exchanges two loose cards of one rank, wherever they lie. This is not a legal move. */
export function swap(one: Face, other: Face): void {
  const rank = one >> 2;
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const shape = shapeAt(pile);
    const depth = rank - (tops[pile] >> 2);
    if (depth < 0 || depth >= height[shape] - baseHeight[shape]) continue;
    const face = rank * 4 + ((words[pile] >> suitShift(rank)) & 3);
    if (face === one || face === other) words[pile] ^= (one ^ other) << suitShift(rank);
  }
  for (let place = 0; place < places; place++) {
    if (tops[place] === one || tops[place] === other) tops[place] ^= one ^ other;
  }
}
