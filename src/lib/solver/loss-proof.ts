import * as board from './packed-board';
import { climbs } from './ladders';
import { AS_TWIN, faceIn, toHome } from './compounds';
import type { Explorer } from './explorer';
import { topOf, type Face } from './layout';
import type { Frontier } from './frontier';
import type { Ending, Search } from './search';
import { NONE, type Node } from './state-table';

/**
 * Carries on from a win search that has run out, in a relaxed game: a card may go home as any of
 * its twins, and autoplay leaves a card that has one. Every real move is a relaxed move, so if this
 * runs out too, there is no win. A win here proves nothing. docs/solver.md gives the argument.
 */
export class LossProof implements Search {
  /** How many nodes the win search met, and how many of them have tried their cards as twins. */
  private readonly realNodes: number;
  private twinsTried = 0;

  constructor(
    private readonly explorer: Explorer,
    private readonly twinAutoplays: Frontier,
  ) {
    this.realNodes = explorer.table.size;
  }

  advance(): Ending | null {
    const { explorer, twinAutoplays } = this;
    if (explorer.frontier.pop()) return explorer.playNext() ? this.visit(explorer.frontier) : null;
    if (twinAutoplays.pop()) {
      explorer.play(twinAutoplays.node, twinAutoplays.move);
      return this.visit(twinAutoplays);
    }
    if (this.twinsTried === this.realNodes) return 'exhausted';
    explorer.show(this.twinsTried);
    this.queueTwins(this.twinsTried++);
    return null;
  }

  /** The card with which a relaxed win first parts from real play. It is never a marked one. */
  firstRelaxedCard(win: Node): Face {
    const { table, marks } = this.explorer;
    for (const node of table.pathTo(win)) {
      const compound = table.moveTo(node);
      if (compound & AS_TWIN) return faceIn(compound);
      this.explorer.show(node);
      const left = board.tops.find((face) => board.isSafe(face) && marks.twinsOf(face) !== 0);
      if (left) return left;
    }
    throw new Error('The win search missed a line of real moves.');
  }

  /** Banks the safe cards that have no twin. Only they are safe in every position that the board stands for. */
  autoplay(): void {
    board.bankAll((face) => board.isSafe(face) && this.explorer.marks.twinsOf(face) === 0);
  }

  /** Queues every move of the relaxed game from the node, which must be on the board. */
  queueAll(node: Node): void {
    this.explorer.queueMoves(node, 0);
    this.queueTwins(node);
  }

  private visit({ node: parent, move }: Frontier): Node | null {
    this.autoplay();
    const node = this.explorer.visit(parent, move);
    if (node === NONE) return null;
    if (board.isWon()) return node;
    this.queueTwins(node);
    return null;
  }

  /** Queues a move home for each card that shuffles can uncover, and whose twin is needed. */
  private queueTwins(node: Node): void {
    const { frontier, marks } = this.explorer;
    for (let suit = 0; suit < 4; suit++) {
      const rank = board.foundation(suit) + 1;
      for (let from = 0; from < board.places; from++) {
        const top = board.tops[from];
        const up = rank - (top >> 2);
        if (up < 0 || up > climbs[from]) continue;
        const face = up === 0 ? top : topOf(from, board.words[from] - up);
        if ((marks.twinsOf(face) & (1 << suit)) === 0) continue;
        frontier.push(node, toHome(from, 4 * rank + suit) | AS_TWIN, 0);
      }
    }
  }
}
