import { BOARD_WORDS, CELLS, FOUNDATIONS, type Board, type Step } from './board';
import type { Budget } from './budget';

/** The number of a stored position, in the order in which they were added. */
export type Node = number;

export const NONE: Node = -1;

/** A record is a board and its parent. The step that led to it shares the foundations' word. */
const PARENT = BOARD_WORDS;
const RECORD_WORDS = BOARD_WORDS + 1;
const FOUNDATION_BITS = 0xffff;

/** A record, a link and up to 8/3 hash slots. */
const BYTES_PER_STATE = 4 * (RECORD_WORDS + 1 + 8 / 3);
const SMALLEST = 1024;
/** Keeps every index within 31 bits. */
const LARGEST = 150_000_000;
const GROWTH = 6;

function hashOf(words: Int32Array, at: number, mask: number): number {
  let hash = words[at + FOUNDATIONS] & FOUNDATION_BITS;
  for (let pile = 0; pile < FOUNDATIONS; pile++) {
    hash = (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + (words[at + pile] & mask)) | 0;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  return hash ^ (hash >>> 15);
}

/**
 * The positions that a search has met. Two are the same if their foundations match and their piles
 * match under the mask; what is in the cells follows from those. The hash only says where to look:
 * a match is always compared in full.
 */
export class StateTable {
  size = 0;
  /** A word for each node, for the search's own lists. Replaced when the table grows. */
  links = new Int32Array(0);
  private records = new Int32Array(0);
  /** Open addressing. The low bits of a slot hold its node plus one, and the rest some of its hash. */
  private slots = new Int32Array(1);
  private mask = -1;
  /** The sizes still to grow through. All of them together fit the budget, collected or not. */
  private readonly capacities: number[] = [];

  constructor(private readonly budget: Budget) {
    const affordable = (budget.maxBytes / BYTES_PER_STATE) * (1 - 1 / GROWTH);
    let capacity = Math.min(affordable, LARGEST);
    do {
      this.capacities.push(Math.floor(capacity));
      capacity /= GROWTH;
    } while (capacity >= SMALLEST);
  }

  /** Empties the table for a search that tells piles apart by the bits of `mask`. */
  clear(mask: number): void {
    this.mask = mask;
    this.size = 0;
    this.slots.fill(0);
  }

  /** Makes room for more positions, or returns false if the memory is used up. */
  reserve(count: number): boolean {
    while (this.size + count > this.links.length) {
      if (!this.grow()) return false;
    }
    return true;
  }

  /** Stores the board, in reserved room, unless it is already here. Returns its node, or NONE. */
  add(board: Board, parent: Node, step: Step): Node {
    const { slots, records, mask } = this;
    const { words } = board;
    board.sortPiles(mask);
    const hash = hashOf(words, 0, mask);
    const low = slots.length - 1;
    let slot = hash & low;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~low) === 0 && this.holds((entry & low) - 1, words)) return NONE;
      slot = (slot + 1) & low;
    }

    const node = this.size++;
    const at = node * RECORD_WORDS;
    slots[slot] = (hash & ~low) | (node + 1);
    for (let word = 0; word < BOARD_WORDS; word++) records[at + word] = words[word];
    records[at + FOUNDATIONS] |= step << 16;
    records[at + PARENT] = parent;
    this.budget.states++;
    return node;
  }

  load(node: Node, { words }: Board): void {
    const { records } = this;
    const at = node * RECORD_WORDS;
    for (let pile = 0; pile < FOUNDATIONS; pile++) words[pile] = records[at + pile];
    words[FOUNDATIONS] = records[at + FOUNDATIONS] & FOUNDATION_BITS;
    words[CELLS] = records[at + CELLS];
  }

  parentOf(node: Node): Node {
    return this.records[node * RECORD_WORDS + PARENT];
  }

  stepTo(node: Node): Step {
    return this.records[node * RECORD_WORDS + FOUNDATIONS] >>> 16;
  }

  /** The nodes from the first step to this one. */
  pathTo(last: Node): Node[] {
    const path: Node[] = [];
    for (let node = last; this.parentOf(node) !== NONE; node = this.parentOf(node)) path.push(node);
    return path.reverse();
  }

  private holds(node: Node, words: Int32Array): boolean {
    const { records } = this;
    const at = node * RECORD_WORDS;
    let differences = 0;
    for (let pile = 0; pile < FOUNDATIONS; pile++) differences |= records[at + pile] ^ words[pile];
    const foundations = records[at + FOUNDATIONS] & FOUNDATION_BITS;
    return (differences & this.mask) === 0 && foundations === words[FOUNDATIONS];
  }

  private grow(): boolean {
    const capacity = this.capacities.pop();
    if (!capacity) return false;
    let records, links, slots;
    try {
      records = new Int32Array(capacity * RECORD_WORDS);
      links = new Int32Array(capacity);
      slots = new Int32Array(2 ** Math.ceil(Math.log2((capacity * 4) / 3)));
    } catch {
      return false; // The device has less memory to give than the budget allows.
    }
    records.set(this.records);
    links.set(this.links);
    const low = slots.length - 1;
    for (let node = 0; node < this.size; node++) {
      const hash = hashOf(records, node * RECORD_WORDS, this.mask);
      let slot = hash & low;
      while (slots[slot] !== 0) slot = (slot + 1) & low;
      slots[slot] = (hash & ~low) | (node + 1);
    }
    this.records = records;
    this.links = links;
    this.slots = slots;
    return true;
  }
}
