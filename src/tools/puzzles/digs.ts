/** Straight digs, which tell a warm-up from a puzzle that needs thought, and bear on its difficulty. */

import { isReached } from '../../lib/coach/plans/goals';
import type { Prover } from '../../lib/coach/prover';
import { HOME, isCell, sourceOf, targetOf, type Move } from '../../lib/engine/places';
import { applyMoves, positionKey, topCard, type Position } from '../../lib/engine/position';
import { RADIX } from '../../lib/features/training/puzzles/book';
import { cardsOver } from '../../lib/features/training/puzzles/progress';
import type { Puzzle } from '../../lib/features/training/puzzles/puzzle';
import { distinctMoves, stepOf } from '../../lib/features/training/puzzles/steps';
import { seededRandom } from '../book/random';
import { newProver } from '../direct-solver';

/**
 * Whether any straight dig reaches the goal and keeps the win. It tries every way to move the cards
 * that start in the goal's way or in a cell, each as often as it likes.
 */
export async function yieldsToDig(prover: Prover, { start, goal }: Puzzle): Promise<boolean> {
  const { variant } = prover;
  // What is in the way of a free cell depends on the place chosen for its card, so each pile is tried.
  const digs = goal.code === 'cell' ? start.piles : [cardsOver(start, goal)];
  for (const inTheWay of digs) {
    const met = new Map([[positionKey(start), start]]);
    for (const before of met.values()) {
      for (const move of distinctMoves(variant, before)) {
        const card = topCard(before, sourceOf(move))!;
        if (!inTheWay.includes(card) && !start.cells.includes(card)) continue;
        const position = applyMoves(before, stepOf(variant, before, move));
        if (!isReached(goal, position)) met.set(positionKey(position), position);
        else if ((await prover.verdict(position)) === 'winnable') return true;
      }
    }
  }
  return false;
}

/** A digit for each puzzle: 1 for a warm-up, or else 0. */
export async function markWarmUps(puzzles: readonly Puzzle[]): Promise<string> {
  let marks = '';
  for (const puzzle of puzzles)
    marks += Number(await yieldsToDig(newProver(puzzle.variant), puzzle));
  return marks;
}

const TOP_LEVEL = RADIX.level - 1;
const MOST_STEPS = 10;

/** Of `all` the goes at a puzzle, `digging` begin by looking for a straight dig. */
const GOES = { all: 15, digging: 12 };

/** Lower is tried first: home, a host, an empty pile, and then a cell. */
function reluctance(position: Position, move: Move): number {
  const to = targetOf(move);
  if (to === HOME) return 0;
  if (isCell(to)) return 3;
  return topCard(position, to) === null ? 2 : 1;
}

/**
 * Moves nothing but the cards in the goal's way, and a card from a cell that has a host again. It
 * gives the position at the goal, or null if that takes any other move.
 */
function digStraight({ variant, start, goal }: Puzzle, random: () => number): Position | null {
  let position = start;
  for (let made = 0; made < MOST_STEPS; made++) {
    const here = position;
    const inTheWay = cardsOver(here, goal).at(-1);
    const cost = (move: Move): number => {
      const from = sourceOf(move);
      if (topCard(here, from) === inTheWay) return reluctance(here, move);
      return isCell(from) && reluctance(here, move) <= 1 ? 4 : Infinity;
    };
    const [choice] = distinctMoves(variant, here)
      .map((move) => ({ move, cost: cost(move) + random() }))
      .filter((one) => one.cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    if (!choice) break;
    position = applyMoves(here, stepOf(variant, here, choice.move));
    if (isReached(goal, position)) return position;
  }
  return null;
}

/**
 * A person first tries to dig straight down to the goal, and takes that way if it gets there, right
 * or wrong. Otherwise they do as well as the trainee, of whose goes the share `failed` fail. The level
 * runs from 0, where no go fails, to the book's top level, where they all do.
 */
export async function levelOf(prover: Prover, puzzle: Puzzle, failed: number): Promise<number> {
  const trainee = Math.round(TOP_LEVEL * failed);
  const random = seededRandom(trainee);
  let levels = 0;
  for (let go = 0; go < GOES.all; go++) {
    const end = go < GOES.digging ? digStraight(puzzle, random) : null;
    if (!end) levels += trainee;
    else if ((await prover.verdict(end)) !== 'winnable') levels += TOP_LEVEL;
  }
  return Math.round(levels / GOES.all);
}
