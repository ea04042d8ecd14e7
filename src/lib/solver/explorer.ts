import type { Lease } from './budget';
import { SPLITS, found, list, listVariations, play, type Compound } from './compounds';
import { Estimate, PRIORITIES } from './estimate';
import { Frontier } from './frontier';
import { survey } from './ladders';
import { NO_MARKS, type Marks } from './marks';
import { NONE, StateTable, type Node } from './state-table';
import type { Weights } from './weights';

/** Classes without marks that are proved lost. No search of the same layout need enter one again. */
export class LostClasses {
  private table: StateTable | null = null;

  constructor(private readonly lease: Lease) {}

  hasBoard(): boolean {
    return this.table !== null && this.table.find() !== NONE;
  }

  addBoard(): void {
    this.table ??= new StateTable(NO_MARKS, this.lease);
    if (!this.hasBoard()) this.table.add(NONE, 0);
  }
}

/** What a search by classes works with: the classes met, and the moves still to try. */
export class Explorer {
  readonly table: StateTable;
  readonly frontier: Frontier;
  private readonly estimate: Estimate;

  /** Starts from the position on the board, and stays out of the `lost` classes. */
  constructor(
    private readonly lease: Lease,
    private readonly weights: Weights,
    readonly marks: Marks,
    readonly lost: LostClasses,
  ) {
    this.table = new StateTable(marks, lease);
    this.frontier = new Frontier(lease, PRIORITIES);
    this.estimate = new Estimate(weights, lease);
    this.visit(NONE, 0);
  }

  show(node: Node): void {
    this.table.load(node);
    survey(this.marks);
  }

  /** Makes a move from a node. Returns false if it is one that turns out not to be playable. */
  play(node: Node, compound: Compound): boolean {
    this.table.load(node);
    if (compound & SPLITS) survey(this.marks);
    return play(compound);
  }

  /** Plays the move that was last taken from the frontier, and queues its variations. */
  playNext(): boolean {
    const { frontier } = this;
    const { node, move, priority } = frontier;
    this.table.load(node);
    if (move & SPLITS) {
      survey(this.marks);
      for (let index = listVariations(move) - 1; index >= 0; index--) {
        frontier.push(node, found[index], priority + this.weights.variation);
      }
    }
    return play(move);
  }

  /** Stores the board's class, queues its moves and returns its node; or NONE, if it is known. */
  visit(parent: Node, last: Compound): Node {
    if (this.lost.hasBoard() || this.table.find() !== NONE) return NONE;
    this.lease.budget.states++;
    const node = this.table.add(parent, last);
    this.queueMoves(node, last);
    return node;
  }

  /** Queues the moves of a node, which must be on the board, with its ladders surveyed. */
  queueMoves(node: Node, last: Compound): void {
    const { estimate, frontier } = this;
    const count = list();
    if (count > 0) estimate.weigh(last);
    for (let index = 0; index < count; index++) {
      frontier.push(node, found[index], estimate.after(found[index]));
    }
  }
}
