import type { Step } from './board';
import type { Budget } from './budget';
import { Pages } from './pages';
import { NONE, type Node } from './state-table';

const PRIORITIES = 4096;

/** An entry is a link to the next one in its list, a node, and a step to try from that node. */
const NODE = 1;
const STEP = 2;
const ENTRY_WORDS = 3;

/**
 * The steps that wait to be tried: lowest priority first, and the newest among equals. Most are
 * never tried, which is why it holds steps, and not the positions that they lead to.
 */
export class Frontier {
  /** What the last `pop` took. */
  node: Node = NONE;
  step: Step = 0;
  private entries: Pages;
  private heads: Int32Array;
  private lowest = PRIORITIES;
  private waiting = 0;
  /** The list of entries that can be used again. */
  private spare = NONE;

  constructor(budget: Budget) {
    this.entries = new Pages(ENTRY_WORDS, budget);
    this.heads = budget.allocate(PRIORITIES);
    this.clear();
  }

  clear(): void {
    this.heads.fill(NONE);
    this.lowest = PRIORITIES;
    this.waiting = this.entries.size = 0;
    this.spare = NONE;
  }

  /** Drops its own steps, and takes all of the other's. */
  takeOver(other: Frontier): void {
    [this.entries, other.entries] = [other.entries, this.entries];
    [this.heads, other.heads] = [other.heads, this.heads];
    this.lowest = other.lowest;
    this.waiting = other.waiting;
    this.spare = other.spare;
    other.clear();
  }

  push(node: Node, step: Step, priority: number): void {
    const { entries, heads, spare } = this;
    const bucket = Math.max(0, Math.min(priority, PRIORITIES - 1));
    const entry = spare === NONE ? entries.append() : spare;
    const page = entries.pageOf(entry);
    const at = entries.offsetOf(entry);
    if (spare !== NONE) this.spare = page[at];
    page[at] = heads[bucket];
    page[at + NODE] = node;
    page[at + STEP] = step;
    heads[bucket] = entry;
    this.waiting++;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  /** Takes the best step into `node` and `step`, or returns false if none waits. */
  pop(): boolean {
    if (this.waiting === 0) return false;
    const { entries, heads } = this;
    let bucket = this.lowest;
    while (heads[bucket] === NONE) bucket++;
    const entry = heads[bucket];
    const page = entries.pageOf(entry);
    const at = entries.offsetOf(entry);
    this.node = page[at + NODE];
    this.step = page[at + STEP];
    heads[bucket] = page[at];
    page[at] = this.spare;
    this.spare = entry;
    this.lowest = --this.waiting === 0 ? PRIORITIES : bucket;
    return true;
  }
}
