import { HOME, targetOf, type Move } from '../../engine/places';
import { Lease, whileMemoryLasts, type Budget, type Task } from '../budget';
import type { Decider } from '../decide';

import { lineOf } from '../line';
import type { ShortWeights } from './score';
import { widthWithin, type Width } from './beam';
import { ShortSearch } from './short-search';
import FITTED from './weights.json';

/** Holds the shortest known win from a layout's start. Each pass tries to find a shorter one. */
export class Shortener {
  line: Move[];
  isOptimal = false;

  constructor(
    private readonly decider: Decider,
    private log: readonly number[],
    private readonly weights: ShortWeights = FITTED,
  ) {
    decider.keepsLosses = true;
    this.line = lineOf(log);
  }

  /** Runs one pass. If the budget runs out first, the line stays as it is. */
  *pass(width: Width): Task<void> {
    const { budget } = this.decider;
    if (this.isOptimal || budget.isSpent()) return;
    const lease = new Lease(budget);
    yield* whileMemoryLasts(this.search(width, lease));
    lease.end();
  }

  private *search(width: Width, lease: Lease): Task<void> {
    const { decider, log } = this;
    const countedMoves = this.line.filter((move) => targetOf(move) !== HOME).length;
    const search = new ShortSearch(decider, lease, this.weights, { log, countedMoves });
    const ending = yield* search.search(width);
    if (ending === 'unknown') return;
    this.isOptimal = search.isComplete;
    if (ending === 'exhausted') return;
    this.log = ending;
    this.line = lineOf(ending);
  }
}

/** A series of passes. */
export type Shortening = (shortener: Shortener, budget: Budget) => Task<void>;

const HINT_WIDTH = 100;
const WIDER = 5;
const PAR_STATES = 250_000;

/** For a hint, which a player is waiting for. */
export const quickly: Shortening = (shortener) => shortener.pass(() => HINT_WIDTH);

/** Each beam's line tightens the bound for the next. The last pass tries for a proof. */
function* widening(shortener: Shortener, budget: Budget, beams: number): Task<void> {
  for (let beam = 0; beam < beams; beam++) yield* shortener.pass(() => HINT_WIDTH * WIDER ** beam);
  for (let length = Infinity; shortener.line.length < length;) {
    length = shortener.line.length;
    yield* shortener.pass(widthWithin(budget));
  }
}

export const thoroughly: Shortening = (shortener, budget) => widening(shortener, budget, 3);

export const forPar: Shortening = (shortener, budget) => {
  budget.allowOnly(PAR_STATES);
  return widening(shortener, budget, 2);
};
