/** Makes a puzzle of a position and a move that loses it. */

import type { Prover } from '$lib/coach/prover';
import { applyAction } from '$lib/coach/plans/actions';
import { readStep } from '$lib/engine/action';
import type { Step } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import { replay } from '$lib/engine/moves';
import { HOME, type Move } from '$lib/engine/places';
import { cardsAt, type Position } from '$lib/engine/position';
import { planMove } from '$lib/engine/runs';
import { keyOf } from './idea';
import { fairGoals, settled } from './steps';
import type { Puzzle } from './puzzle';
import { cutAtGoal, findWay } from './way';

/**
 * The puzzle of a line that is known to keep the win, and a step that is known to lose it. Its goal
 * is the first fair one on that line. It asks the solver nothing.
 */
export function puzzleOf(
  variant: Variant,
  start: Position,
  losing: Step,
  winning: readonly Move[],
): Puzzle {
  const { cards, from, to } = readStep(start, losing);
  const trap = { cards, from, to };
  const goals = fairGoals(variant, settled(variant, start));
  const { goal, line } = cutAtGoal(start, winning, goals) ?? {
    goal: { code: 'win' },
    line: winning,
  };
  const { code } = keyOf({ variant, start, trap }, line);
  const theme = to === HOME ? 'hold' : code === 'first' ? null : code;
  return { variant, start, goal, trap, line, theme };
}

const MOST_STEPS = 8;

/** Whether the way to the goal is short enough for a puzzle, even with autoplay off. */
export function isShort({ line }: Puzzle): boolean {
  return line.length <= MOST_STEPS;
}

/**
 * The puzzle of a step that lost a game, with the nearest fair goal. Safe cards go home first,
 * unless that would spoil the trap. Null unless the step is legal, and is proved to lose a win.
 */
export async function makePuzzle(
  prover: Prover,
  position: Position,
  losing: Step,
): Promise<Puzzle | null> {
  const { variant } = prover;
  if (losing.length === 0 || !replay(variant, position, losing).ok) return null;
  const trap = readStep(position, losing);
  const hand = { from: trap.from, count: trap.cards.length };
  const calm = settled(variant, position);

  for (const start of [calm, position]) {
    const plan = planMove(variant, start, hand, trap.to);
    if (!plan.ok || cardsAt(start, hand.from).at(-hand.count) !== trap.cards[0]) continue;
    const after = await prover.verdict(applyAction(variant, start, trap));
    if (after !== 'unwinnable') continue;
    if ((await prover.verdict(start)) !== 'winnable') break;
    const line = await findWay(prover, start, fairGoals(variant, calm));
    return line && puzzleOf(variant, start, plan.value, line);
  }
  return null;
}
