import { lowestOf } from './bits';
import { FACES, colourBit, suitShift, type Face } from './layout';
import { isLoose } from './packed-board';

/**
 * The cards that a search keeps track of. It forgets the suits of all other loose cards: those that
 * build alike are twins.
 */
export class Marks {
  /** Bit `r` is set if a card of rank `r` is marked. */
  readonly ranks: number = 0;
  private readonly marked = new Uint8Array(FACES);
  /** The suit that each card counts as: its own, or its first unmarked twin's. */
  private readonly countsAs = new Uint8Array(FACES);

  constructor(readonly faces: readonly Face[]) {
    for (const face of faces) {
      this.marked[face] = 1;
      this.ranks |= 1 << (face >> 2);
    }
    for (let face = 0; face < FACES; face++) {
      let twin = face & (~3 | colourBit);
      while (twin < face && (this.has(face) || this.has(twin))) twin += 1 + colourBit;
      this.countsAs[face] = twin & 3;
    }
  }

  has(face: Face): boolean {
    return this.ranks !== 0 && this.marked[face] !== 0;
  }

  /** Bit `r` is set if the pile's loose card of rank `r` is marked. Other ranks' bits mean nothing. */
  ranksIn(word: number): number {
    let found = 0;
    for (let left = this.ranks; left !== 0; left &= left - 1) {
      const rank = lowestOf(left);
      found |= this.marked[4 * rank + ((word >> suitShift(rank)) & 3)] << rank;
    }
    return found;
  }

  /** The suits that a pile's cards count as, in the ranks that have a mark. */
  suitsIn(word: number): number {
    let suits = 0;
    for (let left = this.ranks; left !== 0; left &= left - 1) {
      const rank = lowestOf(left);
      suits |= this.countsAs[4 * rank + ((word >> suitShift(rank)) & 3)] << suitShift(rank);
    }
    return suits;
  }

  /** The suits, as a bit set, of the other cards that this one could be in the board's class. */
  twinsOf(face: Face): number {
    if (this.has(face) || !isLoose(face)) return 0;
    const stride = 1 + colourBit;
    let suits = 0;
    for (let change = stride; change < 4; change += stride) {
      const twin = face ^ change;
      if (isLoose(twin) && !this.has(twin)) suits |= 1 << (twin & 3);
    }
    return suits;
  }
}

export const NO_MARKS = new Marks([]);
