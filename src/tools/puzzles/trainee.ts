/** The simulated players, who show which moves tempt, and how hard a puzzle is. */

import { isReached } from '../../lib/coach/plan';
import type { Prover } from '../../lib/coach/prover';
import { fits } from '../../lib/engine/moves';
import { HOME, isCell, sourceOf, targetOf, type Move } from '../../lib/engine/places';
import { applyMoves, positionKey, topCard, type Position } from '../../lib/engine/position';
import { RADIX } from '../../lib/features/training/puzzles/book';
import { judge } from '../../lib/features/training/puzzles/judge';
import type { Judgement, Puzzle } from '../../lib/features/training/puzzles/puzzle';
import { cardsOver, distinctMoves, stepOf } from '../../lib/features/training/puzzles/steps';
import { stepsAlong } from '../../lib/features/training/puzzles/way';
import { seededRandom } from '../book/random';
import { Table } from '../book/table';
import { newProver } from '../direct-solver';

export interface Drive {
  /** The first judgement that is not `open`, or else the last one. */
  readonly judgement: Judgement;
  /** The player's own moves until then, and the position that they reach. */
  readonly moves: readonly Move[];
  readonly position: Position;
}

/** `choose` gives the next move, or nothing to stop. */
export async function drive(
  prover: Prover,
  puzzle: Puzzle,
  autoplay: boolean,
  choose: (position: Position, made: number) => Move | undefined,
): Promise<Drive> {
  const moves: Move[] = [];
  let judgement: Judgement = { code: 'open' };
  let position = puzzle.start;
  while (judgement.code === 'open') {
    const move = choose(position, moves.length);
    if (!move) break;
    const before = position;
    position = applyMoves(before, autoplay ? stepOf(puzzle.variant, before, move) : [move]);
    judgement = await judge(prover, puzzle, before, position);
    moves.push(move);
  }
  return { judgement, moves, position };
}

/** Follows a line that spells out every move, less those that autoplay makes. */
export function follow(
  prover: Prover,
  puzzle: Puzzle,
  line: readonly Move[],
  autoplay: boolean,
): Promise<Drive> {
  const steps = stepsAlong({ ...puzzle, line, goal: { code: 'win' } }, autoplay);
  return drive(prover, puzzle, autoplay, (_, made) => steps[made]?.[0]);
}

/** How many moves ahead the player looks, in turn. */
const DEPTHS = [1, 2, 3, 4];
const TRIES = 68;
const MOST_STEPS = 12;

/** Added to the deal book's points of mess. */
const POINTS = { goal: -30, inTheWay: 10, overHost: 6, move: 3 };
/** The player looks for a host under at most this many cards. */
const HOST_DEPTH = 3;
/** The player misjudges each move by up to this many points. */
const MISJUDGEMENT = 30;

/** A position as the player sees it, which is worked out once for all its goes. */
interface Sight {
  readonly position: Position;
  /** The lowest points that can be reached from it, by how many moves ahead the player sees. */
  readonly points: number[];
  next?: [Move, Sight][];
}

/** A simulated player who works back from the goal and likes a tidy table, but sees no loss coming. */
class Trainee {
  readonly #puzzle: Puzzle;
  readonly #table: Table;
  readonly #sights = new Map<string, Sight>();

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#table = new Table(puzzle.variant);
  }

  /** One go at the puzzle, in which it never returns to a position. */
  go(prover: Prover, depth: number, misjudge: () => number): Promise<Drive> {
    const been = new Set<Sight>();
    return drive(prover, this.#puzzle, true, (position, made) => {
      if (made === MOST_STEPS) return undefined;
      const here = this.#see(position);
      been.add(here);
      const choices = this.#after(here)
        .filter(([, sight]) => !been.has(sight))
        .map(([move, sight]) => ({ move, points: this.#best(sight, depth - 1) + misjudge() }));
      return choices.sort((a, b) => a.points - b.points)[0]?.move;
    });
  }

  #best(sight: Sight, depth: number): number {
    const { points, position } = sight;
    if (depth === 0 || isReached(this.#puzzle.goal, position)) return points[0];
    return (points[depth] ??= Math.min(
      points[0],
      ...this.#after(sight).map(([, next]) => POINTS.move + this.#best(next, depth - 1)),
    ));
  }

  #after(sight: Sight): [Move, Sight][] {
    const { variant } = this.#puzzle;
    const { position } = sight;
    return (sight.next ??= distinctMoves(variant, position).map((move) => [
      move,
      this.#see(applyMoves(position, stepOf(variant, position, move))),
    ]));
  }

  #see(position: Position): Sight {
    const key = positionKey(position);
    let sight = this.#sights.get(key);
    if (!sight) {
      this.#table.load(position);
      sight = { position, points: [this.#table.mess + this.#distance(position)] };
      this.#sights.set(key, sight);
    }
    return sight;
  }

  /** Counts the cards in the goal's way, and those on the nearest host for the first of them. */
  #distance(position: Position): number {
    const { variant, goal } = this.#puzzle;
    if (isReached(goal, position)) return POINTS.goal;
    const inTheWay = cardsOver(position, goal).slice(goal.code === 'home' ? 1 : 0);
    const first = goal.code === 'cell' ? position.cells : inTheWay.slice(-1);
    let overHost = first.length > 0 ? HOST_DEPTH : 0;
    for (const pile of position.piles) {
      const host = pile.findLastIndex((under) => first.some((card) => fits(variant, card!, under)));
      if (host >= 0 || pile.length === 0) overHost = Math.min(overHost, pile.length - 1 - host);
    }
    return POINTS.inTheWay * inTheWay.length + POINTS.overHost * overHost;
  }
}

/** The same puzzle and seed always give the same goes. */
export async function goesAt(prover: Prover, puzzle: Puzzle, seed: number): Promise<Drive[]> {
  const trainee = new Trainee(puzzle);
  const random = seededRandom(seed);
  const misjudge = (): number => MISJUDGEMENT * random();
  const goes: Drive[] = [];
  while (goes.length < TRIES) {
    goes.push(await trainee.go(prover, DEPTHS[goes.length % DEPTHS.length], misjudge));
  }
  return goes;
}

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
const LONGEST_DIG = 10;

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
  for (let made = 0; made < LONGEST_DIG; made++) {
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
