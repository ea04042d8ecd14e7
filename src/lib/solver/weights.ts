import type { Build, Variant } from '../engine/games';
import FITTED from './weights.json';

/**
 * What each feature adds to an estimate, or takes off it. `npm run fit` finds the values, which
 * only order a search.
 */
export interface BoardWeights {
  /** A card that is not home. */
  readonly card: number;
  /** A pile that holds a card. */
  readonly usedPile: number;
  /** A pile that still has a base, and each card of that. */
  readonly base: number;
  readonly baseCard: number;
  /** A base card that does not fit on the card under it. */
  readonly misfit: number;
  /** A base card that lies above a lower card. */
  readonly blocker: number;
  readonly kingBlocker: number;
  /** A loose card that no shuffle takes off its pile. */
  readonly stuck: number;
  /**
   * A loose card above a lower card; and, in eighths, each rank by which the lower card is below a
   * seven.
   */
  readonly runBlocker: number;
  readonly lowBlocked: number;
  /** In eighths, each rank by which a pile with no base starts below a King. */
  readonly lowRun: number;
  /** A card in a cell, and in eighths, each of its ranks. */
  readonly usedCell: number;
  readonly highInCell: number;
  /** A card above one that a foundation needs next, or that the lowest foundation does. */
  readonly cover: number;
  readonly coverLowest: number;
  /** Each rank by which a foundation is more than two above the lowest. */
  readonly lead: number;
  /** No empty pile or free cell, or only one. */
  readonly noRoom: number;
  readonly littleRoom: number;
  /** Each doubling of the visits to a rut. */
  readonly rut: number;
  /** Taken off for each rung that a position shows. */
  readonly rung: number;
}

/** An estimate weighs moves too, which a beam's score does not. */
export interface Weights extends BoardWeights {
  /** Each doubling of the times that a move has been made. */
  readonly tried: number;
  /** Taken off for a card in a cell that has a host on a pile, and for one whose host is in a cell. */
  readonly canLeave: number;
  readonly parkedRun: number;
  /** In eighths, the square of the doublings of the visits to a stage. */
  readonly stage: number;
  /** Taken off for a pile that one move would empty. */
  readonly clearable: number;
  /** A move of a base card. */
  readonly dig: number;
  /** Taken off for uncovering a card that can go home, or that has a host. */
  readonly showsNeeded: number;
  readonly showsMovable: number;
  /**
   * Taken off for what digging on would bring: a card that goes home, and more if it is safe, one
   * that goes to a host, a parked card that follows it there, and an empty pile.
   */
  readonly aheadHome: number;
  readonly aheadSafe: number;
  readonly aheadHost: number;
  readonly aheadReturn: number;
  readonly aheadSpace: number;
  /** Each card that such digging has to park. */
  readonly aheadPark: number;
  /** Taken off for a move home that autoplay would make. */
  readonly safeBank: number;
  /** A move to a cell, to a space, and to a space by a card that has a host. */
  readonly toCell: number;
  readonly toSpace: number;
  readonly needlessSpace: number;
  /** A move to a host, and to the only one of its rung; in sixteenths, what that adds to its pile. */
  readonly toHost: number;
  readonly toLastHost: number;
  readonly onto: number;
  /** Taken off for a move from the place that the last one left. */
  readonly followsOn: number;
  /** A move of the card that has just moved. */
  readonly movesAgain: number;
  /** Added to the priority of a move that first changes which piles stand above the gap that it opens. */
  readonly variation: number;
}

export function weightSetOf({ build, cells }: Variant): keyof typeof FITTED {
  const sets: Record<Build, keyof typeof FITTED> = {
    'any-suit': cells === 0 ? 'noCell' : 'cells',
    'alternating-colours': 'colours',
  };
  return sets[build];
}

export function weightsOf(variant: Variant): Weights {
  return FITTED[weightSetOf(variant)];
}
