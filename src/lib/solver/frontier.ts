import { Pages, type Lease } from './budget';
import { NONE, type Node } from './state-table';

/** An entry is a link to the next one in its list, a node, and a move to try from that node. */
const NODE = 1;
const MOVE = 2;
const ENTRY_WORDS = 3;

/** A link is an entry's number plus one, so that fresh memory holds empty lists. */
const END = 0;

/**
 * The moves that wait to be tried: lowest priority first, and the newest among equals. Most are
 * never tried, which is why it holds moves, and not the positions that they lead to.
 */
export class Frontier {
  /** The entry that the last `pop` took. */
  node: Node = NONE;
  move = 0;
  priority = 0;
  /** How many moves wait. */
  size = 0;
  private readonly entries: Pages;
  private readonly heads: Int32Array;
  private lowest: number;
  /** The list of entries that can be used again. */
  private spare = END;

  /** Priorities run from 0 to `priorities - 1`. A higher one counts as the last. */
  constructor(
    lease: Lease,
    private readonly priorities: number,
  ) {
    this.entries = new Pages(ENTRY_WORDS, lease);
    this.heads = lease.allocate(priorities);
    this.lowest = priorities;
  }

  push(node: Node, move: number, priority: number): void {
    const { entries, heads, spare } = this;
    const bucket = Math.max(0, Math.min(priority, this.priorities - 1));
    const entry = spare === END ? entries.append() : spare - 1;
    const page = entries.pageOf(entry);
    const at = entries.offsetOf(entry);
    this.spare = spare === END ? END : page[at];
    page[at] = heads[bucket];
    page[at + NODE] = node;
    page[at + MOVE] = move;
    heads[bucket] = entry + 1;
    this.size++;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  /** Takes the best move into `node`, `move` and `priority`, or returns false if none waits. */
  pop(): boolean {
    if (this.size === 0) return false;
    const { entries, heads } = this;
    let bucket = this.lowest;
    while (heads[bucket] === END) bucket++;
    const link = heads[bucket];
    const page = entries.pageOf(link - 1);
    const at = entries.offsetOf(link - 1);
    this.node = page[at + NODE];
    this.move = page[at + MOVE];
    this.priority = bucket;
    heads[bucket] = page[at];
    page[at] = this.spare;
    this.spare = link;
    this.lowest = --this.size === 0 ? this.priorities : bucket;
    return true;
  }

  clear(): void {
    while (this.pop());
  }
}
