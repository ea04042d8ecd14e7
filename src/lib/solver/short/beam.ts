import type { Budget, Lease, Task } from '../budget';
import type { Decider } from '../decide';
import { Frontier } from '../frontier';
import { bankAll, isNeeded } from '../packed-board';
import { each, pause, run } from '../search';
import type { Node, StateTable } from '../state-table';
import { BOUND_SHIFT } from './counted-moves';
import { Score, type ShortWeights } from './score';

const SCORES = 4096;

/** A beam tests its best position for a loss, and then one position in this many. */
const TESTED_EVERY = 128;
/** A test is given up after this many of the decider's pauses. */
const PAUSES_PER_TEST = 8;

/**
 * Chooses the best positions of a layer. Those that score best have often spent their room too soon
 * and are lost, so it tests a few, and leaves out every class that a test has proved lost.
 */
export class Beam {
  private readonly score: Score;
  private readonly ranking: Frontier;

  constructor(
    private readonly decider: Decider,
    private readonly table: StateTable,
    lease: Lease,
    weights: ShortWeights,
  ) {
    this.score = new Score(weights, lease);
    this.ranking = new Frontier(lease, SCORES);
  }

  /** Chooses among the nodes from `first` up to `end`. */
  *choose(first: Node, end: Node, width: number): Task<Node[]> {
    const { decider, table, ranking } = this;
    const kept: Node[] = [];
    ranking.clear();
    yield* run(
      each(first, end, (node) => this.rank(node)),
      decider.budget,
    );
    while (kept.length < width && ranking.pop()) {
      const { node } = ranking;
      table.load(node);
      if (decider.lost.hasBoard()) continue;
      if (kept.length % TESTED_EVERY === 0) {
        if (decider.budget.isSpent()) break;
        if (yield* this.isProvedLost()) continue;
      }
      kept.push(node);
    }
    return kept;
  }

  private rank(node: Node): void {
    const { table } = this;
    table.load(node);
    bankAll(isNeeded);
    this.ranking.push(node, 0, this.score.ofBoard(table.moveTo(node) >> BOUND_SHIFT));
  }

  private *isProvedLost(): Task<boolean> {
    const test = this.decider.decide();
    for (let pauses = 0; pauses < PAUSES_PER_TEST; pauses++) {
      const next = test.next();
      yield* pause();
      if (next.done) return next.value === 'unwinnable';
    }
    test.return('unknown');
    return false;
  }
}

/** How many of a layer's positions to go on from, given how many layers can still follow. */
export type Width = (positions: number, layersLeft: number) => number;

/**
 * The largest share of the remaining budget that a whole layer may take, while layers grow and
 * after.
 */
const SHARE_WHILE_GROWING = 0.35;
const SHARE_WHILE_SHRINKING = 0.8;
/** The last layers are small, so those of a beam can each take more than an even share. */
const BEAM_SHARES = 1.5;
const LEAST_WIDTH = 32;
/** The cost of a position is not estimated until this many have been tried. */
const SAMPLE = 2000;

/** Keeps whole layers while the budget allows, then spreads the rest of the budget over a beam. */
export function widthWithin(budget: Budget): Width {
  const spentBefore = budget.shareSpent();
  let tried = 0;
  let previous = 0;
  let isWhole = true;
  return (positions, layersLeft) => {
    const spent = budget.shareSpent();
    const isKnown = tried >= SAMPLE && spent > spentBefore;
    const affordable = isKnown ? (tried * (1 - spent)) / (spent - spentBefore) : Infinity;
    const share = positions > previous ? SHARE_WHILE_GROWING : SHARE_WHILE_SHRINKING;
    previous = positions;
    isWhole &&= positions <= share * affordable;
    const beam = Math.max(LEAST_WIDTH, (BEAM_SHARES * affordable) / (layersLeft + 1));
    const width = isWhole ? positions : beam;
    tried += Math.min(positions, width);
    return width;
  };
}
