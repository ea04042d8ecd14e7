import { sizeOf } from '../bits';
import { costInCell, costOfFoundations, pileCosts } from '../costs';
import type { Lease } from '../budget';
import { baseHeight } from '../layout';
import * as board from '../packed-board';
import { FIRST_CELL } from '../packed-board';
import type { BoardWeights } from '../weights';

/** What each feature adds to a score, or takes off it. */
export interface ShortWeights extends BoardWeights {
  /** Each move of the bound. */
  readonly mustMove: number;
  /** Taken off for a top card that has a host. */
  readonly movable: number;
}

const RUT_BITS = 14;
/** Keeps every score above zero, whatever is taken off. */
const FLOOR = 200;

/** Guesses which positions of a layer are nearest to a win. It decides only which a beam keeps. */
export class Score {
  private readonly pileCosts: Int32Array;
  private readonly rutVisits = new Uint16Array(1 << RUT_BITS);

  constructor(
    private readonly weights: ShortWeights,
    lease: Lease,
  ) {
    this.pileCosts = pileCosts(weights, lease);
  }

  ofBoard(bound: number): number {
    const { weights, pileCosts } = this;

    let score = FLOOR + weights.mustMove * bound;
    let ranks = 0;
    let room = 0;
    let rut = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const shape = board.shapeAt(pile);
      score += pileCosts[shape];
      rut = 8 * rut + baseHeight[shape];
      ranks |= 1 << (board.tops[pile] >> 2);
    }
    for (let place = 0; place < board.places; place++) {
      const rank = board.tops[place] >> 2;
      if (rank === 0) room++;
      else if (ranks & (2 << rank)) score -= weights.movable;
      if (rank > 0 && place >= FIRST_CELL) score += costInCell(board.tops[place], weights);
    }
    score -= weights.rung * sizeOf(ranks & ~1);
    if (room < 2) score += room === 0 ? weights.noRoom : weights.littleRoom;
    const visits = this.rutVisits[Math.imul(rut, 0x9e3779b1) >>> (32 - RUT_BITS)]++;
    return (
      score + costOfFoundations(board.words, weights) + weights.rut * (32 - Math.clz32(visits))
    );
  }
}
