/** Lists and plays the board's compound moves. */

import { sizeOf } from './bits';
import { climb, climbersTo, ladders, lift, pileOn, pilesFrom } from './ladders';
import { guests, height, rungOf, shapeOf, topOf, type Face } from './layout';
import * as board from './packed-board';
import { FIRST_CELL, HOME, tops, words } from './packed-board';

/**
 * A compound move is any shuffles that uncover a card, then one move of that card which is no
 * shuffle. From the low bits up it holds the card's place, its target, the card, and the piles to
 * lift first, if any.
 */
export type Compound = number;

/** A target is one of these, or `HOME`, or for a marked card, the pile that is to be its host. */
export const TO_CELL = FIRST_CELL;
export const TO_SPACE = FIRST_CELL + 1;
const TO_HOST = FIRST_CELL + 2;

const FACE_SHIFT = 8;
export const CARD_AND_TARGET = 0x3ff0;
/** Marks a move of the relaxed game, in which a card goes home as the twin that is named. */
export const AS_TWIN = 1 << 14;
/** Marks a move that takes a rung out of the middle of a ladder. */
export const SPLITS = 1 << 15;
const LIFT_SHIFT = 16;

/**
 * No position has more compound moves: 52 cards to an empty pile, and 12 to seven hosts or home.
 */
const MOST_COMPOUNDS = 160;

const compoundOf = (from: number, target: number, face: Face): Compound =>
  from | (target << 4) | (face << FACE_SHIFT);

export const placeIn = (compound: Compound): number => compound & 15;

export const targetIn = (compound: Compound): number => (compound >> 4) & 15;

export const faceIn = (compound: Compound): Face => (compound >> FACE_SHIFT) & 63;

/** What `list` or `listVariations` found last. */
export const found = new Int32Array(MOST_COMPOUNDS);

/**
 * Lists the moves that lift no piles, and returns their count. The ladders must have been surveyed.
 * docs/solver.md says which moves are left out.
 */
export function list(): number {
  const { rungs, links, doubled, marks } = ladders;
  const hasSpace = (rungs & 1) !== 0;
  const usesCell = !hasSpace && board.firstFree(FIRST_CELL) < board.places;
  // One card of each rung is tried in an empty pile, because shuffles lead from it to the others.
  let parked = 0;
  let count = 0;
  for (let from = 0; from < board.places; from++) {
    let face = tops[from];
    if (face === 0) continue;
    let rung = rungOf[face];
    let word = from < FIRST_CELL ? words[from] : 0;
    let onHosts = from < FIRST_CELL ? guests[shapeOf(from, word)] : 0;
    for (; ; onHosts--, rung++, face = topOf(from, --word)) {
      if (board.isNeeded(face)) found[count++] = toHome(from, face);
      if (marks.has(face)) onHosts = 0;
      if (onHosts === 0) break;
      if (hasSpace && (parked & (1 << rung)) === 0)
        found[count++] = compoundOf(from, TO_SPACE, face);
      parked |= 1 << rung;
      if ((links & (1 << rung)) === 0) break;
    }
    if (hasSpace && onHosts === 0 && (from >= FIRST_CELL || height[shapeOf(from, word)] > 1)) {
      found[count++] = compoundOf(from, TO_SPACE, face);
    }
    if ((rungs & (2 << rung)) === 0) {
      if (usesCell && from < FIRST_CELL) found[count++] = compoundOf(from, TO_CELL, face);
    } else if (marks.has(face)) {
      count = addEveryHost(from, face, count);
    } else {
      const splits = links & ~doubled & (2 << rung) ? SPLITS : 0;
      found[count++] = compoundOf(from, TO_HOST, face) | splits;
    }
  }
  return count;
}

/** A marked card is tried on every pile that can take it. */
function addEveryHost(from: number, face: Face, count: number): number {
  const rung = rungOf[face] + 1;
  const splits = ladders.links & (1 << rung) ? SPLITS : 0;
  const hosts = pilesFrom(rung) | climbersTo(rung);
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    if (hosts & (1 << pile)) found[count++] = compoundOf(from, pile, face) | splits;
  }
  return count;
}

export function toHome(from: number, face: Face): Compound {
  const splits =
    from < FIRST_CELL && (ladders.links & ~ladders.doubled & (1 << rungOf[face])) !== 0;
  return compoundOf(from, HOME, face) | (splits ? SPLITS : 0);
}

/** The lowest rung that a move which splits a ladder cuts off from the rest. */
function rungOverGap(compound: Compound): number {
  return rungOf[faceIn(compound)] + (targetIn(compound) === HOME ? 1 : 2);
}

/**
 * A move that takes a rung out of a ladder leaves each pile above or below the gap for good.
 * Lists the other choices of piles above the gap, and returns their count.
 */
export function listVariations(compound: Compound): number {
  if ((compound & -SPLITS) !== SPLITS) return 0;
  const lowest = rungOverGap(compound);
  const below = (1 << placeIn(compound)) | (1 << targetIn(compound));
  const climbers = climbersTo(lowest) & ~below;
  if (climbers === 0) return 0;
  const above = pilesFrom(lowest);
  const size = sizeOf(above);
  const able = (above & ~below) | climbers;
  let count = 0;
  for (let piles = able; piles !== 0; piles = (piles - 1) & able) {
    if (piles !== above && sizeOf(piles) === size)
      found[count++] = compound | (piles << LIFT_SHIFT);
  }
  return count;
}

/**
 * Plays a compound move, and returns false if its piles cannot be lifted. Only one that splits a
 * ladder needs a survey.
 */
export function play(compound: Compound): boolean {
  const from = placeIn(compound);
  const face = faceIn(compound);
  const rung = rungOf[face];
  const lifted = compound >> LIFT_SHIFT;
  let to = targetIn(compound);
  if (lifted !== 0 && !lift(lifted, rungOverGap(compound))) return false;
  if (to < FIRST_CELL) {
    if (rungOf[tops[to]] > rung + 1) return false;
    climb(to, rung + 1);
  }
  climb(from, rung);
  if (compound & AS_TWIN) board.swap(tops[from], face);

  if (to === TO_HOST) to = pileOn(rung + 1);
  else if (to === TO_SPACE) to = board.firstFree(0);
  else if (to === TO_CELL) to = board.firstFree(FIRST_CELL);
  board.move(from, to);
  return true;
}
