import type { Game } from '../engine/game';
import { isWon } from '../engine/position';
import type { Solution } from '../solver/types';
import { hintFor, type Hint } from './hint';
import type { Effort, Oracle } from './oracle';
import { findBounds, isSettled, type Bounds } from './turning-point';

/** What the solver found in a game's line. */
export interface Findings {
  readonly kind: 'undecided' | 'lost-from-start' | 'lost' | 'winnable' | 'won';
  readonly bounds: Bounds;
  /** A move that would have kept the win, from the last winnable position. */
  readonly better: Hint | null;
  /** For a win, how many moves the solver's own takes. */
  readonly solverMoves?: number;
  readonly limit?: Solution['limit'];
}

export async function examine(game: Game, oracle: Oracle, effort: Effort): Promise<Findings> {
  const { variant, positions, steps } = game;
  const bounds = await findBounds(oracle, game, steps.length, effort);
  const found = { bounds, better: null };
  if (!isSettled(bounds)) return { ...found, kind: 'undecided', limit: oracle.limit };
  if (bounds.firstLost === 0) return { ...found, kind: 'lost-from-start' };
  if (bounds.firstLost <= steps.length) {
    const before = positions[bounds.lastWinnable];
    await oracle.findLine(variant, before, effort);
    return { bounds, kind: 'lost', better: hintFor(oracle, variant, before) };
  }
  if (!isWon(positions[steps.length])) return { ...found, kind: 'winnable' };
  await oracle.findLine(variant, positions[0], effort);
  return { ...found, kind: 'won', solverMoves: oracle.knownLine(variant, positions[0])?.length };
}
