import { Pages, type Lease } from './budget';
import type { Explorer } from './explorer';
import type { LossProof } from './loss-proof';
import { isWon } from './packed-board';
import type { Ending, Search } from './search';
import { NONE, type Node } from './state-table';

/**
 * An edge is two words: the node that it starts from, and the next edge to the same end, plus one.
 */
const NEXT = 1;
const EDGE_WORDS = 2;

/** Replaces a node's list of edges once the node is known to lead to a possible win. */
const MAY_WIN = -1;

/**
 * After a round that has won only the relaxed game, finds the classes that may still be won: those
 * that lead to a relaxed win, or out of the round's table. The rest are lost, so later rounds need
 * not enter them.
 */
export class MayWinSearch implements Search {
  /** For each node, its first edge plus one. */
  private readonly edgesTo: Int32Array;
  private readonly edges: Pages;
  /** Lists of edges that end at a `MAY_WIN` node, and whose starts are yet to be flagged. */
  private readonly toSpread: number[] = [];
  private unlinked: Node;

  constructor(
    private readonly explorer: Explorer,
    private readonly proof: LossProof,
    lease: Lease,
  ) {
    explorer.frontier.clear();
    this.unlinked = explorer.table.size;
    this.edgesTo = lease.allocate(explorer.table.size);
    this.edges = new Pages(EDGE_WORDS, lease);
  }

  /** Whether the node's class may be won. The search must have ended. */
  has(node: Node): boolean {
    return this.edgesTo[node] === MAY_WIN;
  }

  advance(): Ending | null {
    const edgeList = this.toSpread.pop();
    if (edgeList !== undefined) this.spread(edgeList);
    else if (this.unlinked > 0) this.link(--this.unlinked);
    else return 'exhausted';
    return null;
  }

  private link(node: Node): void {
    const { explorer, edges, edgesTo } = this;
    explorer.show(node);
    if (isWon()) return this.flagMayWin(node);
    this.proof.queueAll(node);
    while (edgesTo[node] !== MAY_WIN && explorer.frontier.pop()) {
      if (!explorer.playNext()) continue;
      this.proof.autoplay();
      const child = explorer.table.find();
      if (child === NONE) {
        if (!explorer.lost.hasBoard()) this.flagMayWin(node);
      } else if (edgesTo[child] === MAY_WIN) {
        this.flagMayWin(node);
      } else {
        const edge = edges.append();
        edges.pageOf(edge)[edges.offsetOf(edge)] = node;
        edges.pageOf(edge)[edges.offsetOf(edge) + NEXT] = edgesTo[child];
        edgesTo[child] = edge + 1;
      }
    }
    explorer.frontier.clear();
  }

  private flagMayWin(node: Node): void {
    if (this.edgesTo[node] > 0) this.toSpread.push(this.edgesTo[node]);
    this.edgesTo[node] = MAY_WIN;
  }

  private spread(first: number): void {
    const { edges } = this;
    for (let edge = first - 1; edge >= 0;) {
      const page = edges.pageOf(edge);
      this.flagMayWin(page[edges.offsetOf(edge)]);
      edge = page[edges.offsetOf(edge) + NEXT] - 1;
    }
  }
}
