import { fixedWords } from './bits';
import { Pages, type Lease } from './budget';
import { climbOf, climbs, ladders, survey } from './ladders';
import { FIRST_BASED_SHAPE, SHAPE_BITS, colourBit, suitShift, topOf, type Face } from './layout';
import type { Marks } from './marks';
import * as board from './packed-board';
import { BOARD_WORDS, CELLS, FIRST_CELL, FOUNDATIONS, tops, words } from './packed-board';

/** The number of a stored position, in the order in which they were added. */
export type Node = number;

export const NONE: Node = -1;

/** A record is a board, then its parent, the move from there, and its hash. */
const PARENT = BOARD_WORDS;
const MOVE = BOARD_WORDS + 1;
const HASH = BOARD_WORDS + 2;
const RECORD_WORDS = BOARD_WORDS + 3;

const FIRST_SLOTS = 1024;
/** A small table grows fourfold, which saves time, and a larger one twofold, which saves memory. */
const SMALL_SLOTS = 1 << 20;

/** The low bit of each suit in a pile's word, and of each byte in the cells'. */
const EACH_SUIT = 0x55555500;
const EACH_CELL = 0x01010101;

/** A prime for each card, at twice its rank plus its colour, and 1 for no card. */
const PRIMES = [
  1, 1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89,
  97, 101,
];

/** The views of the piles of the board that was last looked for, and of a stored position's. */
const views = fixedWords(FIRST_CELL);
const theirViews = fixedWords(FIRST_CELL);

/** The part of a pile that is the same throughout its class: its word after climbing all it can. */
const viewOfPile = (word: number, top: Face, climb: number, mask: number): number => {
  const { marks } = ladders;
  const seen = ((word - climb) & mask) | (marks.ranks === 0 ? 0 : marks.suitsIn(word));
  return seen & (SHAPE_BITS | (-1 << suitShift((top >> 2) + climb)));
};

/**
 * A product of primes names the cells' cards in any order, but not which twins they are. Which marked
 * ones they are follows from what the piles lack.
 */
function viewOfCells(word: number): number {
  let product = 1;
  for (let left = word & ((0xfc | colourBit) * EACH_CELL); left !== 0; left >>= 8) {
    product *= PRIMES[((left >> 1) & 30) | (left & 1)];
  }
  return product;
}

const hasBase = (word: number): boolean => (word & SHAPE_BITS) >= FIRST_BASED_SHAPE;

/**
 * The classes of positions that a search has met, each as the first position met of it. Two are of
 * one class if their foundations match, and the views of their cells and piles, those
 * without a base in any order. The hash only says where to look: a match is always compared in full.
 */
export class StateTable {
  private readonly records: Pages;
  /** The bits of a pile's word that tell positions apart even with no marks. */
  private readonly mask = SHAPE_BITS | (colourBit * EACH_SUIT);
  /** Open addressing. The low bits of a slot hold its node plus one, and the rest some of its hash. */
  private slots: Int32Array;
  private slotCount = FIRST_SLOTS;
  /** The hash of the board that was last looked for, and the slot where it belongs. */
  private hash = 0;
  private slot = 0;

  /** With null for `marks`, no cards are twins and no moves are shuffles. */
  constructor(
    private readonly marks: Marks | null,
    private readonly lease: Lease,
  ) {
    this.records = new Pages(RECORD_WORDS, lease);
    this.slots = lease.allocate(FIRST_SLOTS);
  }

  get size(): number {
    return this.records.size;
  }

  /** The node of the board's class, or NONE. With marks, it surveys the ladders. */
  find(): Node {
    if (this.records.size * 4 >= this.slotCount * 3) this.grow();
    const { slots } = this;
    const hash = (this.hash = this.view());
    const low = this.slotCount - 1;
    let slot = hash & low;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~low) === 0 && this.holds((entry & low) - 1)) return (entry & low) - 1;
      slot = (slot + 1) & low;
    }
    this.slot = slot;
    return NONE;
  }

  /** Stores the board, which `find` has just missed. */
  add(parent: Node, move: number): Node {
    const node = this.store(parent, move);
    this.slots[this.slot] = (this.hash & -this.slotCount) | (node + 1);
    return node;
  }

  /** Stores the board without checking for a copy. `find` sees only what `add` has stored. */
  store(parent: Node, move: number): Node {
    const { records, hash } = this;
    const node = records.append();
    const page = records.pageOf(node);
    const at = records.offsetOf(node);
    board.save(page, at);
    page[at + PARENT] = parent;
    page[at + MOVE] = move;
    page[at + HASH] = hash;
    return node;
  }

  load(node: Node): void {
    board.load(this.records.pageOf(node), this.records.offsetOf(node));
  }

  parentOf(node: Node): Node {
    return this.records.pageOf(node)[this.records.offsetOf(node) + PARENT];
  }

  moveTo(node: Node): number {
    return this.records.pageOf(node)[this.records.offsetOf(node) + MOVE];
  }

  /** The nodes from the first move to this one. */
  pathTo(last: Node): Node[] {
    const path: Node[] = [];
    for (let node = last; this.parentOf(node) !== NONE; node = this.parentOf(node)) path.push(node);
    return path.reverse();
  }

  /**
   * Computes the board's views and returns their hash. The hash is a sum, so it ignores the order
   * of piles without a base.
   */
  private view(): number {
    const { marks, mask } = this;
    if (marks !== null) survey(marks);
    let hash =
      Math.imul(words[FOUNDATIONS], 0x27d4eb2f) ^ Math.imul(viewOfCells(words[CELLS]), 0x165667b1);
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const view =
        marks !== null ? viewOfPile(words[pile], tops[pile], climbs[pile], mask) : words[pile];
      views[pile] = view;
      const salt = hasBase(view) ? Math.imul(pile, 0x632be5ab) : 0;
      const mixed = Math.imul(view ^ salt, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
    }
    return hash ^ (hash >>> 16);
  }

  private holds(node: Node): boolean {
    const page = this.records.pageOf(node);
    const at = this.records.offsetOf(node);
    if (page[at + FOUNDATIONS] !== words[FOUNDATIONS]) return false;
    if (viewOfCells(page[at + CELLS]) !== viewOfCells(words[CELLS])) return false;
    let unmatched = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const word = page[at + pile];
      if (word === words[pile]) continue;
      // The stored pile climbs the board's ladders. If all views then match, its own are the same.
      const top = topOf(pile, word);
      theirViews[pile] = this.marks
        ? viewOfPile(word, top, climbOf(pile, word, top), this.mask)
        : word;
      if (theirViews[pile] !== views[pile]) unmatched |= 1 << pile;
    }
    // Each pile that differs must have no base, and pair off with another such pile of the record.
    for (let pile = 0, spare = unmatched; spare !== 0; pile++) {
      if ((unmatched & (1 << pile)) === 0) continue;
      if (hasBase(views[pile])) return false;
      let other = 0;
      while ((spare & (1 << other)) === 0 || theirViews[other] !== views[pile]) {
        if (++other === FIRST_CELL) return false;
      }
      spare ^= 1 << other;
    }
    return true;
  }

  private grow(): void {
    const { records } = this;
    const count = this.slotCount * (this.slotCount < SMALL_SLOTS ? 4 : 2);
    const slots = this.lease.allocate(count);
    const low = count - 1;
    for (let node = 0; node < records.size; node++) {
      const hash = records.pageOf(node)[records.offsetOf(node) + HASH];
      let slot = hash & low;
      while (slots[slot] !== 0) slot = (slot + 1) & low;
      slots[slot] = (hash & ~low) | (node + 1);
    }
    this.slots = slots;
    this.slotCount = count;
  }
}
