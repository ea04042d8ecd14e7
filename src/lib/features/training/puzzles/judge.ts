/** Says whether a puzzle is solved. docs/puzzles.md has the argument. */

import type { Prover } from '$lib/coach/prover';
import { isReached } from '$lib/coach/plan';
import { applyMove, isWon, type Position } from '$lib/engine/position';
import { progressOf, settled } from './steps';
import { hasTrap, type Exercise, type Judgement, type Puzzle } from './puzzle';

/**
 * While some move still loses, a player who misses the goal must pass the mark by this much
 * progress.
 */
const BEYOND = 2;

/** A puzzle's mark: one more than the progress of its line just before the goal. */
function markOf({ variant, start, goal, line }: Puzzle): number {
  let short = start;
  for (const move of line) {
    const next = applyMove(short, move);
    if (isReached(goal, next)) break;
    short = next;
  }
  return Math.max(progressOf(variant, short), progressOf(variant, settled(variant, start))) + 1;
}

/** Judges the step that led from `before` to `position`. It needs no earlier judgement. */
export async function judge(
  prover: Prover,
  puzzle: Exercise,
  before: Position,
  position: Position,
): Promise<Judgement> {
  const { variant, goal } = puzzle;
  const verdict = await prover.verdict(position);
  if (verdict !== 'winnable') return { code: verdict === 'unknown' ? verdict : 'wrong' };
  if (isReached(goal, position) || isWon(position)) return { code: 'right', ending: 'goal' };
  if (!hasTrap(puzzle)) return { code: 'open' };

  const progress = progressOf(variant, position);
  const lead = progress - markOf(puzzle);
  if (lead < 0 || progress === progressOf(variant, before)) return { code: 'open' };
  const outlook = Object.values(await prover.outlook(position));
  if (outlook.every((after) => after === 'winnable')) return { code: 'right', ending: 'safe' };
  return lead < BEYOND ? { code: 'open' } : { code: 'right', ending: 'beyond' };
}
