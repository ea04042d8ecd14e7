import { NOWHERE, NO_STEP } from './board';
import type { Explorer } from './explorer';
import type { Frontier } from './frontier';
import type { Relaxation } from './relaxation';
import type { Ending, Search } from './search';
import { NONE } from './state-table';

/**
 * Looks for a win, best step first. Every move is real, and so is any win. But it keeps only one of
 * the positions that differ by an exchange of twins, so running out of steps proves nothing.
 */
export class WinSearch implements Search {
  /** `doubts` collects the steps whose autoplay banks a card that has a twin, for the loss proof. */
  constructor(
    private readonly explorer: Explorer,
    private readonly relaxation: Relaxation,
    private readonly doubts: Frontier,
  ) {
    doubts.clear();
    explorer.expand(explorer.restart(relaxation), NO_STEP, false);
  }

  advance(): Ending | null {
    const { board, table, frontier } = this.explorer;
    if (!frontier.pop()) return 'exhausted';
    const { node: parent, step } = frontier;
    table.load(parent, board);
    board.play(step);
    const banks = board.startsAutoplay(step);
    if (banks && this.autoplayBanksTwin()) this.doubts.push(parent, step, 0);

    const node = table.add(board, parent, step);
    if (node === NONE) return null;
    if (board.isWon()) return node;
    this.explorer.expand(node, step, banks);
    return null;
  }

  private autoplayBanksTwin(): boolean {
    const { board } = this.explorer;
    let hadTwin = false;
    for (let place = board.safePlace(); place !== NOWHERE; place = board.safePlace()) {
      hadTwin ||= this.relaxation.twinsOf(board.top(place)) !== 0;
      board.bank(place);
    }
    return hadTwin;
  }
}
