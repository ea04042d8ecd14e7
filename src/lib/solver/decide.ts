import * as board from './packed-board';
import { Lease, type Budget, type Task } from './budget';
import { Explorer, LostClasses } from './explorer';
import { variant, type Face } from './layout';
import { Marks, NO_MARKS } from './marks';
import { Frontier } from './frontier';
import { MayWinSearch } from './may-win';
import { LossProof } from './loss-proof';
import { each, run } from './search';
import type { Node } from './state-table';
import { weightsOf, type Weights } from './weights';
import { WinSearch } from './win-search';

/** A win is given as the board's log of its moves. */
export type Decision = number[] | 'unwinnable' | 'unknown';

/** Decides positions of the layout. What it proves lost in one of them, it skips in the rest. */
export class Decider {
  readonly budget: Budget;
  readonly lost: LostClasses;
  /** Whether to keep the classes of a lost position. Only later questions can use them. */
  keepsLosses = false;

  /** The lost classes that it learns are kept in the lease's memory. */
  constructor(
    lease: Lease,
    private readonly weights: Weights = weightsOf(variant),
  ) {
    this.budget = lease.budget;
    this.lost = new LostClasses(lease);
  }

  /**
   * Decides the position on the board, which has no safe move. Whenever only the relaxed game is
   * won, the card that let it be is marked for another round. With every card marked none has a
   * twin and the search is exact, so the rounds end.
   */
  *decide(): Task<Decision> {
    if (board.isWon()) return [];
    if (this.lost.hasBoard()) return 'unwinnable';
    const start = board.words.slice();
    for (let marks = NO_MARKS; ; board.load(start, 0)) {
      const lease = new Lease(this.budget);
      try {
        const outcome: Decision | Face = yield* this.round(marks, lease);
        if (typeof outcome !== 'number') return outcome;
        marks = new Marks([...marks.faces, outcome]);
      } finally {
        lease.end();
      }
    }
  }

  /** Runs one round. Returns a decision, or else the card to mark for the next round. */
  private *round(marks: Marks, lease: Lease): Task<Decision | Face> {
    const { budget } = this;
    const explorer = new Explorer(lease, this.weights, marks, this.lost);
    const twinAutoplays = new Frontier(lease, 1);
    const search = new WinSearch(explorer, twinAutoplays);
    const win = yield* run(search, budget);
    if (win === 'unknown') return win;
    if (win !== 'exhausted') return search.logOf(win);

    const proof = new LossProof(explorer, twinAutoplays);
    const relaxedWin = yield* run(proof, budget);
    if (relaxedWin === 'unknown') return relaxedWin;
    // A class with marks is only a part of one without, so its loss is not kept.
    const learns = marks === NO_MARKS;
    if (relaxedWin === 'exhausted') {
      if (learns && this.keepsLosses) yield* this.learn(explorer, () => true);
      return 'unwinnable';
    }

    const cardToMark = proof.firstRelaxedCard(relaxedWin);
    if (learns) {
      const mayWin = new MayWinSearch(explorer, proof, lease);
      if ((yield* run(mayWin, budget)) === 'unknown') return 'unknown';
      yield* this.learn(explorer, (node) => !mayWin.has(node));
    }
    return cardToMark;
  }

  private *learn({ table }: Explorer, isLost: (node: Node) => boolean): Task<void> {
    const keep = (node: Node): void => {
      if (!isLost(node)) return;
      table.load(node);
      this.lost.addBoard();
    };
    yield* run(each(0, table.size, keep), this.budget);
  }
}
