import { BOARD_WORDS, CELLS, FIRST_CELL, FOUNDATIONS, type Board, type Step } from './board';
import type { Budget } from './budget';
import { FIRST_BASED_SHAPE, SHAPE_BITS } from './layout';
import { Pages } from './pages';

/** The number of a stored position, in the order in which they were added. */
export type Node = number;

export const NONE: Node = -1;

/** A record is a board and its parent. The step that led to it shares the foundations' word. */
const PARENT = BOARD_WORDS;
const RECORD_WORDS = BOARD_WORDS + 1;
const FOUNDATION_BITS = 0xffff;

const FIRST_SLOTS = 2048;
const GROWTH = 4;

function hasBase(word: number): boolean {
  return (word & SHAPE_BITS) >= FIRST_BASED_SHAPE;
}

/** A sum over the piles, so that the order of those without a base does not change it. */
function hashOf(words: Int32Array, at: number, mask: number): number {
  let hash = Math.imul(words[at + FOUNDATIONS] & FOUNDATION_BITS, 0x27d4eb2f);
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const word = words[at + pile] & mask;
    const mixed = Math.imul(hasBase(word) ? word + pile * 0x632be5ab : word, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash ^ (hash >>> 16);
}

/**
 * The positions that a search has met. Two are the same if their foundations match and their piles
 * match under the mask, those without a base in any order; what is in the cells follows from that.
 * The hash only says where to look: a match is always compared in full.
 */
export class StateTable {
  private readonly records: Pages;
  /** Open addressing. The low bits of a slot hold its node plus one, and the rest some of its hash. */
  private slots: Int32Array;
  private mask = -1;

  constructor(private readonly budget: Budget) {
    this.records = new Pages(RECORD_WORDS, budget);
    this.slots = budget.allocate(FIRST_SLOTS);
  }

  get size(): number {
    return this.records.size;
  }

  /** Empties the table for a search that tells piles apart by the bits of `mask`. */
  clear(mask: number): void {
    this.mask = mask;
    this.records.size = 0;
    this.slots.fill(0);
  }

  /** Stores the board unless it is already here. Returns its new node, or NONE. */
  add(board: Board, parent: Node, step: Step): Node {
    if (this.records.size * 4 >= this.slots.length * 3) this.grow();
    const { slots } = this;
    const { words } = board;
    const hash = hashOf(words, 0, this.mask);
    const low = slots.length - 1;
    let slot = hash & low;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~low) === 0 && this.holds((entry & low) - 1, words)) return NONE;
      slot = (slot + 1) & low;
    }
    const node = this.store(board, parent, step);
    slots[slot] = (hash & ~low) | (node + 1);
    return node;
  }

  /** Stores the board whether or not it is here. Only `add` is sure to make it known. */
  store({ words }: Board, parent: Node, step: Step): Node {
    const node = this.records.append();
    const page = this.records.pageOf(node);
    const at = this.records.offsetOf(node);
    for (let word = 0; word < BOARD_WORDS; word++) page[at + word] = words[word];
    page[at + FOUNDATIONS] |= step << 16;
    page[at + PARENT] = parent;
    this.budget.states++;
    return node;
  }

  load(node: Node, { words }: Board): void {
    const page = this.records.pageOf(node);
    const at = this.records.offsetOf(node);
    for (let pile = 0; pile < FIRST_CELL; pile++) words[pile] = page[at + pile];
    words[FOUNDATIONS] = page[at + FOUNDATIONS] & FOUNDATION_BITS;
    words[CELLS] = page[at + CELLS];
  }

  parentOf(node: Node): Node {
    return this.records.pageOf(node)[this.records.offsetOf(node) + PARENT];
  }

  stepTo(node: Node): Step {
    return this.records.pageOf(node)[this.records.offsetOf(node) + FOUNDATIONS] >>> 16;
  }

  /** The nodes from the first step to this one. */
  pathTo(last: Node): Node[] {
    const path: Node[] = [];
    for (let node = last; this.parentOf(node) !== NONE; node = this.parentOf(node)) path.push(node);
    return path.reverse();
  }

  private holds(node: Node, words: Int32Array): boolean {
    const { mask } = this;
    const page = this.records.pageOf(node);
    const at = this.records.offsetOf(node);
    if ((page[at + FOUNDATIONS] & FOUNDATION_BITS) !== words[FOUNDATIONS]) return false;
    let unmatched = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      if (((page[at + pile] ^ words[pile]) & mask) !== 0) unmatched |= 1 << pile;
    }
    // Each pile that differs must have no base, and pair off with another such pile of the record.
    for (let pile = 0, spare = unmatched; spare !== 0; pile++) {
      if ((unmatched & (1 << pile)) === 0) continue;
      if (hasBase(words[pile])) return false;
      let other = 0;
      while ((spare & (1 << other)) === 0 || ((page[at + other] ^ words[pile]) & mask) !== 0) {
        if (++other === FIRST_CELL) return false;
      }
      spare ^= 1 << other;
    }
    return true;
  }

  private grow(): void {
    const { records } = this;
    const slots = this.budget.allocate(this.slots.length * GROWTH);
    const low = slots.length - 1;
    for (let node = 0; node < records.size; node++) {
      const hash = hashOf(records.pageOf(node), records.offsetOf(node), this.mask);
      let slot = hash & low;
      while (slots[slot] !== 0) slot = (slot + 1) & low;
      slots[slot] = (hash & ~low) | (node + 1);
    }
    this.slots = slots;
  }
}
