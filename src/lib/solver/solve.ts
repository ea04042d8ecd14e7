import { safeMoves } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import { replay } from '../engine/moves';
import type { Move } from '../engine/places';
import { applyMoves, isWon, type Position } from '../engine/position';
import { Board } from './board';
import { Budget, finish, type Task } from './budget';
import { searchDead } from './dead-search';
import { Layout } from './layout';
import { lineTo } from './line';
import { StateTable } from './state-table';
import type { Limits, Liveness, Solution, SolveOptions } from './types';
import { searchWin } from './win-search';

/** The engine has the last word on every line. One that it refuses is a fault in the solver. */
function checked(variant: Variant, position: Position, moves: Move[]): Move[] {
  const end = replay(variant, position, moves);
  if (end.ok && isWon(end.value)) return moves;
  throw new Error(`The solver's line does not win. ${end.ok ? '' : end.error.message}`);
}

/** `solve`, as a task that can be paused or dropped. */
export function* solving(
  variant: Variant,
  position: Position,
  budget: Budget,
  shorten: boolean,
): Task<Solution> {
  void shorten;
  const opening = safeMoves(variant, position);
  const board = new Board(new Layout(variant, applyMoves(position, opening)));
  const table = new StateTable(budget);
  const found = yield* searchWin(board, table, budget);
  if (typeof found === 'string') return { verdict: found, moves: [], states: budget.states };

  const moves = checked(variant, position, [...opening, ...lineTo(found, board, table)]);
  return { verdict: 'winnable', moves, states: budget.states };
}

/** `checkDead`, as a task that can be paused or dropped. */
export function* checkingDead(
  variant: Variant,
  position: Position,
  budget: Budget,
): Task<Liveness> {
  if (isWon(position) || safeMoves(variant, position).length > 0) return 'alive';
  return yield* searchDead(
    new Board(new Layout(variant, position)),
    new StateTable(budget),
    budget,
  );
}

/** Says whether a position can be won, and how. */
export function solve(variant: Variant, position: Position, options: SolveOptions = {}): Solution {
  return finish(solving(variant, position, new Budget(options), options.shorten ?? false));
}

/** Says whether any sequence of moves can still bring a card to a foundation. */
export function checkDead(variant: Variant, position: Position, limits: Limits = {}): Liveness {
  return finish(checkingDead(variant, position, new Budget(limits)));
}
