import { HOME, MOST_STEPS, NOWHERE, type Board, type Step } from './board';
import type { Budget } from './budget';
import type { Estimate } from './estimate';
import { Frontier } from './frontier';
import type { Relaxation } from './relaxation';
import { NONE, StateTable, type Node } from './state-table';

/** What every search works with: a board, the positions met, and the steps still to try. */
export class Explorer {
  readonly table: StateTable;
  readonly frontier: Frontier;
  private readonly steps = new Int32Array(MOST_STEPS);

  constructor(
    readonly board: Board,
    readonly budget: Budget,
    public estimate: Estimate,
  ) {
    this.table = new StateTable(budget);
    this.frontier = new Frontier(budget);
  }

  /** Forgets every position, and returns the node of the first one, which is now on the board. */
  restart({ mask }: Relaxation): Node {
    this.table.clear(mask);
    this.frontier.clear();
    this.board.restart();
    return this.table.add(this.board, NONE, 0);
  }

  /**
   * Queues the steps from the node that is on the board: those that go home in the frontier, and
   * the others in `later`. `banked` says whether any autoplay followed the `last` step.
   */
  expand(node: Node, last: Step, banked: boolean, later: Frontier = this.frontier): void {
    const { board, estimate, frontier, steps } = this;
    const count = board.listSteps(steps, banked ? NOWHERE : last >> 4);
    estimate.weigh(count, last & 15);
    for (let index = 0; index < count; index++) {
      const step = steps[index];
      (step >> 4 === HOME ? frontier : later).push(node, step, estimate.after(step));
    }
  }

  stepsTo(last: Node): Step[] {
    return this.table.pathTo(last).map((node) => this.table.stepTo(node));
  }
}
