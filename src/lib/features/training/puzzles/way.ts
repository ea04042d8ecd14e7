/** Finds a short way to a goal that keeps the win. */

import type { Prover } from '$lib/coach/prover';
import { isReached, type Goal } from '$lib/coach/plan';
import type { Step } from '$lib/engine/game';
import { sourceOf, type Move } from '$lib/engine/places';
import { applyMove, applyMoves, positionKey, topCard, type Position } from '$lib/engine/position';
import type { Exercise } from './puzzle';
import { distinctMoves, stepOf } from './steps';

/** The search gives up after this many positions, which take some tens of milliseconds. */
const MOST_POSITIONS = 1500;

/** Searches breadth first for the way with fewest steps. Null if none is found within the limit. */
export async function findShortestWay(
  prover: Prover,
  start: Position,
  goals: readonly Goal[],
): Promise<Step[] | null> {
  const { variant } = prover;
  const met = new Map<string, [Position, Step[]]>([[positionKey(start), [start, []]]]);
  for (const [before, steps] of met.values()) {
    if (met.size > MOST_POSITIONS) break;
    for (const move of distinctMoves(variant, before)) {
      const step = stepOf(variant, before, move);
      const position = applyMoves(before, step);
      const key = positionKey(position);
      if (met.has(key)) continue;
      // If the last position can be won, so can every one on the way, so the solver is asked only
      // about the last.
      if (!goals.some((goal) => isReached(goal, position)))
        met.set(key, [position, [...steps, step]]);
      else if ((await prover.verdict(position)) === 'winnable') return [...steps, step];
    }
  }
  return null;
}

/** A line as far as the first of the goals that it reaches, with that goal. */
export function cutAtGoal(
  start: Position,
  line: readonly Move[],
  goals: readonly Goal[],
): Pick<Exercise, 'goal' | 'line'> | null {
  let position = start;
  for (const [index, move] of line.entries()) {
    position = applyMove(position, move);
    const goal = goals.find((one) => isReached(one, position));
    if (goal) return { goal, line: line.slice(0, index + 1) };
  }
  return null;
}

/** The shortest way if it is near, and otherwise a whole short win. Null if no win is found. */
export async function findWay(
  prover: Prover,
  start: Position,
  goals: readonly Goal[],
): Promise<readonly Move[] | null> {
  const steps = await findShortestWay(prover, start, goals);
  const line = steps?.flat() ?? (await prover.line(start));
  return typeof line === 'string' ? null : line;
}

/** The line as far as the goal, in the steps that a player makes under the autoplay setting. */
export function stepsAlong({ variant, start, goal, line }: Exercise, autoplay: boolean): Step[] {
  const steps: Step[] = [];
  let position = start;
  let planned = start;
  for (const move of line) {
    if (isReached(goal, position)) break;
    const card = topCard(planned, sourceOf(move))!;
    planned = applyMove(planned, move);
    // Autoplay may run ahead of the line, whose moves of a card that is home are then left out.
    if (isReached({ code: 'home', card }, position)) continue;
    const step = autoplay ? stepOf(variant, position, move) : [move];
    steps.push(step);
    position = applyMoves(position, step);
  }
  return steps;
}

/**
 * "Show me": the steps from a position of the puzzle to its goal. Null if no win is found. From the
 * start, it asks the solver nothing.
 */
export async function showWay(
  prover: Prover,
  { variant, start, goal, line }: Exercise,
  from: Position,
  autoplay: boolean,
): Promise<Step[] | null> {
  if (isReached(goal, from)) return [];
  const isStart = positionKey(from) === positionKey(start);
  const moves = isStart ? line : await findWay(prover, from, [goal]);
  return moves && stepsAlong({ variant, start: from, goal, line: moves }, autoplay);
}
