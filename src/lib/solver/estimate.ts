import { KING } from '../engine/cards';
import { FIRST_CELL, FOUNDATIONS, HOME, type Board, type Step } from './board';
import type { Face } from './faces';
import { SHAPES, SHAPE_BITS, loneShape, suitShift } from './layout';
import { pileCosts } from './pile-costs';
import type { Weights } from './weights';

const RUT_BITS = 12;
/** Keeps every estimate above zero, whatever is taken off. */
const FLOOR = 100;
const MOST_MOBILITY = 6;

function rutSlot(rut: number): number {
  return Math.imul(rut, 0x9e3779b1) >>> (32 - RUT_BITS);
}

function rutOfFoundations(foundations: number): number {
  return Math.imul(foundations, 0x2c1b3c6d);
}

/**
 * Guesses how far from a win each step leads, without making it. It orders the searches and never
 * prunes them, so a bad guess costs only time.
 *
 * Positions with the same bases and foundations differ only by shuffling, and make up a rut. The
 * longer a search has stayed in a rut, the more it costs to go on there.
 */
export class Estimate {
  private readonly pileCosts: Int16Array;
  private readonly rutVisits = new Uint16Array(1 << RUT_BITS);
  /** For each pile, what a card on it costs by covering those that the foundations need next. */
  private readonly covers = new Int32Array(FIRST_CELL);
  private cost = 0;
  private rut = 0;
  private rutCost = 0;
  /** The empty piles and free cells. */
  private room = 0;
  private hostRanks = 0;
  private vacated = 0;

  constructor(
    private readonly board: Board,
    private readonly weights: Weights,
  ) {
    this.pileCosts = pileCosts(board.layout, weights);
  }

  /** Weighs the board, whose steps have just been listed. A card last left the place `vacated`. */
  weigh(stepCount: number, vacated: number): void {
    const { board, weights, pileCosts } = this;
    const { tops, layout } = board;
    let cost = FLOOR - weights.mobility * Math.min(stepCount, MOST_MOBILITY);
    let rut = rutOfFoundations(board.words[FOUNDATIONS]);
    let room = 0;
    let hostRanks = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const shape = board.shapeAt(pile);
      cost += pileCosts[shape];
      rut = (rut + (layout.baseHeight[shape] << (3 * pile))) | 0;
      hostRanks |= 1 << (tops[pile] >> 2);
      if (tops[pile] === 0) room++;
      this.covers[pile] = 0;
    }
    for (let cell = FIRST_CELL; cell < board.places; cell++) {
      if (tops[cell] === 0) room++;
      else cost += this.cellCost(tops[cell]);
    }
    this.rutVisits[rutSlot(rut)]++;
    this.cost = cost + this.weighFoundations();
    this.rut = rut;
    this.rutCost = this.costOfRut(rut);
    this.room = room;
    this.hostRanks = hostRanks;
    this.vacated = vacated;
  }

  /** The estimate after a step from the board that was last weighed. */
  after(step: Step): number {
    const { board, weights, pileCosts } = this;
    const from = step & 15;
    const to = step >> 4;
    const face = board.tops[from];
    let { cost, room, rut } = this;

    if (from >= FIRST_CELL) {
      cost -= this.cellCost(face);
      room++;
    } else {
      const { under, baseHeight, top, looseSuit } = board.layout;
      const shape = board.shapeAt(from);
      const left = from * SHAPES + (under[shape] & SHAPE_BITS);
      const rank = top[left] >> 2;
      const suit = ((board.words[from] | under[shape]) >> suitShift(rank)) & looseSuit[left];
      const dug = baseHeight[shape] - baseHeight[left];
      cost += pileCosts[left] - pileCosts[shape] - this.covers[from];
      rut = (rut - (dug << (3 * from))) | 0;
      if (rank === 0) room++;
      else if (board.isNeeded(top[left] | suit)) cost -= weights.showsNeeded;
      else if (dug > 0 && this.hostRanks & (2 << rank)) cost -= weights.showsMovable;
    }

    if (to === HOME) {
      rut = (rut + rutOfFoundations(1 << (4 * (face & 3)))) | 0;
    } else if (to >= FIRST_CELL || board.tops[to] === 0) {
      cost += to >= FIRST_CELL ? this.cellCost(face) : pileCosts[loneShape(face >> 2)];
      room--;
    } else {
      const shape = board.shapeAt(to);
      cost += pileCosts[shape + 1] - pileCosts[shape] + this.covers[to];
    }

    if (from === this.vacated || to === this.vacated) cost -= weights.followsOn;
    if (room < 2) cost += room === 0 ? weights.noRoom : weights.littleRoom;
    return cost + (rut === this.rut ? this.rutCost : this.costOfRut(rut));
  }

  private weighFoundations(): number {
    const { board, weights } = this;
    const { height, baseHeight, pileOf, indexOf } = board.layout;
    let lowest = KING;
    for (let suit = 0; suit < 4; suit++) lowest = Math.min(lowest, board.foundation(suit));
    let cost = 0;
    for (let suit = 0; suit < 4; suit++) {
      const reached = board.foundation(suit);
      cost += weights.lead * Math.max(0, reached - lowest - 2);
      if (reached === KING) continue;
      const needed = (reached + 1) * 4 + suit;
      const shape = board.shapeAt(pileOf[needed]);
      if (indexOf[needed] >= baseHeight[shape]) continue;
      const cover = reached === lowest ? weights.coverLowest : weights.cover;
      this.covers[pileOf[needed]] += cover;
      cost += (height[shape] - indexOf[needed] - 1) * cover;
    }
    return cost;
  }

  private cellCost(face: Face): number {
    const { card, usedCell, highInCell } = this.weights;
    return card + usedCell + ((highInCell * (face >> 2)) >> 3);
  }

  private costOfRut(rut: number): number {
    const visits = this.rutVisits[rutSlot(rut)];
    return this.weights.rut * (32 - Math.clz32(visits));
  }
}
