/** Plays puzzles under the judge. The trainee shows which moves tempt, and how hard a goal is to see. */

import { isReached } from '../../lib/coach/plans/goals';
import type { Prover } from '../../lib/coach/prover';
import { fits } from '../../lib/engine/moves';
import type { Move } from '../../lib/engine/places';
import { applyMoves, positionKey, type Position } from '../../lib/engine/position';
import { judge } from '../../lib/features/training/puzzles/judge';
import { cardsOver } from '../../lib/features/training/puzzles/progress';
import type { Judgement, Puzzle } from '../../lib/features/training/puzzles/puzzle';
import { distinctMoves, stepOf } from '../../lib/features/training/puzzles/steps';
import { stepsAlong } from '../../lib/features/training/puzzles/way';
import { seededRandom } from '../book/random';
import { Table } from '../book/table';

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
  const steps = stepsAlong(puzzle.variant, puzzle.start, line, { code: 'win' }, autoplay);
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
