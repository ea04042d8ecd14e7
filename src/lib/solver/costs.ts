/** The costs of cells, foundations and piles, which an estimate and a beam's score share. */

import { KING, rankOf } from '../engine/cards';
import type { Lease } from './budget';
import * as layout from './layout';
import { FIRST_BASED_SHAPE, SHAPES, baseHeight, height, indexOf, type Face } from './layout';
import { FIRST_CELL, foundation } from './packed-board';
import type { BoardWeights } from './weights';

export function costInCell(face: Face, { usedCell, highInCell }: BoardWeights): number {
  return usedCell + ((highInCell * (face >> 2)) >> 3);
}

/**
 * The cost of the cards that are not home, and of those that cover the next to go, with the piles
 * taken to have these words. It adds to `covers` what one covering card costs on each pile.
 */
export function costOfFoundations(
  piles: Int32Array,
  weights: BoardWeights,
  covers?: Int32Array,
): number {
  let lowest = KING;
  for (let suit = 0; suit < 4; suit++) lowest = Math.min(lowest, foundation(suit));
  let cost = 0;
  for (let suit = 0; suit < 4; suit++) {
    const reached = foundation(suit);
    cost += weights.card * (KING - reached) + weights.lead * Math.max(0, reached - lowest - 2);
    if (reached === KING) continue;
    const needed = (reached + 1) * 4 + suit;
    const pile = layout.pileOf[needed];
    const shape = layout.shapeOf(pile, piles[pile]);
    if (indexOf[needed] >= baseHeight[shape]) continue;
    const cover = reached === lowest ? weights.coverLowest : weights.cover;
    if (covers) covers[pile] += cover;
    cost += (height[shape] - indexOf[needed] - 1) * cover;
  }
  return cost;
}

const MIDDLE_RANK = 7;

/** The part of an estimate that a pile's shape settles, for every shape of every pile. */
export function pileCosts(weights: BoardWeights, lease: Lease): Int32Array {
  const costs = lease.allocate(FIRST_CELL * SHAPES);
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const cards = layout.start.piles[pile];
    // The shapes come in order of their bases, so each base card is costed once.
    let base = 0;
    let baseCost = 0;
    let lowest = KING;
    // A shape without a base costs the same in every pile, so only the first pile works it out.
    const first = pile === 0 ? 1 : FIRST_BASED_SHAPE;
    costs.copyWithin(pile * SHAPES, 0, first);
    for (let shape = pile * SHAPES + first; shape < layout.shapesEnd[pile]; shape++) {
      if (base < baseHeight[shape]) baseCost += weights.misfit;
      for (; base < baseHeight[shape]; base++) {
        const rank = rankOf(cards[base]);
        baseCost += weights.baseCard;
        if (rank > lowest) baseCost += rank === KING ? weights.kingBlocker : weights.blocker;
        lowest = Math.min(lowest, rank);
      }
      const run = height[shape] - base;
      const highest = (layout.top[shape] >> 2) + run - 1;
      const blockers = Math.max(0, Math.min(run, highest - lowest));
      const blocker = weights.runBlocker + ((weights.lowBlocked * (MIDDLE_RANK - lowest)) >> 3);
      const footing = base > 0 ? weights.base : (weights.lowRun * (KING - highest)) >> 3;
      costs[shape] =
        weights.usedPile + run * weights.stuck + baseCost + blockers * blocker + footing;
    }
  }
  return costs;
}
