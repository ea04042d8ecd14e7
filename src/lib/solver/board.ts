import { SAFE_RANK, type SafeRank } from '../engine/autoplay';
import { DECK, KING, SUITS, type Rank } from '../engine/cards';
import type { Build } from '../engine/games';
import { cardOfFace, faceOf, suitCode, type Face } from './faces';
import { SHAPES, SHAPE_BITS, loneShape, suitShift, type Layout } from './layout';

/** A board is eight pile words, four foundation heights of four bits, and four cells of a byte. */
export const FOUNDATIONS = 8;
export const CELLS = 9;
export const BOARD_WORDS = 10;

/** Places 0 to 7 are the piles. */
export const FIRST_CELL = 8;
export const HOME = 12;
export const NOWHERE = 15;

/** A move between places, as `from | to << 4`. */
export type Step = number;

export const NO_STEP: Step = NOWHERE | (NOWHERE << 4);

/** More than any position has: each of 12 cards to four hosts, a space, a cell and home. */
export const MOST_STEPS = 96;

const ALL_HOME = KING * 0x1111;

/** A card and its host differ in this bit of the suit. No other way of building fits `listSteps`. */
const COLOUR_BIT: Record<Build, 0 | 1> = { 'any-suit': 0, 'alternating-colours': 1 };

/** One position, changed in place. The searches load it, move a card and store the result. */
export class Board {
  readonly words = new Int32Array(BOARD_WORDS);
  /** How many places can hold a card: the piles, then the cells. */
  readonly places: number;
  /** 1 where piles alternate in colour, else 0: the suit bits that building looks at. */
  readonly colourBit: number;
  /** The top card of each place, as of the last `listSteps`. */
  readonly tops = new Uint8Array(HOME);
  private readonly safeRank: SafeRank;

  constructor(readonly layout: Layout) {
    this.places = FIRST_CELL + layout.variant.cells;
    this.colourBit = COLOUR_BIT[layout.variant.build];
    this.safeRank = SAFE_RANK[layout.variant.build];
    this.restart();
  }

  restart(): void {
    const { words } = this;
    const { start, startWords } = this.layout;
    words.fill(0).set(startWords);
    for (const suit of SUITS) words[FOUNDATIONS] |= start.foundations[suit] << (4 * suitCode(suit));
    start.cells.forEach((card, cell) => card === null || this.put(FIRST_CELL + cell, faceOf(card)));
  }

  isWon(): boolean {
    return this.words[FOUNDATIONS] === ALL_HOME;
  }

  foundation(suit: number): Rank {
    return (this.words[FOUNDATIONS] >> (4 * suit)) & 15;
  }

  isNeeded(face: Face): boolean {
    return this.foundation(face & 3) + 1 === face >> 2;
  }

  /** Bit `r` is set if some foundation is ready for rank `r`. */
  neededRanks(): number {
    let ranks = 0;
    for (let suit = 0; suit < 4; suit++) ranks |= 2 << this.foundation(suit);
    return ranks;
  }

  /** Whether autoplay would bank the card. */
  isSafe(face: Face): boolean {
    if (!this.isNeeded(face)) return false;
    const suit = face & 3;
    const otherColour = Math.min(this.foundation(suit ^ 1), this.foundation(suit ^ 3));
    return face >> 2 <= this.safeRank(otherColour, this.foundation(suit ^ 2));
  }

  /** The index of the pile's shape in the layout's tables. */
  shapeAt(pile: number): number {
    return pile * SHAPES + (this.words[pile] & SHAPE_BITS);
  }

  top(place: number): Face {
    if (place >= FIRST_CELL) return (this.words[CELLS] >> (8 * (place - FIRST_CELL))) & 255;
    const shape = this.shapeAt(place);
    const face = this.layout.top[shape];
    return face | ((this.words[place] >> suitShift(face >> 2)) & this.layout.looseSuit[shape]);
  }

  isInBase(face: Face): boolean {
    const { baseHeight, pileOf, indexOf } = this.layout;
    return indexOf[face] < baseHeight[this.shapeAt(pileOf[face])];
  }

  /** Whether the card is in a cell or a run: neither home nor in a base. */
  isLoose(face: Face): boolean {
    return face >> 2 > this.foundation(face & 3) && !this.isInBase(face);
  }

  /** Where the card lies that the engine's autoplay would bank next. */
  safePlace(): number {
    let found = NOWHERE;
    let lowest = DECK.length;
    for (let place = 0; place < this.places; place++) {
      const face = this.top(place);
      if (!this.isSafe(face) || cardOfFace(face) > lowest) continue;
      found = place;
      lowest = cardOfFace(face);
    }
    return found;
  }

  /** Whether the step, just played, can have made a card safe to bank. */
  startsAutoplay(step: Step): boolean {
    return step >> 4 === HOME || this.isSafe(this.top(step & 15));
  }

  /**
   * Lists the legal moves, but only to the first empty pile and the first free cell. The card at
   * `resting` has just come there, so it may only go home: anywhere else it could have gone at once.
   */
  listSteps(steps: Int32Array, resting: number): number {
    const { tops, places, colourBit, words } = this;
    let space = -1;
    let cell = -1;
    let hostRanks = 0;
    for (let place = places - 1; place >= 0; place--) {
      const face = (tops[place] = this.top(place));
      if (place >= FIRST_CELL) cell = face === 0 ? place : cell;
      else if (face === 0) space = place;
      else hostRanks |= 1 << (face >> 2);
    }

    let count = 0;
    for (let from = 0; from < places; from++) {
      const face = tops[from];
      if (face === 0) continue;
      if (this.isNeeded(face)) steps[count++] = from | (HOME << 4);
      if (from === resting) continue;
      const inPile = from < FIRST_CELL;
      if (inPile && cell >= 0) steps[count++] = from | (cell << 4);
      const isAlone = inPile && (words[from] & SHAPE_BITS) === loneShape(face >> 2);
      if (space >= 0 && !isAlone) steps[count++] = from | (space << 4);
      if (hostRanks & (2 << (face >> 2))) {
        const host = (face + 4) ^ colourBit;
        for (let to = 0; to < FIRST_CELL; to++) {
          if (((tops[to] ^ host) & (~3 | colourBit)) === 0) steps[count++] = from | (to << 4);
        }
      }
    }
    return count;
  }

  play(step: Step): void {
    this.put(step >> 4, this.take(step & 15));
  }

  bank(place: number): void {
    this.put(HOME, this.take(place));
  }

  /** Exchanges two loose cards of one rank, wherever they lie. No rule allows it. */
  swap(one: Face, other: Face): void {
    const { words } = this;
    const { top, height, baseHeight } = this.layout;
    const rank = one >> 2;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const shape = this.shapeAt(pile);
      const depth = rank - (top[shape] >> 2);
      if (depth < 0 || depth >= height[shape] - baseHeight[shape]) continue;
      const face = rank * 4 + ((words[pile] >> suitShift(rank)) & 3);
      if (face === one || face === other) words[pile] ^= (one ^ other) << suitShift(rank);
    }
    for (let cell = FIRST_CELL; cell < this.places; cell++) {
      const face = this.top(cell);
      if (face === one || face === other)
        words[CELLS] ^= (one ^ other) << (8 * (cell - FIRST_CELL));
    }
  }

  private take(place: number): Face {
    const { words } = this;
    const face = this.top(place);
    if (place >= FIRST_CELL) {
      words[CELLS] ^= face << (8 * (place - FIRST_CELL));
    } else {
      const shape = this.shapeAt(place);
      const gone = SHAPE_BITS | (this.layout.looseSuit[shape] << suitShift(face >> 2));
      words[place] = (words[place] & ~gone) | this.layout.under[shape];
    }
    return face;
  }

  private put(place: number, face: Face): void {
    const { words } = this;
    if (place === HOME) {
      words[FOUNDATIONS] += 1 << (4 * (face & 3));
    } else if (place >= FIRST_CELL) {
      words[CELLS] |= face << (8 * (place - FIRST_CELL));
    } else {
      const grown = words[place] === 0 ? loneShape(face >> 2) : words[place] + 1;
      words[place] = grown | ((face & 3) << suitShift(face >> 2));
    }
  }
}
