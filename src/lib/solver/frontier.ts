import { NONE, type Node, type StateTable } from './state-table';

const PRIORITIES = 2048;

/** The nodes that wait to be expanded: lowest priority first, and the newest among equals. */
export class Frontier {
  private readonly heads = new Int32Array(PRIORITIES).fill(NONE);
  private lowest = PRIORITIES;

  constructor(private readonly table: StateTable) {}

  push(node: Node, priority: number): void {
    const bucket = Math.max(0, Math.min(priority, PRIORITIES - 1));
    this.table.links[node] = this.heads[bucket];
    this.heads[bucket] = node;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  pop(): Node {
    const { heads } = this;
    while (this.lowest < PRIORITIES && heads[this.lowest] === NONE) this.lowest++;
    if (this.lowest === PRIORITIES) return NONE;
    const node = heads[this.lowest];
    heads[this.lowest] = this.table.links[node];
    return node;
  }
}
