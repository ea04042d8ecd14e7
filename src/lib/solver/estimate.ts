import { KING } from '../engine/cards';
import { CELLS, FIRST_CELL, type Board } from './board';
import { SHAPES } from './layout';

/** What each feature of a position adds to its estimate. */
export interface Weights {
  /** A card that is not home. */
  readonly card: number;
  /** A base card that lies above a lower card. */
  readonly blocker: number;
  /** A loose card that lies above a lower card. */
  readonly looseBlocker: number;
  /** A card in a base. */
  readonly based: number;
  /** A card above one that a foundation needs next. */
  readonly cover: number;
  readonly usedPile: number;
  readonly usedCell: number;
}

export const WEIGHTS: Weights = {
  card: 4,
  blocker: 4,
  looseBlocker: 4,
  based: 2,
  cover: 1,
  usedPile: 6,
  usedCell: 6,
};

/** Guesses how far a board is from a win. It orders the searches, and never prunes them. */
export class Estimate {
  private readonly shapeCosts = new Int16Array(8 * SHAPES);

  constructor(
    private readonly board: Board,
    private readonly weights: Weights,
  ) {
    const { top, height, baseHeight, startPiles, shapeCounts } = board.layout;
    startPiles.forEach((faces, pile) => {
      const lowest = [KING];
      const baseCosts = [weights.usedPile];
      faces.forEach((face, index) => {
        const blocks = face >> 2 > lowest[index];
        lowest.push(Math.min(lowest[index], face >> 2));
        baseCosts.push(baseCosts[index] + weights.based + (blocks ? weights.blocker : 0));
      });
      for (let shape = pile * SHAPES + 1; shape < pile * SHAPES + shapeCounts[pile]; shape++) {
        const base = baseHeight[shape];
        const run = height[shape] - base;
        const blockers = Math.max(0, Math.min(run, (top[shape] >> 2) + run - 1 - lowest[base]));
        this.shapeCosts[shape] =
          baseCosts[base] + height[shape] * weights.card + blockers * weights.looseBlocker;
      }
    });
  }

  get(): number {
    const { board, weights, shapeCosts } = this;
    const { height, baseHeight, pileOf, indexOf } = board.layout;
    let cost = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) cost += shapeCosts[board.shapeAt(pile)];
    for (let cells = board.words[CELLS]; cells !== 0; cells >>= 8) {
      if (cells & 255) cost += weights.card + weights.usedCell;
    }
    for (let suit = 0; suit < 4; suit++) {
      const rank = board.foundation(suit) + 1;
      if (rank > KING) continue;
      const face = rank * 4 + suit;
      const shape = board.shapeAt(pileOf[face]);
      if (indexOf[face] < baseHeight[shape])
        cost += (height[shape] - indexOf[face] - 1) * weights.cover;
    }
    return cost;
  }
}
