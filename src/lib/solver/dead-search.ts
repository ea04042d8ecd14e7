import { NO_STEP } from './board';
import type { Explorer } from './explorer';
import { Relaxation } from './relaxation';
import type { Ending, Search } from './search';
import { NONE } from './state-table';

/**
 * Looks for any way to uncover a card that can go home, from a position that shows none. Until one
 * goes, suits matter only in the ranks that the foundations need, so forgetting the rest is exact.
 */
export class DeadSearch implements Search {
  constructor(private readonly explorer: Explorer) {
    const { board } = explorer;
    explorer.expand(explorer.restart(new Relaxation(board, board.neededRanks())), NO_STEP, false);
  }

  advance(): Ending | null {
    const { board, table, frontier } = this.explorer;
    if (!frontier.pop()) return 'exhausted';
    const { node: parent, step } = frontier;
    table.load(parent, board);
    board.play(step);

    const node = table.add(board, parent, step);
    if (node === NONE) return null;
    if (board.isNeeded(board.top(step & 15))) return node;
    this.explorer.expand(node, step, false);
    return null;
  }
}
