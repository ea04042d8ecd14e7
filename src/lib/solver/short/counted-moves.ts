import { lowestOf } from '../bits';
import * as board from '../packed-board';
import { BOARD_WORDS, FIRST_CELL, FOUNDATIONS, HOME, NOWHERE, tops, words } from '../packed-board';
import { SHAPE_BITS, colourBit, loneShape } from '../layout';

/**
 * A move that counts towards a win's length, as it is not to a foundation. It includes the moves
 * home that must come before it, and the autoplay after it. It is `from | to << 4`, with the
 * foundations before the move in the bits above.
 */
export type CountedMove = number;

/** A search keeps a node's bound in the bits above its counted move. */
export const BOUND_SHIFT = 24;
export const MOVE_BITS = (1 << BOUND_SHIFT) - 1;
export const NO_MOVE: CountedMove = NOWHERE | (NOWHERE << 4);

/** For each suit, in four bits, the place of its last card home if nothing has needed that yet. */
type Unused = number;

const ALL_USED: Unused = NOWHERE * 0x1111;
const MOST_BANKS = 52;

export function countedMoveOf(from: number, to: number): CountedMove {
  return from | (to << 4) | (words[FOUNDATIONS] << 8);
}

export function playCountedMove(move: CountedMove): void {
  board.bankAll((face) => face >> 2 <= ((move >> (8 + 4 * (face & 3))) & 15));
  board.move(move & 15, (move >> 4) & 15);
  board.autoplay();
}

export interface MoveListener {
  /** Called with each move, when the board is ready for it. Returns whether it changed the board. */
  onMove(from: number, to: number): boolean;
}

/**
 * Lists a position's counted moves. Waiting to send a card home costs no move, so a card that
 * autoplay leaves goes only when a move needs its place, or a card that goes after it does.
 */
export class CountedMoves {
  /** The board after each of the moves home that are being tried. */
  private readonly saved = new Int32Array((MOST_BANKS + 1) * BOARD_WORDS);

  constructor(private readonly listener: MoveListener) {}

  /** Calls the listener with every counted move. This leaves the board changed. */
  listAll(): void {
    this.listFrom(0, ALL_USED, 0);
  }

  /** Every set of moves home is tried once, as a suit that is passed over stays in `skippedSuits`. */
  private listFrom(at: number, unused: Unused, skippedSuits: number): void {
    const { saved } = this;
    board.save(saved, at);
    let places = 0;
    for (let suit = 0; suit < 4; suit++) places |= 1 << ((unused >> (4 * suit)) & 15);
    this.listMoves(at, places & ~(1 << NOWHERE));

    let passed = skippedSuits;
    for (let place = 0; place < board.places; place++) {
      const face = tops[place];
      if (!board.isNeeded(face) || passed & (1 << (face & 3))) continue;
      let next = unused;
      for (let suit = 0; suit < 4; suit++) {
        if (((next >> (4 * suit)) & 15) === place) next |= NOWHERE << (4 * suit);
      }
      next = (next & ~(15 << (4 * (face & 3)))) | (place << (4 * (face & 3)));
      board.move(place, HOME);
      this.listFrom(at + BOARD_WORDS, next, passed);
      board.load(saved, at);
      passed |= 1 << (face & 3);
    }
  }

  /** The moves that touch all the `needed` places, but only to the first empty pile and free cell. */
  private listMoves(at: number, needed: number): void {
    const space = board.firstFree(0);
    const cell = board.firstFree(FIRST_CELL);
    let ranks = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) ranks |= 1 << (tops[pile] >> 2);
    for (let from = 0; from < board.places; from++) {
      const face = tops[from];
      const rest = needed & ~(1 << from);
      if (face === 0 || (rest & (rest - 1)) !== 0 || board.isSafe(face)) continue;
      let targets = 0;
      const host = (face + 4) ^ colourBit;
      for (let to = ranks & (1 << (host >> 2)) ? FIRST_CELL - 1 : -1; to >= 0; to--) {
        if (((tops[to] ^ host) & (~3 | colourBit)) === 0) targets |= 1 << to;
      }
      const inPile = from < FIRST_CELL;
      if (inPile && cell < board.places) targets |= 1 << cell;
      const isLone = inPile && (words[from] & SHAPE_BITS) === loneShape(face >> 2);
      if (space < FIRST_CELL && !isLone) targets |= 1 << space;
      for (targets &= rest || -1; targets !== 0; targets &= targets - 1) {
        if (this.listener.onMove(from, lowestOf(targets))) board.load(this.saved, at);
      }
    }
  }
}
