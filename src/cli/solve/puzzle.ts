import { dealPosition } from '../../lib/engine/deals';
import type { Position } from '../../lib/engine/position';
import { solve } from '../../lib/solver/solve';
import type { Solution } from '../../lib/solver/types';
import type { CommandOptions } from './options';

export type Puzzle =
  { readonly deal: number } | { readonly file: string; readonly position: Position };

export interface Answer extends Solution {
  readonly puzzle: Puzzle;
  readonly ms: number;
}

/** For each thread. A computer can spare more than the phone that the app's cap is meant for. */
const MAX_BYTES = 1_000_000_000;

export function answer(puzzle: Puzzle, { variant, timeMs, shorten }: CommandOptions): Answer {
  const startedAt = performance.now();
  const position = 'deal' in puzzle ? dealPosition(variant, puzzle.deal) : puzzle.position;
  const solution = solve(variant, position, { timeMs, shorten, maxBytes: MAX_BYTES });
  return { ...solution, puzzle, ms: performance.now() - startedAt };
}
