/**
 * Reads a game as one player sends it to another. The notation of a published solution leaves two
 * things open: how many cards go to an empty pile, and whether safe moves home are left out.
 */

import { safeMoves } from '../engine/autoplay';
import { dealPosition, type Deal } from '../engine/deals';
import type { Game } from '../engine/game';
import type { Variant } from '../engine/games';
import { replay } from '../engine/moves';
import { isPile, sourceOf, targetOf, type Move } from '../engine/places';
import {
  applyMove,
  applyMoves,
  isWon,
  positionKey,
  topCard,
  type Position,
} from '../engine/position';
import { fail, ok, type Result } from '../engine/result';
import { carriedCount, planMove, runLength } from '../engine/runs';
import type { MovesFault } from './faults';
import {
  MOST_MOVES,
  TOO_MANY_MOVES,
  parseMoves,
  parseSolution,
  type WrittenMove,
} from './notation';

export interface Transcript {
  readonly game: Game;
  readonly deal: Deal | null;
  /** How many moves in to show it, if the sender has said. */
  readonly at?: number;
}

/** The game that legal moves make, each a step of its own. */
export function gameFrom(variant: Variant, start: Position, moves: readonly Move[]): Game {
  const positions = [start];
  for (const [index, move] of moves.entries()) positions.push(applyMove(positions[index], move));
  const steps = moves.map((move) => [move]);
  return { variant, steps, positions, cursor: steps.length, tries: '' };
}

function startOf(variant: Variant, start: Deal | Position): [Deal | null, Position] {
  return typeof start === 'object' ? [null, start] : [start, dealPosition(variant, start)];
}

/** `start` is a deal's number, or a position. Nothing is played between the moves. */
export function readTranscript(
  variant: Variant,
  start: Deal | Position,
  text: string,
): Result<Transcript, MovesFault> {
  const moves = parseMoves(text);
  if (!moves.ok) return moves;
  const [deal, position] = startOf(variant, start);
  const end = replay(variant, position, moves.value);
  return end.ok ? ok({ game: gameFrom(variant, position, moves.value), deal }) : end;
}

/** The search follows so many readings at once that it plays about this many written moves. */
const BUDGET = 50_000;

/** One reading of the moves so far. */
interface Reading {
  readonly position: Position;
  readonly earlier?: Reading;
  /** The single moves since the earlier reading. */
  readonly moves: readonly Move[];
  readonly length: number;
}

interface Search {
  /** The readings of the longest start of the list that has any, the likeliest first. */
  readonly readings: readonly Reading[];
  /** How many written moves that start has. */
  readonly reached: number;
  /** Whether readings were dropped, so that a failure proves nothing. */
  readonly isCut: boolean;
}

function movesOf(last: Reading): Move[] {
  const steps: (readonly Move[])[] = [];
  for (let each: Reading | undefined = last; each; each = each.earlier) steps.push(each.moves);
  return steps.reverse().flat();
}

/** The ways to spell a written move out: to an empty pile, the longest run, one card, then the rest. */
function plansFor(
  variant: Variant,
  position: Position,
  { move, count }: WrittenMove,
): Result<Move[]>[] {
  const [from, to] = [sourceOf(move), targetOf(move)];
  const longest = runLength(variant, position, from);
  const plan = (cards: number): Result<Move[]> =>
    planMove(variant, position, { from, count: cards }, to);
  if (count !== undefined) {
    const isThere = count === 1 || carriedCount(variant, position, { from, count }, to) === count;
    return [count > 0 && isThere ? plan(count) : fail('no-run', { count })];
  }
  if (longest < 2 || !isPile(to) || topCard(position, to) !== null) return [plan(longest)];
  const parts = Array.from({ length: longest - 1 }, (_, less) => plan(longest - less));
  const runs = parts.filter(({ ok }) => ok);
  return [...runs.slice(0, 1), plan(1), ...runs.slice(1)];
}

function search(
  variant: Variant,
  first: Reading,
  list: readonly WrittenMove[],
  autoplays: boolean,
): Search {
  const width = Math.ceil(BUDGET / list.length);
  let readings = [first];
  let isCut = false;
  for (const [reached, written] of list.entries()) {
    const next = new Map<string, Reading>();
    for (const earlier of readings) {
      const plans = plansFor(variant, earlier.position, written);
      for (const plan of plans) {
        if (!plan.ok) continue;
        const moved = applyMoves(earlier.position, plan.value);
        const banked = autoplays ? safeMoves(variant, moved) : [];
        const position = applyMoves(moved, banked);
        const moves = [...plan.value, ...banked];
        const length = earlier.length + moves.length;
        const key = readings.length > 1 || plans.length > 1 ? positionKey(position) : '';
        if (next.has(key)) continue;
        if (next.size < width && length <= MOST_MOVES)
          next.set(key, { position, earlier, moves, length });
        else isCut = true;
      }
    }
    if (next.size === 0) return { readings, reached, isCut };
    readings = [...next.values()];
  }
  return { readings, reached: list.length, isCut };
}

function bestReading(
  game: Variant,
  start: Position,
  list: readonly WrittenMove[],
  own: Result<Move[]>,
): Result<Move[], MovesFault> {
  // In a solution a run is shorthand in every game.
  const variant = { ...game, movesRuns: true };
  const opening = safeMoves(variant, start);
  // Some programs send safe cards home as soon as they have dealt, and others after the first move.
  const ways = [
    { moves: [], autoplays: false },
    { moves: [], autoplays: true },
    ...(opening.length > 0 ? [{ moves: opening, autoplays: true }] : []),
  ];

  const searches: Search[] = [];
  for (const { moves, autoplays } of ways) {
    const first = { position: applyMoves(start, moves), moves, length: moves.length };
    const found = search(variant, first, list, autoplays);
    const win =
      found.reached === list.length && found.readings.find(({ position }) => isWon(position));
    if (win) return ok(movesOf(win));
    searches.push(found);
  }
  if (own.ok) return own;

  const [{ readings, reached }] = searches.sort((a, b) => b.reached - a.reached);
  if (reached === list.length) return ok(movesOf(readings[0]));
  if (searches.some(({ isCut }) => isCut)) {
    const number = Math.max(reached + 1, Number(own.error.params.number ?? 0));
    const isTooLong =
      number === reached + 1 && readings[0].length + list.length - reached > MOST_MOVES;
    if (isTooLong) return TOO_MANY_MOVES;
    return fail('too-many-readings', { number, move: list[number - 1].text });
  }
  const [refused] = plansFor(variant, readings[0].position, list[reached]).flatMap((plan) =>
    plan.ok ? [] : plan.error,
  );
  return fail('illegal-move', { number: reached + 1, move: list[reached].text, refusal: refused });
}

/**
 * Every single move of a solution: of the first reading that wins, or else of the first that is
 * legal to its end. The app's own reading, one card a move and nothing between, comes first. In a
 * `link` it holds wherever it is legal.
 */
export function readSolution(
  variant: Variant,
  start: Position,
  text: string,
  source: 'link' | 'text',
): Result<Move[], MovesFault> {
  const list = parseSolution(text);
  if (!list.ok) return list;
  const moves = list.value.map(({ move }) => move);
  const end = list.value.every(({ count = 1 }) => count === 1)
    ? replay(variant, start, moves)
    : fail('no-run');
  if (end.ok && (source === 'link' || moves.length === 0 || isWon(end.value))) return ok(moves);
  return bestReading(variant, start, list.value, end.ok ? ok(moves) : end);
}

/** Like `readTranscript`, but for a published solution, which may have runs and lack safe moves. */
export function readPublished(
  variant: Variant,
  start: Deal | Position,
  text: string,
  source: 'link' | 'text',
): Result<Transcript, MovesFault> {
  const [deal, position] = startOf(variant, start);
  const moves = readSolution(variant, position, text, source);
  return moves.ok ? ok({ game: gameFrom(variant, position, moves.value), deal }) : moves;
}
