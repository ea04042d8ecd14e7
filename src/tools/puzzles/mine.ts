/** Mines a variant's puzzles, one at most from each deal, and puts them in the book's order. */

import { findBounds, isSettled } from '../../lib/coach/turning-point';
import type { Prover } from '../../lib/coach/prover';
import { safeMoves } from '../../lib/engine/autoplay';
import { dealPosition } from '../../lib/engine/deals';
import { playStep, positionOf, seek, startGame, type Game } from '../../lib/engine/game';
import type { Variant } from '../../lib/engine/games';
import { HOME, targetOf, type Move } from '../../lib/engine/places';
import { applyMove, positionKey } from '../../lib/engine/position';
import { RADIX } from '../../lib/features/training/puzzles/book';
import { settled, stepOf } from '../../lib/features/training/puzzles/steps';
import type { Theme } from '../../lib/features/training/puzzles/puzzle';
import { analyse } from '../../lib/solver/analyse';
import { Budget, finish } from '../../lib/solver/budget';
import { reaching } from '../../lib/solver/reach';
import { solve } from '../../lib/solver/solve';
import { Player } from '../book/player';
import { seededRandom } from '../book/random';
import { DIRECT_SOLVER, newProver } from '../direct-solver';
import { yieldsToDig } from './trainee';
import { assess, themeOfPlace, type Find, type Trap } from './select';

/** How many times the player sets off in one deal, and how many steps it takes back between them. */
const TRIES = 6;
const STEPS_BACK = 2;

/** Adds the player's moves as steps. It banks safe cards itself, which here is left to autoplay. */
function withMoves(start: Game, moves: readonly Move[]): Game {
  const { variant } = start;
  let game = start;
  let seen = positionOf(start);
  for (const move of moves) {
    if (game.cursor === RADIX.path) break;
    const isAutomatic = targetOf(move) === HOME && safeMoves(variant, seen).length > 0;
    if (!isAutomatic) game = playStep(game, stepOf(variant, positionOf(game), move));
    seen = applyMove(seen, move);
  }
  return game;
}

export async function* trapsIn(prover: Prover, deal: number, player: Player): AsyncGenerator<Trap> {
  const { variant } = prover;
  let game = startGame(variant, settled(variant, dealPosition(variant, deal)));
  const met = new Set<string>();
  for (let tries = 0; tries < TRIES; tries++) {
    game = withMoves(game, player.playOn(positionOf(game), deal * TRIES + tries));
    const bounds = await findBounds(prover, game, game.cursor);
    const { lastWinnable, firstLost } = bounds;
    if (!isSettled(bounds) || firstLost === 0) return;
    if (firstLost > game.cursor) {
      game = seek(game, game.cursor >> 1);
      continue;
    }
    const position = game.positions[lastWinnable];
    const path = game.steps.slice(0, firstLost).map(([own]) => own);
    const move = path.pop()!;
    if (met.size < met.add(move + positionKey(position)).size) yield { deal, path, position, move };
    game = seek(game, lastWinnable - STEPS_BACK);
  }
}

/** The limits count positions, not time, so that every machine mines the same book. */
const TO_DECIDE = { first: 20_000, second: 2000 };
const TO_EXPLAIN = 800;

/** A prover that gives up on what would keep a player waiting. */
function limitedProver(variant: Variant, maxStates: number): Prover {
  return newProver(variant, {
    ...DIRECT_SOLVER,
    solve: async (_, position) => solve(variant, position, { maxStates }),
    analyse: async (_, position) => analyse(variant, position, { maxStates }),
    findReach: async (_, position) =>
      finish(reaching(variant, position, new Budget({ maxStates: TO_EXPLAIN }))),
  });
}

interface Plan {
  /** Games that share their deals start far apart, so that their first series share no board. */
  readonly firstDeal: number;
  readonly wanted: Readonly<Record<Theme, number>>;
  /** The first deal of the second series, if the game has one. */
  readonly secondFrom?: number;
}

const MAIN_GAME: Plan = {
  firstDeal: 1,
  wanted: { park: 420, fill: 100, twin: 350, hold: 130 },
  secondFrom: 8001,
};

export const PLANS: Record<string, Plan> = {
  siegecraft: MAIN_GAME,
  stronghold: MAIN_GAME,
  'stronghold-2': { firstDeal: 30_001, wanted: { park: 85, fill: 20, twin: 65, hold: 30 } },
  'beleaguered-castle': { firstDeal: 40_001, wanted: { park: 0, fill: 40, twin: 130, hold: 30 } },
  'streets-and-alleys': { firstDeal: 40_001, wanted: { park: 0, fill: 40, twin: 130, hold: 30 } },
  freecell: { firstDeal: 50_001, wanted: { park: 115, fill: 20, twin: 40, hold: 25 } },
};

/** Levels 3 to 16 are the difficulties from 900 to 2,200. */
const SECOND_SERIES = { puzzles: 1000, easiest: 3, hardest: 16, perLevel: 90 };

/** The book opens with this many easy puzzles. */
const OPENING = 10;

export async function* mine(variant: Variant, { firstDeal, wanted }: Plan): AsyncGenerator<Find> {
  const player = new Player(variant);
  const left = { ...wanted };
  const fresh = (): Prover => limitedProver(variant, TO_DECIDE.first);
  for (let deal = firstDeal; Object.values(left).some((count) => count > 0); deal++) {
    for await (const trap of trapsIn(fresh(), deal, player)) {
      if (left[themeOfPlace(trap)] === 0) continue;
      const find = await assess(fresh(), trap);
      if (!find) continue;
      left[find.theme]--;
      yield find;
      break;
    }
  }
}

/** The second series yields to no straight dig. A limit on each level spreads it over the scale. */
export async function* mineSecond(variant: Variant, firstDeal: number): AsyncGenerator<Find> {
  const { puzzles, easiest, hardest, perLevel } = SECOND_SERIES;
  const player = new Player(variant);
  const fresh = (): Prover => limitedProver(variant, TO_DECIDE.second);
  const levels: number[] = [];
  const isWanted = ({ level }: Find): boolean =>
    level >= easiest && level <= hardest && levels.filter((one) => one === level).length < perLevel;
  for (let deal = firstDeal; levels.length < puzzles; deal++) {
    for await (const trap of trapsIn(fresh(), deal, player)) {
      const find = await assess(fresh(), trap, yieldsToDig);
      if (!find || !isWanted(find)) continue;
      levels.push(find.level);
      yield find;
      break;
    }
  }
}

/** A series is shuffled, because its rare themes and levels are mined last. */
export function shuffled(finds: readonly Find[]): Find[] {
  return finds
    .map((find) => ({ find, lot: seededRandom(find.trap.deal)() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ find }) => find);
}

/** Orders the first series: a varied set of the easiest, and then the rest shuffled. */
export function inBookOrder(finds: readonly Find[]): Find[] {
  const rest = shuffled(finds);
  const opening: Find[] = [];
  while (opening.length < OPENING && rest.length > 0) {
    const cost = ({ level, way, theme, puzzle }: Find): number => {
      const sameTheme = opening.filter((find) => find.theme === theme);
      const sameGoal = opening.filter((find) => find.puzzle.goal.code === puzzle.goal.code);
      return level + way.length + (2 * sameTheme.length + sameGoal.length) / 4;
    };
    const next = rest.reduce((best, find) => (cost(find) < cost(best) ? find : best));
    opening.push(...rest.splice(rest.indexOf(next), 1));
  }
  return [...opening, ...rest];
}
