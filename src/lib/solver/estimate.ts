import { sizeOf } from './bits';
import { TO_CELL, TO_SPACE, faceIn, placeIn, targetIn, type Compound } from './compounds';
import { costInCell, costOfFoundations, pileCosts } from './costs';
import * as ladders from './ladders';
import {
  SHAPES,
  baseHeight,
  height,
  loneShape,
  rungOf,
  shapeOf,
  topOf,
  variant,
  withoutTop,
  type Face,
} from './layout';
import * as board from './packed-board';
import { FIRST_CELL, FOUNDATIONS, HOME, tops, words } from './packed-board';
import type { Weights } from './weights';

const RUT_BITS = 11;
/** Keeps every estimate above zero, whatever is taken off. */
const FLOOR = 200;
const MOST_MOBILITY = 6;
/** With fewer cells than this, looking down a pile costs as much time as it saves. */
const MANY_CELLS = 3;

/** For each pile, the cost of one card that covers those which the foundations need next. */
const covers = new Int32Array(FIRST_CELL);
/** Each pile's word after it has climbed as far as it can. The estimate weighs these words. */
const climbedWords = new Int32Array(FIRST_CELL);

function rutSlot(rut: number): number {
  return Math.imul(rut, 0x9e3779b1) >>> (32 - RUT_BITS);
}

function doublingsOf(visits: number): number {
  return 32 - Math.clz32(visits);
}

function rutOfFoundations(foundations: number): number {
  return Math.imul(foundations, 0x2c1b3c6d);
}

/**
 * Guesses how far from a win each move leads, without making it. It orders the searches and never
 * prunes them, so a bad guess costs only time.
 *
 * Positions with the same bases and foundations make up a rut. The longer a search has stayed in a
 * rut, the more it costs to go on there. In a game with many cells, so it is with a stage: all
 * the positions with the same foundations.
 */
export class Estimate {
  private readonly pileCosts: Int16Array;
  private readonly hasManyCells: boolean;
  private readonly rutVisits = new Uint16Array(1 << RUT_BITS);
  /** The rungs of the cards in the cells, as a bit set. */
  private parked = 0;
  private cost = 0;
  private rut = 0;
  private rutCost = 0;
  /** The number of empty piles and free cells. */
  private room = 0;
  private last: Compound = 0;

  constructor(private readonly weights: Weights) {
    this.pileCosts = pileCosts(weights);
    this.hasManyCells = variant.cells >= MANY_CELLS;
  }

  /**
   * Weighs the board. `last` is the move that led to it, and `moveCount` is how many moves it has.
   */
  weigh(moveCount: number, last: Compound): void {
    const { weights, pileCosts } = this;

    let cost = FLOOR - weights.mobility * Math.min(moveCount, MOST_MOBILITY);
    let rut = rutOfFoundations(words[FOUNDATIONS]);
    let room = 0;
    let parked = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const top = tops[pile];
      const climb = ladders.climbs[pile];
      const shape = board.shapeAt(pile) - climb;
      climbedWords[pile] = words[pile] - climb;
      covers[pile] = 0;
      cost += pileCosts[shape];
      rut = (rut + (baseHeight[shape] << (3 * pile))) | 0;
      if (top === 0) room++;
      else if (height[shape] === 1 && ladders.rungs & (2 << (rungOf[top] + climb)))
        cost -= weights.clearable;
    }
    for (let cell = FIRST_CELL; cell < board.places; cell++) {
      const face = tops[cell];
      if (face === 0) {
        room++;
      } else {
        cost += costInCell(face, weights);
        parked |= 1 << rungOf[face];
      }
    }
    if (this.hasManyCells) {
      const stage = doublingsOf(++this.rutVisits[rutSlot(~rutOfFoundations(words[FOUNDATIONS]))]);
      cost += (weights.stage * stage * stage) >> 3;
      cost -= weights.canLeave * sizeOf(parked & (ladders.rungs >> 1));
      cost -= weights.parkedRun * sizeOf(parked & (parked >> 1));
    }
    cost -= weights.rung * sizeOf(ladders.rungs & ~1);
    this.rutVisits[rutSlot(rut)]++;
    this.cost = cost + costOfFoundations(climbedWords, weights, covers);
    this.rut = rut;
    this.rutCost = this.costOfRut(rut);
    this.room = room;
    this.parked = parked;
    this.last = last;
  }

  /** The estimate after a move from the board that was last weighed. */
  after(compound: Compound): number {
    const { weights, pileCosts } = this;
    const from = placeIn(compound);
    const target = targetIn(compound);
    const face = faceIn(compound);
    const rung = rungOf[face];
    const hasHost = (ladders.rungs & (2 << rung)) !== 0;
    const parks = target === TO_CELL || target === TO_SPACE;
    let { cost, room, rut } = this;
    if (parks) room--;

    if (from >= FIRST_CELL) {
      cost -= costInCell(face, weights);
      room++;
    } else if (topOf(from, climbedWords[from]) === face) {
      const word = withoutTop(from, climbedWords[from]);
      const shape = shapeOf(from, climbedWords[from]);
      const left = shapeOf(from, word);
      const dug = baseHeight[shape] - baseHeight[left];
      cost += pileCosts[left] - pileCosts[shape] - covers[from];
      rut = (rut - (dug << (3 * from))) | 0;
      if (dug > 0) cost -= weights.dig;
      if (left === from * SHAPES) room++;
      else if (!this.hasManyCells) cost -= this.worthOfShowing(topOf(from, word));
      else cost -= this.worthOfDigging(from, word, room, this.parked | (parks ? 1 << rung : 0));
    }

    if (target === HOME) {
      rut = (rut + rutOfFoundations(1 << (4 * (face & 3)))) | 0;
      cost -= weights.card + (board.isSafe(face) ? weights.safeBank : weights.bank);
    } else if (target === TO_CELL) {
      cost += costInCell(face, weights) + weights.toCell;
    } else if (target === TO_SPACE) {
      cost += pileCosts[loneShape(face >> 2)] + (hasHost ? weights.needlessSpace : weights.toSpace);
    } else {
      cost += weights.toHost + (ladders.doubled & (2 << rung) ? 0 : weights.lastHost);
    }

    if (from === placeIn(this.last)) cost -= weights.followsOn;
    if (face === faceIn(this.last)) cost += weights.movesAgain;
    if (room < 2) cost += room === 0 ? weights.noRoom : weights.littleRoom;
    return cost + (rut === this.rut ? this.rutCost : this.costOfRut(rut));
  }

  private worthOfShowing(face: Face): number {
    const { weights } = this;
    if (board.isNeeded(face)) return weights.showsNeeded;
    const around = ladders.rungs >> (rungOf[face] - 1);
    return (around & 4 ? weights.showsMovable : 0) + ((around & 3) === 1 ? weights.showsHost : 0);
  }

  /**
   * Looks down a pile that has this word, as a player would. Each card goes home, to a host, or
   * into the room that is left. Returns the worth of the best place to stop.
   */
  private worthOfDigging(pile: number, word: number, room: number, parked: number): number {
    const { weights } = this;
    const lostRung = (1 << rungOf[tops[pile]]) & ~ladders.doubled;
    let hosts = ladders.rungs & ~lostRung;
    let worth = 0;
    let best = 0;
    for (let face = topOf(pile, word); face !== 0; face = topOf(pile, word)) {
      let rung = 1 << rungOf[face];
      if (board.isNeeded(face)) {
        worth += weights.aheadHome;
      } else if (hosts & (rung << 1)) {
        worth += weights.aheadHost;
        hosts ^= rung << 1;
        // The parked cards that fit follow it to its host.
        for (; parked & (rung >> 1); room++) {
          parked ^= rung >>= 1;
          worth += weights.aheadReturn;
        }
        hosts |= rung;
      } else {
        if (this.parked & (rung >> 1)) best = Math.max(best, worth + weights.aheadFrees);
        if (room-- === 0) return best;
        worth -= weights.aheadPark;
        parked |= rung;
      }
      best = Math.max(best, worth);
      word = withoutTop(pile, word);
    }
    return Math.max(best, worth + weights.aheadSpace);
  }

  private costOfRut(rut: number): number {
    return this.weights.rut * doublingsOf(this.rutVisits[rutSlot(rut)]);
  }
}
