/**
 * What the board's loose cards can do without a cell or a space. A card stands on a rung, and its
 * hosts on the next one up. Moving it from one host to another is a shuffle: the two piles exchange
 * their rungs, so the same rungs show as before. Those in an unbroken row are a ladder, up which
 * any of its piles can climb, a shuffle at a time, until it has no guest left, or shows a marked card.
 */

import { fixedBytes, lowestOf } from './bits';
import { guests, rungOf, shapeOf, type Face } from './layout';
import { NO_MARKS, type Marks } from './marks';
import { FIRST_CELL, HOME, move, tops, words } from './packed-board';

/** A set of piles, with bit `p` for pile `p`. */
type Piles = number;

/** What the last `survey` found, and with which marks. */
export const ladders = {
  marks: NO_MARKS,
  /** Bit `r` is set if a pile shows rung `r`, and bit 0 if a pile is empty. */
  rungs: 0,
  /** Bit `r` is set if more than one pile shows rung `r`. */
  doubled: 0,
  /** Bit `r` is set if a shuffle leads from rung `r` to the next. */
  links: 0,
};
/** How many rungs each place can climb. */
export const climbs = fixedBytes(HOME);

export function survey(marks: Marks): void {
  let rungs = 0;
  let doubled = 0;
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const bit = 1 << rungOf[tops[pile]];
    doubled |= rungs & bit;
    rungs |= bit;
  }
  ladders.marks = marks;
  ladders.rungs = rungs;
  ladders.doubled = doubled;
  ladders.links = rungs & (rungs >> 1);
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    climbs[pile] = climbOf(pile, words[pile], tops[pile]);
  }
}

/** How many rungs of its ladder lie above this one. */
function rungsAbove(rung: number): number {
  return lowestOf(~(ladders.links >> rung));
}

/** How many rungs a pile with this word and top card can climb. */
export function climbOf(pile: number, word: number, top: Face): number {
  const { links, marks } = ladders;
  const stops = ~(links >> rungOf[top]) | (1 << guests[shapeOf(pile, word)]);
  return lowestOf(marks.ranks === 0 ? stops : stops | (marks.ranksIn(word) >> (top >> 2)));
}

/** The first pile that shows the rung. */
export function pileOn(rung: number): number {
  let pile = 0;
  while (rungOf[tops[pile]] !== rung) pile++;
  return pile;
}

export function climb(pile: number, rung: number): void {
  for (let next = rungOf[tops[pile]] + 1; next <= rung; next++) move(pile, pileOn(next));
}

/** The piles that stand on this rung, or higher on its ladder. */
export function pilesFrom(lowest: number): Piles {
  const highest = lowest + rungsAbove(lowest);
  let piles = 0;
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const rung = rungOf[tops[pile]];
    if (rung >= lowest && rung <= highest) piles |= 1 << pile;
  }
  return piles;
}

/** The piles that stand lower than the rung, and can climb to it. */
export function climbersTo(rung: number): Piles {
  let piles = 0;
  for (let pile = 0; pile < FIRST_CELL; pile++) {
    const rise = rung - rungOf[tops[pile]];
    if (rise > 0 && rise <= climbOf(pile, words[pile], tops[pile])) piles |= 1 << pile;
  }
  return piles;
}

/**
 * Shuffles until only these piles of the ladder stand on `lowest` or above. Returns false if that
 * is impossible.
 */
export function lift(piles: Piles, lowest: number): boolean {
  for (let rung = lowest + rungsAbove(lowest); rung >= lowest; rung--) {
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      if (piles & (1 << pile) || rungOf[tops[pile]] !== rung) continue;
      const climbers = climbersTo(rung) & piles;
      if (climbers === 0) return false;
      const climber = 31 - Math.clz32(climbers);
      climb(climber, rung - 1);
      move(climber, pile);
    }
  }
  return true;
}
