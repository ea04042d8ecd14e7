import type { Rank } from '../engine/cards';
import { HOME, NOWHERE, type Step } from './board';
import type { Explorer } from './explorer';
import type { Frontier } from './frontier';
import type { Relaxation } from './relaxation';
import type { Ending, Search } from './search';
import { NONE, type Node } from './state-table';

/** Above a step's own bits: the suit of the twin that the card goes home as, and a mark. */
const STEP_BITS = 255;
const TWIN_SHIFT = 8;
const AS_TWIN = 4 << TWIN_SHIFT;

/**
 * Carries on from a win search that has run out, in a relaxed game: a card may go home as any of
 * its twins, and autoplay leaves a card that has one. Every real move is a relaxed move, so if this
 * runs out too, there is no win. A win here proves nothing. docs/solver.md gives the argument.
 */
export class LossProof implements Search {
  /** The win search's nodes below this one have yet to try their cards as twins. */
  private unswept: Node;

  constructor(
    private readonly explorer: Explorer,
    private readonly relaxation: Relaxation,
    private readonly doubts: Frontier,
  ) {
    this.unswept = explorer.table.size;
  }

  advance(): Ending | null {
    const { board, table, frontier } = this.explorer;
    if (frontier.pop()) return this.follow(frontier);
    if (this.doubts.pop()) return this.follow(this.doubts);
    if (this.unswept === 0) return 'exhausted';
    table.load(--this.unswept, board);
    this.queueTwins(this.unswept);
    return null;
  }

  /** The rank in which a relaxed win first parts from real play. It is never a remembered one. */
  firstLiberty(win: Node): Rank {
    const { board, table } = this.explorer;
    for (const node of table.pathTo(win)) {
      const step = table.stepTo(node);
      table.load(table.parentOf(node), board);
      const place = step & AS_TWIN ? step & 15 : this.placeOfSafeTwin();
      if (place !== NOWHERE) return board.top(place) >> 2;
    }
    throw new Error('The win search missed a line of real moves.');
  }

  private placeOfSafeTwin(): number {
    const { board } = this.explorer;
    for (let place = 0; place < board.places; place++) {
      const face = board.top(place);
      if (board.isSafe(face) && this.relaxation.twinsOf(face) !== 0) return place;
    }
    return NOWHERE;
  }

  private follow({ node: parent, step: marked }: Frontier): Node | null {
    const { board, table } = this.explorer;
    const step: Step = marked & STEP_BITS;
    table.load(parent, board);
    if (marked & AS_TWIN) {
      const face = board.top(step & 15);
      board.swap(face, (face & ~3) | ((marked >> TWIN_SHIFT) & 3));
    }
    board.play(step);
    const banks = board.startsAutoplay(step);
    if (banks) this.bankCardsWithoutTwins();

    const node = table.add(board, parent, marked);
    if (node === NONE) return null;
    if (board.isWon()) return node;
    this.explorer.expand(node, step, banks);
    this.queueTwins(node);
    return null;
  }

  /** Only these are safe in every position that the board stands for. */
  private bankCardsWithoutTwins(): void {
    const { board } = this.explorer;
    for (let place = 0; place < board.places; place++) {
      const face = board.top(place);
      if (!board.isSafe(face) || this.relaxation.twinsOf(face) !== 0) continue;
      board.bank(place);
      place = -1;
    }
  }

  private queueTwins(node: Node): void {
    const { board, frontier } = this.explorer;
    const neededRanks = board.neededRanks();
    for (let from = 0; from < board.places; from++) {
      const face = board.top(from);
      if ((neededRanks & (1 << (face >> 2))) === 0) continue;
      const twins = this.relaxation.twinsOf(face);
      for (let suit = 0; twins >> suit !== 0; suit++) {
        if ((twins & (1 << suit)) === 0 || !board.isNeeded((face & ~3) | suit)) continue;
        frontier.push(node, from | (HOME << 4) | (suit << TWIN_SHIFT) | AS_TWIN, 0);
      }
    }
  }
}
