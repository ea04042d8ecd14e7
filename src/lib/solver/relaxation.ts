import { KING, type Rank } from '../engine/cards';
import type { Board } from './board';
import type { Face } from './faces';
import { SHAPE_BITS, suitShift } from './layout';

/** A set of ranks, with bit `r` for rank `r`. */
export type Ranks = number;

/**
 * Which suits a search forgets. Loose cards that build alike are twins, and positions that differ
 * only by an exchange of twins count as one, except in the ranks that are remembered.
 */
export class Relaxation {
  /** The bits of a pile's word that still tell positions apart. */
  readonly mask: number;

  constructor(
    private readonly board: Board,
    readonly remembered: Ranks,
  ) {
    let mask = SHAPE_BITS;
    for (let rank = 2; rank <= KING; rank++) {
      mask |= (this.remembers(rank) ? 3 : board.colourBit) << suitShift(rank);
    }
    this.mask = mask;
  }

  remembers(rank: Rank): boolean {
    return (this.remembered & (1 << rank)) !== 0;
  }

  /** The suits, as a bit set, of the other cards that this one could be in a merged position. */
  twinsOf(face: Face): number {
    const { board } = this;
    if (this.remembers(face >> 2) || board.isInBase(face)) return 0;
    const stride = 1 + board.colourBit;
    let suits = 0;
    for (let change = stride; change < 4; change += stride) {
      if (board.isLoose(face ^ change)) suits |= 1 << ((face ^ change) & 3);
    }
    return suits;
  }
}
