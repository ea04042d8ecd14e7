import * as board from '../packed-board';
import { FOUNDATIONS, HOME } from '../packed-board';
import type { Lease, Task } from '../budget';
import type { Decider } from '../decide';
import { each, run } from '../search';
import { NONE, StateTable, type Node } from '../state-table';
import { Beam, type Width } from './beam';
import { Bound } from './bound';
import {
  BOUND_SHIFT,
  MOVE_BITS,
  NO_MOVE,
  CountedMoves,
  countedMoveOf,
  playCountedMove,
  type CountedMove,
  type MoveListener,
} from './counted-moves';
import type { ShortWeights } from './score';

/** Trying a position's counted moves is many times the work of one move. */
const POSITIONS_PER_PAUSE = 128;

/** A win to beat. */
export interface Guide {
  /** The board's log of it. */
  readonly log: readonly number[];
  /** How many of its moves are not to a foundation. */
  readonly countedMoves: number;
}

/**
 * Looks for a win that is shorter than the guide. Every card goes home once, so only the other moves
 * count, and each layer holds the positions that are one such move further on. It drops those that
 * the bound rules out. Where a layer is still too large, it keeps a beam of them, and the guide's own
 * position, so that it does not lose its way.
 *
 * A node's move is its counted move, with its bound in the bits above.
 */
export class ShortSearch implements MoveListener {
  /** Whether it has kept every layer whole. Then no shorter win has been missed. */
  isComplete = true;

  private readonly table: StateTable;
  private readonly bound: Bound;
  private readonly beam: Beam;
  private readonly moves: CountedMoves;
  /** How many more counted moves a shorter win can take from this layer. */
  private movesLeft: number;
  private guideNode: Node = 0;
  private guided = 0;
  private win: Node = NONE;
  /** The node whose moves are being tried, the move that led to it, and its foundations. */
  private parent: Node = NONE;
  private last: CountedMove = NO_MOVE;
  private foundations = 0;

  constructor(
    private readonly decider: Decider,
    lease: Lease,
    weights: ShortWeights,
    private readonly guide: Guide,
  ) {
    this.table = new StateTable(null, lease);
    this.bound = new Bound();
    this.beam = new Beam(decider, this.table, lease, weights);
    this.moves = new CountedMoves(this);
    this.movesLeft = guide.countedMoves;
    board.restart();
    this.visit(NO_MOVE, this.bound.weigh());
  }

  /** Returns the board's log of a shorter win, if it finds one. */
  *search(widthOf: Width): Task<number[] | 'exhausted' | 'unknown'> {
    const { table, decider } = this;
    for (let first = 0, end = 1; this.win === NONE; first = end, end = table.size) {
      // After the first layer, one node is the guide's.
      const isEmpty = this.isComplete && first > 0 && end - first === 1;
      if (--this.movesLeft <= 0 || isEmpty) return 'exhausted';
      const width = widthOf(end - first, this.movesLeft);
      let layer = each(first, end, (node) => this.expand(node));
      if (end - first > width) {
        this.isComplete = false;
        const kept = yield* this.beam.choose(first, end, width);
        layer = each(0, kept.length, (index) => this.expand(kept[index]));
      }
      this.expand(this.guideNode);
      this.followGuide();
      const ending = yield* run(layer, decider.budget, POSITIONS_PER_PAUSE);
      if (ending === 'unknown' && this.win === NONE) return ending;
    }
    return this.logOf(this.win);
  }

  onMove(from: number, to: number): boolean {
    const { last } = this;
    const foundations = board.words[FOUNDATIONS];
    // A card that moves twice running could have gone there at once.
    if (from === ((last >> 4) & 15) && last >> 8 === foundations) return false;
    const bound = this.bound.after(from, to, this.movesLeft);
    if (bound >= this.movesLeft || this.win !== NONE) return false;
    const move = countedMoveOf(from, to);
    board.move(from, to);
    if (foundations !== this.foundations || board.isSafe(board.tops[from])) board.autoplay();
    this.visit(move, bound);
    return true;
  }

  private expand(node: Node): void {
    if (this.win !== NONE) return;
    this.table.load((this.parent = node));
    this.last = this.table.moveTo(node) & MOVE_BITS;
    this.foundations = board.words[FOUNDATIONS];
    this.bound.weigh();
    this.moves.listAll();
  }

  private visit(move: CountedMove, bound: number): void {
    const { table } = this;
    if (table.find() !== NONE) return;
    const node = table.add(this.parent, move | (bound << BOUND_SHIFT));
    this.decider.budget.states++;
    if (bound > 0) return;
    board.bankAll(board.isNeeded);
    if (board.isWon()) this.win = node;
  }

  private followGuide(): void {
    const { table } = this;
    table.load(this.guideNode);
    while (this.guided < this.guide.log.length) {
      const entry = this.guide.log[this.guided++];
      if (board.isHome(entry >> 8)) continue;
      const from = entry & 15;
      const to = (entry >> 4) & 15;
      const move = countedMoveOf(from, to);
      board.move(from, to);
      if (to === HOME) continue;
      board.autoplay();
      // What the table holds may have its piles in another order, and the guide needs this one.
      this.guideNode = table.store(this.guideNode, move | (this.bound.weigh() << BOUND_SHIFT));
      return;
    }
  }

  /** The way to a node, and from there home. */
  private logOf(last: Node): number[] {
    const { table } = this;
    board.restart();
    return board.logOf(() => {
      for (const node of table.pathTo(last)) playCountedMove(table.moveTo(node) & MOVE_BITS);
      board.bankAll(board.isNeeded);
    });
  }
}
