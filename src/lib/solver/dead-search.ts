import { SUITS } from '../engine/cards';
import { HOME, MOST_STEPS, type Board } from './board';
import type { Budget, Task } from './budget';
import { Estimate, WEIGHTS } from './estimate';
import { Frontier } from './frontier';
import { Relaxation } from './relaxation';
import { NONE, type StateTable } from './state-table';
import type { Liveness } from './types';

const EXPANSIONS_PER_PAUSE = 256;

/**
 * Looks for any way to bring a card home, from a position where none can go at once. Until one
 * goes, suits matter only in the ranks that the foundations need, so forgetting the rest is exact.
 */
export function* searchDead(board: Board, table: StateTable, budget: Budget): Task<Liveness> {
  const needed = SUITS.reduce<number>((ranks, suit) => ranks | (2 << board.foundation(suit)), 0);
  const estimate = new Estimate(board, WEIGHTS);
  const frontier = new Frontier(table);
  const steps = new Int32Array(MOST_STEPS);
  table.clear(new Relaxation(board, needed).mask);
  if (!table.reserve(1)) return 'unknown';

  let node = table.add(board, NONE, 0);
  for (let turn = 1; node !== NONE; turn++, node = frontier.pop()) {
    if (!table.reserve(MOST_STEPS)) return 'unknown';
    table.load(node, board);
    const count = board.listSteps(steps);
    for (let index = 0; index < count; index++) {
      const step = steps[index];
      table.load(node, board);
      board.play(step);
      if (step >> 4 === HOME || board.isNeeded(board.top(step & 15))) return 'alive';
      const child = table.add(board, node, step);
      if (child !== NONE) frontier.push(child, estimate.get());
    }
    if (turn % EXPANSIONS_PER_PAUSE === 0) {
      if (budget.isSpent()) return 'unknown';
      yield;
    }
  }
  return 'dead';
}
