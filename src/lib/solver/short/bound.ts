import { lowestOf, sizeOf } from '../bits';
import * as layout from '../layout';
import { FACES, SHAPES, baseHeight, height, suitShift, top, type Face } from '../layout';
import * as board from '../packed-board';
import { FIRST_CELL } from '../packed-board';

/** For some cards, the lowest rank of each suit, in four bits a suit. 15 stands for none. */
type Lows = number;

const NO_CARDS: Lows = 0xffff;
/** The size of a table by card. It runs past the Kings, so that a low of 15 needs no test. */
const ROOM_FOR_NONE = 4 * 17;
/** Each suspect has a bit in one word. Leaving any more out only weakens the bound. */
const MOST_SUSPECTS = 31;

function lowOf(lows: Lows, suit: number): number {
  return (lows >> (4 * suit)) & 15;
}

function withCard(lows: Lows, face: Face): Lows {
  return lows - (Math.max(0, lowOf(lows, face & 3) - (face >> 2)) << (4 * (face & 3)));
}

/**
 * How many cards must move before they go home, at the least. docs/solver.md gives the argument.
 *
 * A blocker lies above a lower card of its own suit. Two other cards, the suspects, are in conflict
 * if each lies above a lower card of the other's suit. Every blocker must move, and so must one card
 * of every conflict.
 */
export class Bound {
  /** For each shape, its base: the lows, the blockers, and how many of its pile's suspects it holds. */
  private readonly baseLows = new Uint16Array(FIRST_CELL * SHAPES);
  private readonly baseBlockers = new Uint8Array(FIRST_CELL * SHAPES);
  private readonly baseSuspects = new Uint8Array(FIRST_CELL * SHAPES);
  /** Each pile's suspects at the start, from the bottom up, as `face | lows under it << 8`. */
  private readonly startSuspects: number[][] = [];

  /**
   * The remaining fields describe the board that was last weighed. A set of its suspects is the
   * bits of a word.
   */
  private ownBlockers = 0;
  private ownConflicts = 0;
  private linked = 0;
  private readonly suspects = new Int32Array(FACES);
  /** For each card, the suspects that must go home before it, and those that must go after. */
  private readonly earlier = new Int32Array(ROOM_FOR_NONE);
  private readonly later = new Int32Array(ROOM_FOR_NONE);
  private readonly neighbours = new Int32Array(MOST_SUSPECTS);

  constructor() {
    for (let pile = 0; pile < FIRST_CELL; pile++) this.describeBases(pile);
  }

  /** Returns the board's bound, which no move home changes. */
  weigh(): number {
    const { suspects, baseLows, baseBlockers, baseSuspects } = this;

    let count = 0;
    let blockers = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const shape = board.shapeAt(pile);
      const own = this.startSuspects[pile];
      // A card that its foundation is ready for goes home after no other, and is in no conflict.
      for (let index = 0; index < baseSuspects[shape]; index++) {
        if (!board.isNeeded(own[index] & 255)) suspects[count++] = own[index];
      }
      blockers += baseBlockers[shape];
      let lows = baseLows[shape];
      const lowest = top[shape] >> 2;
      for (let rank = lowest + height[shape] - baseHeight[shape] - 1; rank >= lowest; rank--) {
        const face = 4 * rank + ((board.words[pile] >> suitShift(rank)) & 3);
        if (lowOf(lows, face & 3) < rank) blockers++;
        else if (lows !== NO_CARDS) suspects[count++] = face | (lows << 8);
        lows = withCard(lows, face);
      }
    }
    this.link(Math.min(count, MOST_SUSPECTS));
    this.ownBlockers = blockers;
    this.ownConflicts = smallestCover(this.neighbours, this.linked);
    return blockers + this.ownConflicts;
  }

  /**
   * Returns the bound after a move, or `enough` if the bound is at least that. The only moves since
   * `weigh` must have been moves home.
   */
  after(from: number, to: number, enough: number): number {
    const { neighbours, earlier, later } = this;
    const face = board.tops[from];
    let blockers = this.ownBlockers;
    let conflicts = this.ownConflicts;
    const self = later[face - 4] & ~later[face];
    const others = this.linked & ~self;
    if (others !== this.linked) conflicts = smallestCover(neighbours, others);
    else if (from < FIRST_CELL && lowOf(this.baseLows[board.shapeAt(from)], face & 3) < face >> 2)
      blockers--;
    if (blockers + conflicts >= enough) return enough;

    const lows = to < FIRST_CELL ? this.lowsOf(to) : NO_CARDS;
    if (lowOf(lows, face & 3) < face >> 2) {
      blockers++;
    } else {
      const near = this.laterThan(lows) & earlier[face];
      if (near !== 0)
        conflicts = Math.min(
          conflicts + 1,
          sizeOf(near) + smallestCover(neighbours, others & ~near),
        );
    }
    return blockers + conflicts;
  }

  private lowsOf(pile: number): Lows {
    const shape = board.shapeAt(pile);
    let lows = this.baseLows[shape];
    const lowest = top[shape] >> 2;
    for (let rank = lowest + height[shape] - baseHeight[shape] - 1; rank >= lowest; rank--) {
      lows = withCard(lows, 4 * rank + ((board.words[pile] >> suitShift(rank)) & 3));
    }
    return lows;
  }

  /** The suspects that must go home after one of these cards. */
  private laterThan(lows: Lows): number {
    const { later } = this;
    return (
      later[4 * lowOf(lows, 0)] |
      later[4 * lowOf(lows, 1) + 1] |
      later[4 * lowOf(lows, 2) + 2] |
      later[4 * lowOf(lows, 3) + 3]
    );
  }

  /** Finds each suspect's neighbours in conflict. */
  private link(count: number): void {
    const { suspects, earlier, later, neighbours } = this;
    earlier.fill(0);
    later.fill(0);
    for (let index = 0; index < count; index++) {
      const suspect = suspects[index];
      later[(suspect & 255) - 4] |= 1 << index;
      for (let suit = 0; suit < 4; suit++)
        earlier[4 * lowOf(suspect >> 8, suit) + suit + 4] |= 1 << index;
    }
    for (let face = 8; face < FACES; face++) {
      earlier[face] |= earlier[face - 4];
      later[FACES - 1 - face] |= later[FACES + 3 - face];
    }
    this.linked = 0;
    for (let index = 0; index < count; index++) {
      neighbours[index] = this.laterThan(suspects[index] >> 8) & earlier[suspects[index] & 255];
      if (neighbours[index] !== 0) this.linked |= 1 << index;
    }
  }

  private describeBases(pile: number): void {
    const suspects: number[] = (this.startSuspects[pile] = []);
    let lows = NO_CARDS;
    let blockers = 0;
    // The shapes come in order of their bases.
    for (let shape = pile * SHAPES, base = 0; shape < layout.shapesEnd[pile]; shape++) {
      for (; base < baseHeight[shape]; base++) {
        const face = layout.faceOf(layout.start.piles[pile][base]);
        if (lowOf(lows, face & 3) < face >> 2) blockers++;
        else if (base > 0) suspects.push(face | (lows << 8));
        lows = withCard(lows, face);
      }
      this.baseLows[shape] = lows;
      this.baseBlockers[shape] = blockers;
      this.baseSuspects[shape] = suspects.length;
    }
  }
}

/** The fewest of a graph's vertices that touch every edge between them. Sets are the bits of a word. */
export function smallestCover(neighbours: Int32Array, vertices: number): number {
  let size = 0;
  let left = vertices;
  // For a vertex with one neighbour, that neighbour is never the worse choice.
  for (let unseen = left; unseen !== 0;) {
    const vertex = lowestOf(unseen);
    const near = neighbours[vertex] & left;
    unseen ^= 1 << vertex;
    if ((near & (near - 1)) !== 0) continue;
    left &= ~(near | (1 << vertex));
    if (near === 0) continue;
    size++;
    unseen = (unseen | neighbours[lowestOf(near)]) & left;
  }
  if (left === 0) return size;

  // A cover holds a vertex, or else all of its neighbours.
  const vertex = lowestOf(neighbours[lowestOf(left)] & left);
  const near = neighbours[vertex] & left;
  const rest = left ^ (1 << vertex);
  const without = sizeOf(near) + smallestCover(neighbours, rest & ~near);
  return size + Math.min(without, 1 + smallestCover(neighbours, rest));
}
