import { safeMoves } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import { replay } from '../engine/moves';
import type { Move } from '../engine/places';
import { applyMoves, isNeeded, isWon, sourcesOf, topCard, type Position } from '../engine/position';
import { Board } from './board';
import { Budget, finish, whileMemoryLasts, type Task } from './budget';
import { DeadSearch } from './dead-search';
import { decide } from './decide';
import { Estimate } from './estimate';
import { Explorer } from './explorer';
import { Layout } from './layout';
import { lineOf } from './line';
import { run } from './search';
import { shortened } from './shorten';
import type { Limits, Liveness, Solution, SolveOptions } from './types';
import { weightsToWin } from './weights';

export function explorerFor(variant: Variant, position: Position, budget: Budget): Explorer {
  const board = new Board(new Layout(variant, position));
  return new Explorer(board, budget, new Estimate(board, weightsToWin(variant)));
}

function* findLine(
  variant: Variant,
  position: Position,
  budget: Budget,
  shorten: boolean,
): Task<Move[] | 'unwinnable' | 'unknown'> {
  if (isWon(position)) return [];
  const explorer = explorerFor(variant, position, budget);
  const found = yield* decide(explorer);
  if (typeof found === 'string') return found;
  return lineOf(shorten ? yield* shortened(explorer, found) : found, explorer.board);
}

/** The engine has the last word on every line. One that it refuses is a fault in the solver. */
function checked(variant: Variant, position: Position, moves: Move[]): Move[] {
  const end = replay(variant, position, moves);
  if (end.ok && isWon(end.value)) return moves;
  throw new Error(`The solver's line does not win. ${end.ok ? '' : JSON.stringify(end.error)}`);
}

/** `solve`, as a task that can be paused or dropped. */
export function* solving(
  variant: Variant,
  position: Position,
  budget: Budget,
  shorten: boolean,
): Task<Solution> {
  const opening = safeMoves(variant, position);
  const start = applyMoves(position, opening);
  const line = yield* whileMemoryLasts(findLine(variant, start, budget, shorten));
  const { states } = budget;
  if (line === 'unwinnable') return { verdict: line, moves: [], states };
  if (typeof line === 'string') {
    const limit = line === 'out-of-memory' ? 'memory' : 'time';
    return { verdict: 'unknown', moves: [], states, limit };
  }
  return { verdict: 'winnable', moves: checked(variant, position, [...opening, ...line]), states };
}

function* findLiveness(variant: Variant, position: Position, budget: Budget): Task<Liveness> {
  const tops = sourcesOf(position).map((place) => topCard(position, place));
  if (isWon(position) || tops.some((card) => card !== null && isNeeded(position, card))) {
    return 'alive';
  }
  const ending = yield* run(new DeadSearch(explorerFor(variant, position, budget)), budget);
  if (ending === 'unknown') return ending;
  return ending === 'exhausted' ? 'dead' : 'alive';
}

/** `checkDead`, as a task that can be paused or dropped. */
export function* checkingDead(
  variant: Variant,
  position: Position,
  budget: Budget,
): Task<Liveness> {
  const liveness = yield* whileMemoryLasts(findLiveness(variant, position, budget));
  return liveness === 'out-of-memory' ? 'unknown' : liveness;
}

/** Says whether a position can be won, and how. */
export function solve(variant: Variant, position: Position, options: SolveOptions = {}): Solution {
  return finish(solving(variant, position, new Budget(options), options.shorten ?? false));
}

/** Says whether any sequence of moves can still bring a card to a foundation. */
export function checkDead(variant: Variant, position: Position, limits: Limits = {}): Liveness {
  return finish(checkingDead(variant, position, new Budget(limits)));
}
