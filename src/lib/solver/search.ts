import type { Budget, Task } from './budget';
import * as layout from './layout';
import { restart } from './packed-board';
import type { Node } from './state-table';

/** How a search ends: at the node that it was looking for, or with nothing left to try. */
export type Ending = Node | 'exhausted';

export interface Search {
  /** Tries one step, and returns null if there is more to do. */
  advance(): Ending | null;
}

const STEPS_PER_PAUSE = 512;

/** This loop is outside the generator, because engines optimise a plain function's loops better. */
function advanceUntilPause(search: Search, budget: Budget, steps: number): Ending | null {
  for (let turn = 0; turn < steps; turn++) {
    budget.steps++;
    const ending = search.advance();
    if (ending !== null) return ending;
  }
  return null;
}

/** A search that only visits each number from `first` up to `end`, so that it can be paused. */
export function each(first: number, end: number, visit: (index: number) => void): Search {
  let index = first;
  return {
    advance() {
      if (index === end) return 'exhausted';
      visit(index++);
      return null;
    },
  };
}

/** Another question may use the layout meanwhile. What was on the board is not brought back. */
export function* pause(): Task<void> {
  const { variant, start } = layout;
  yield;
  if (layout.variant === variant && layout.start === start) return;
  layout.setUp(variant, start);
  restart();
}

/** Runs a search to its end, or until the budget is spent. */
export function* run(
  search: Search,
  budget: Budget,
  stepsPerPause: number = STEPS_PER_PAUSE,
): Task<Ending | 'unknown'> {
  for (;;) {
    const ending = advanceUntilPause(search, budget, stepsPerPause);
    if (ending !== null) return ending;
    if (budget.isSpent()) return 'unknown';
    yield* pause();
  }
}
