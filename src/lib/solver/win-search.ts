import * as board from './packed-board';
import { HOME, NOWHERE } from './packed-board';
import type { Explorer } from './explorer';
import type { Frontier } from './frontier';
import type { Ending, Search } from './search';
import { NONE, type Node } from './state-table';

/**
 * Looks for a win, best move first. Every move is real, and so is any win. But it keeps only one
 * position of each class, so running out of moves proves nothing.
 */
export class WinSearch implements Search {
  /**
   * `twinAutoplays` collects, for the loss proof, the moves whose autoplay banks a card that has a
   * twin.
   */
  constructor(
    private readonly explorer: Explorer,
    private readonly twinAutoplays: Frontier,
  ) {}

  advance(): Ending | null {
    const { explorer } = this;
    const { frontier } = explorer;
    if (!frontier.pop()) return 'exhausted';
    if (!explorer.playNext()) return null;
    if (this.autoplay()) this.twinAutoplays.push(frontier.node, frontier.move, 0);
    const node = explorer.visit(frontier.node, frontier.move);
    return node !== NONE && board.isWon() ? node : null;
  }

  /** The board's log of the way to a node. */
  logOf(last: Node): number[] {
    const { explorer } = this;
    const { table } = explorer;
    return board.logOf(() => {
      for (const node of table.pathTo(last)) {
        explorer.play(table.parentOf(node), table.moveTo(node));
        board.autoplay();
      }
    });
  }

  /** Banks the safe cards, and returns whether any of them had a twin. */
  private autoplay(): boolean {
    let hadTwin = false;
    for (let place = board.safePlace(); place !== NOWHERE; place = board.safePlace()) {
      hadTwin ||= this.explorer.marks.twinsOf(board.tops[place]) !== 0;
      board.move(place, HOME);
    }
    return hadTwin;
  }
}
