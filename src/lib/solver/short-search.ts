import { HOME, NOWHERE, NO_STEP, type Step } from './board';
import type { Explorer } from './explorer';
import type { Frontier } from './frontier';
import { Relaxation } from './relaxation';
import type { Ending, Search } from './search';
import { NONE, type Node } from './state-table';

/**
 * A beam search for a short win. Every card goes home once, so only the other moves count: each
 * layer holds the best few positions that are one such move further on. A known win, the guide,
 * always stays in the beam, so the search cannot fail, or end with a longer line.
 */
export class ShortSearch implements Search {
  private guideNode: Node;
  private guided = 0;
  private room: number;

  /** The explorer's frontier holds the steps into this layer, and `next` those into the next. */
  constructor(
    private readonly explorer: Explorer,
    private readonly next: Frontier,
    private readonly guide: readonly Step[],
    private readonly width: number,
  ) {
    next.clear();
    this.room = width;
    this.guideNode = explorer.restart(new Relaxation(explorer.board, 0));
    explorer.expand(this.guideNode, NO_STEP, false, next);
  }

  advance(): Ending | null {
    const { board, frontier } = this.explorer;
    let node: Node;
    if (this.guide[this.guided] >> 4 === HOME) {
      node = this.followGuide();
    } else if (this.room > 0 && frontier.pop()) {
      node = this.follow(frontier.node, frontier.step, false);
      if (node !== NONE) this.room--;
    } else {
      frontier.takeOver(this.next);
      this.room = this.width;
      node = this.followGuide();
    }
    return node !== NONE && board.isWon() ? node : null;
  }

  private followGuide(): Node {
    return (this.guideNode = this.follow(this.guideNode, this.guide[this.guided++], true));
  }

  private follow(parent: Node, step: Step, isGuide: boolean): Node {
    const { board, table } = this.explorer;
    table.load(parent, board);
    board.play(step);
    const banks = board.startsAutoplay(step);
    if (banks) {
      for (let place = board.safePlace(); place !== NOWHERE; place = board.safePlace()) {
        board.bank(place);
      }
    }
    let node = table.add(board, parent, step);
    // What the table holds may differ in its twins, and the rest of the guide needs this very one.
    if (node === NONE && isGuide) node = table.store(board, parent, step);
    if (node !== NONE) this.explorer.expand(node, step, banks, this.next);
    return node;
  }
}
