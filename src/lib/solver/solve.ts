import { safeMoves } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import { replay } from '../engine/moves';
import type { Move } from '../engine/places';
import { applyMoves, isWon, type Position } from '../engine/position';
import { restart } from './packed-board';
import { Budget, Lease, finish, whileMemoryLasts, type Task } from './budget';
import { Decider } from './decide';
import { setUp } from './layout';
import { lineOf } from './line';
import { Shortener, forPar, quickly, thoroughly, type Shortening } from './short/shorten';
import type { RunOptions, ShortestWin, Solution, SolveOptions } from './types';

type Win = Pick<ShortestWin, 'moves' | 'optimal'>;

function* findWin(decider: Decider, shortening?: Shortening): Task<Win | 'unwinnable' | 'unknown'> {
  const found = yield* decider.decide();
  if (typeof found === 'string') return found;
  if (!shortening) return { moves: lineOf(found), optimal: false };
  const shortener = new Shortener(decider, found);
  yield* shortening(shortener, decider.budget);
  return { moves: shortener.line, optimal: shortener.isOptimal };
}

/**
 * Replays a winning line on the engine, and throws if it does not win: that is a bug in the solver.
 */
function checked(variant: Variant, position: Position, moves: Move[]): Move[] {
  const end = replay(variant, position, moves);
  if (end.ok && isWon(end.value)) return moves;
  throw new Error(`The solver's line does not win. ${end.ok ? '' : JSON.stringify(end.error)}`);
}

/** Decides a position, and shortens any win in the way that is given. */
function* solvingWith(
  variant: Variant,
  position: Position,
  budget: Budget,
  shortening?: Shortening,
): Task<ShortestWin> {
  const opening = safeMoves(variant, position);
  setUp(variant, applyMoves(position, opening));
  restart();
  const lease = new Lease(budget);
  const win = yield* whileMemoryLasts(findWin(new Decider(lease), shortening));
  lease.end();
  budget.end();
  const { states } = budget;
  if (typeof win !== 'string') {
    const moves = checked(variant, position, opening.concat(win.moves));
    return { verdict: 'winnable', moves, states, optimal: win.optimal };
  }
  if (win === 'unwinnable') return { verdict: win, moves: [], states, optimal: false };
  const limit = win === 'out-of-memory' ? 'memory' : 'time';
  return { verdict: 'unknown', moves: [], states, optimal: false, limit };
}

/** `solve`, as a task that can be paused or dropped. */
export function solving(
  variant: Variant,
  position: Position,
  budget: Budget,
  shorten: boolean,
): Task<Solution> {
  return solvingWith(variant, position, budget, shorten ? quickly : undefined);
}

/**
 * Finds par: the shortest win within a fixed number of positions. With no limit of time in the
 * budget, every device finds the same.
 */
export function findingPar(
  variant: Variant,
  position: Position,
  budget: Budget = new Budget({}),
): Task<ShortestWin> {
  return solvingWith(variant, position, budget, forPar);
}

/** Says whether a position can be won, and how. */
export function solve(variant: Variant, position: Position, options: SolveOptions = {}): Solution {
  const task = solving(variant, position, new Budget(options), options.shorten ?? false);
  return finish(task, options.onPause);
}

/** The same, with the shortest win that the limits allow it to find. */
export function solveShortest(
  variant: Variant,
  position: Position,
  options: RunOptions = {},
): ShortestWin {
  return finish(solvingWith(variant, position, new Budget(options), thoroughly), options.onPause);
}
