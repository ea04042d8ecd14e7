import { fixedWords, sizeOf } from './bits';
import type { Lease } from './budget';
import {
  CARD_AND_TARGET,
  TO_CELL,
  TO_SPACE,
  faceIn,
  placeIn,
  targetIn,
  type Compound,
} from './compounds';
import { costInCell, costOfFoundations, pileCosts } from './costs';
import { climbs, ladders, pileOn } from './ladders';
import { baseHeight, height, loneShape, rungOf, shapeOf, topOf, withoutTop } from './layout';
import * as board from './packed-board';
import { FIRST_CELL, FOUNDATIONS, HOME, tops, words } from './packed-board';
import type { Weights } from './weights';

export const PRIORITIES = 2048;
/** A priority is an estimate without its lowest bits. */
const COARSENESS = 2;
/** Keeps every estimate above zero, whatever is taken off. */
const FLOOR = 1200;
const SLOT_BITS = 11;

/** For each pile, the cost of one card that covers those which the foundations need next. */
const covers = fixedWords(FIRST_CELL);
/** Each pile's word after it has climbed as far as it can. The estimate weighs these words. */
const climbed = fixedWords(FIRST_CELL);

const slotOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
const doublingsOf = (visits: number): number => 32 - Math.clz32(visits);
const stageOf = (foundations: number): number => Math.imul(foundations, 0x2c1b3c6d);

/**
 * Guesses how far from a win each move leads, without making it. It orders the searches and never
 * prunes them, so a bad guess costs only time.
 *
 * Whatever a search has done often costs more: to move one card to one kind of place, to stay in a
 * stage, which is all positions with the same foundations, or in a rut, which has the same bases too.
 */
export class Estimate {
  private readonly pileCosts: Int32Array;
  /** How often each move, stage and rut has been met, by its hash. */
  private readonly visits: Int32Array;
  /** The rungs of the cards in the cells, as a bit set. */
  private parked = 0;
  private cost = 0;
  private rut = 0;
  /** The number of empty piles and free cells. */
  private room = 0;
  private last: Compound = 0;

  constructor(
    private readonly weights: Weights,
    lease: Lease,
  ) {
    this.pileCosts = pileCosts(weights, lease);
    this.visits = lease.allocate(1 << SLOT_BITS);
  }

  /** Weighs the board. `last` is the move that led to it. */
  weigh(last: Compound): void {
    const { weights, pileCosts, visits } = this;
    const { rungs } = ladders;
    const stage = stageOf(words[FOUNDATIONS]);
    let cost = FLOOR;
    let rut = stage;
    let room = 0;
    let parked = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const climb = climbs[pile];
      const word = (climbed[pile] = words[pile] - climb);
      const shape = shapeOf(pile, word);
      covers[pile] = 0;
      cost += pileCosts[shape];
      rut = (rut + (baseHeight[shape] << (3 * pile))) | 0;
      if (height[shape] > 1) continue;
      if (word === 0) room++;
      else if (rungs & (2 << (rungOf[tops[pile]] + climb))) cost -= weights.clearable;
    }
    for (let cell = FIRST_CELL; cell < board.places; cell++) {
      if (tops[cell] === 0) room++;
      else cost += costInCell(tops[cell], weights);
      parked |= (1 << rungOf[tops[cell]]) & ~1;
    }
    visits[slotOf(rut)]++;
    visits[slotOf(last & CARD_AND_TARGET)]++;
    const stay = doublingsOf(++visits[slotOf(~stage)]);
    cost += (weights.stage * stay * stay) >> 3;
    cost -= weights.canLeave * sizeOf(parked & (rungs >> 1));
    cost -= weights.parkedRun * sizeOf(parked & (parked >> 1));
    cost -= weights.rung * sizeOf(rungs & ~1);
    this.cost = cost + costOfFoundations(climbed, weights, covers);
    this.rut = rut;
    this.room = room;
    this.parked = parked;
    this.last = last;
  }

  /** The priority of a move from the board that was last weighed. */
  after(compound: Compound): number {
    const { weights, pileCosts, visits } = this;
    const from = placeIn(compound);
    const target = targetIn(compound);
    const face = faceIn(compound);
    const host = 2 << rungOf[face];
    let { cost, room, rut } = this;

    if (target === HOME) {
      rut = (rut + stageOf(1 << (4 * (face & 3)))) | 0;
      cost -= weights.card + (board.isSafe(face) ? weights.safeBank : 0);
    } else if (target === TO_CELL) {
      room--;
      cost += costInCell(face, weights) + weights.toCell;
    } else if (target === TO_SPACE) {
      room--;
      cost += pileCosts[loneShape(face >> 2)];
      cost += ladders.rungs & host ? weights.needlessSpace : weights.toSpace;
    } else if (ladders.doubled & host) {
      cost += weights.toHost;
    } else {
      const pile = pileOn(rungOf[face] + 1);
      const shape = board.shapeAt(pile);
      cost += weights.toLastHost;
      if (climbs[pile] === 0)
        cost += (weights.onto * (pileCosts[shape + 1] - pileCosts[shape])) >> 4;
    }

    if (from >= FIRST_CELL) {
      cost -= costInCell(face, weights);
      room++;
    } else if (topOf(from, climbed[from]) === face) {
      const word = withoutTop(from, climbed[from]);
      const shape = shapeOf(from, climbed[from]);
      const left = shapeOf(from, word);
      const dug = baseHeight[shape] - baseHeight[left];
      cost += pileCosts[left] - pileCosts[shape] - covers[from];
      rut = (rut - (dug << (3 * from))) | 0;
      if (dug > 0) cost += weights.dig;
      if (word === 0) room++;
      else cost -= this.worthOfDigging(compound, word, room);
    }

    if (from === placeIn(this.last)) cost -= weights.followsOn;
    if (face === faceIn(this.last)) cost += weights.movesAgain;
    if (room < 2) cost += room === 0 ? weights.noRoom : weights.littleRoom;
    cost += weights.tried * doublingsOf(visits[slotOf(compound & CARD_AND_TARGET)]);
    cost += weights.rut * doublingsOf(visits[slotOf(rut)]);
    return cost >> COARSENESS;
  }

  /**
   * Looks down the pile that a move leaves with this word, as a player would. Each card goes home, to
   * a host, or into the room that is left. Returns the worth of the best place to stop.
   */
  private worthOfDigging(compound: Compound, word: number, room: number): number {
    const { weights } = this;
    const pile = placeIn(compound);
    const target = targetIn(compound);
    const moved = 1 << rungOf[faceIn(compound)];
    const { rungs, doubled } = ladders;
    let { parked } = this;
    let hosts = rungs & ~(moved & ~doubled & (1 << rungOf[tops[pile]]));
    let needed = words[FOUNDATIONS] + 0x1111;
    if (target === HOME) needed += 1 << (4 * (faceIn(compound) & 3));
    else if (target === TO_CELL) parked |= moved;
    else hosts = (target === TO_SPACE ? hosts : hosts & ~((moved << 1) & ~doubled)) | moved;

    let worth = 0;
    let best = 0;
    for (let isTop = true; word !== 0; word = withoutTop(pile, word), isTop = false) {
      const face = topOf(pile, word);
      let rung = 1 << rungOf[face];
      if (((needed >> (4 * (face & 3))) & 15) === face >> 2) {
        worth += isTop ? weights.showsNeeded : weights.aheadHome;
        if (board.isSafe(face)) worth += weights.aheadSafe;
        needed += 1 << (4 * (face & 3));
      } else if (hosts & (rung << 1)) {
        worth += isTop ? weights.showsMovable : weights.aheadHost;
        hosts ^= (rung << 1) & ~doubled;
        // The parked cards that fit follow it to its host.
        for (; parked & (rung >> 1); room++) {
          parked ^= rung >>= 1;
          worth += weights.aheadReturn;
        }
        hosts |= rung;
      } else {
        if (room-- === 0) return best;
        worth -= weights.aheadPark;
        parked |= rung;
      }
      best = Math.max(best, worth);
    }
    return Math.max(best, worth + weights.aheadSpace);
  }
}
