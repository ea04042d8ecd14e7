// `npm run bench:coach [-- DEALS]`: whether hints come true, and what reviews find and cost.
import type { PlannedHint } from '../../lib/coach/plan';
import type { Losing } from '../../lib/coach/report';
import { review } from '../../lib/coach/review/review';
import { dealPosition } from '../../lib/engine/deals';
import { playStep, positionOf, seek, startGame, type Game } from '../../lib/engine/game';
import { VARIANTS, variantOf, type Variant } from '../../lib/engine/games';
import { legalMoves } from '../../lib/engine/moves';
import type { Move } from '../../lib/engine/places';
import { isWon, type Position } from '../../lib/engine/position';
import { stepOf } from '../../lib/features/training/puzzles/steps';
import { solve } from '../../lib/solver/solve';
import { seededRandom } from '../book/random';
import { newProver } from '../direct-solver';
import { cpuMs, wholeNumber } from '../script';
import { brokenPromises, followHints } from './follower';
import {
  atMost,
  formatSpread,
  formatTable,
  percent,
  percentile,
  printReport,
  type Section,
} from './report';

/** The first deals that can be won. */
function* winnableDeals(variant: Variant, count: number): Generator<[number, Position]> {
  for (let deal = 1, found = 0; found < count; deal++) {
    const start = dealPosition(variant, deal);
    if (solve(variant, start).verdict !== 'winnable') continue;
    found++;
    yield [deal, start];
  }
}

/** A goal is near if so many hints reach it. */
const NEAR = 12;

/** Follows the hints to the win in every variant, with autoplay and without. */
async function measureHints(deals: number): Promise<Section> {
  const rows: (string | number)[][] = [];
  const broken: string[] = [];
  let mostFar = 0;
  for (const variant of VARIANTS) {
    for (const autoplay of ['finish', 'off'] as const) {
      const hints: PlannedHint[] = [];
      for (const [deal, start] of winnableDeals(variant, deals)) {
        const game = await followHints(newProver(variant), start, autoplay);
        hints.push(...game.map(({ hint }) => hint));
        const name = `${variant.key} ${deal}, autoplay ${autoplay}`;
        broken.push(...brokenPromises(variant, game).map((promise) => `${name}: ${promise}`));
      }
      const share = (holds: (hint: PlannedHint) => boolean): number =>
        hints.filter(holds).length / hints.length;
      const meanPlan = 1 / share(({ steps }) => steps === 1);
      const explained = share(({ insight }) => insight !== null);
      const far = share(({ steps }) => steps > NEAR);
      mostFar = Math.max(mostFar, far);
      rows.push([variant.key, autoplay, hints.length, meanPlan.toFixed(1), percent(explained)]);
    }
  }
  const header = [`${deals} deals`, 'Autoplay', 'Hints', 'Mean plan', 'With a reason'];
  return {
    table: [formatTable(header, rows), ...broken].join('\n'),
    targets: [
      atMost('Promises broken', broken.length, 0),
      atMost(`Share of goals over ${NEAR} hints away`, mostFar, 0.2),
    ],
  };
}

/** Enough errors to make a game of about a hundred steps. */
const ERROR_SHARE = 0.47;

/** How many steps the player goes on in a lost game, before it goes back. */
const BLIND_STEPS = 3;

function withAutoplay(game: Game, move: Move): Game {
  return playStep(game, stepOf(game.variant, positionOf(game), move));
}

/**
 * Wins a winnable position as a person might: along the solver's line, but with a random move at a
 * share of its steps. A move that loses is undone a little later, and stays in the game's tree.
 */
function playWithErrors(variant: Variant, start: Position, random: () => number): Game {
  const stray = (game: Game): Game => {
    const moves = legalMoves(variant, positionOf(game));
    return moves.length > 0 ? withAutoplay(game, moves[Math.floor(random() * moves.length)]) : game;
  };
  let game = startGame(variant, start);
  let line = solve(variant, start, { shorten: true }).moves;
  while (!isWon(positionOf(game))) {
    const errs = random() < ERROR_SHARE;
    let next = errs ? stray(game) : withAutoplay(game, line[0]);
    const step = next.steps[game.cursor];
    const isOnLine = step.every((move, index) => move === line[index]);
    const rest = isOnLine ? null : solve(variant, positionOf(next), { shorten: true });
    if (rest && rest.verdict !== 'winnable') {
      for (let blind = 0; blind < BLIND_STEPS; blind++) next = stray(next);
      game = seek(next, game.cursor);
    } else {
      game = next;
      line = rest?.moves ?? line.slice(step.length);
    }
  }
  return game;
}

/** Reviews the games of a player who errs. */
async function measureReviews(variant: Variant, games: number): Promise<Section> {
  const times: number[] = [];
  const losing: Losing[] = [];
  for (const [deal, start] of winnableDeals(variant, games)) {
    const game = playWithErrors(variant, start, seededRandom(deal));
    const startedAt = cpuMs();
    await review(newProver(variant), game, ({ isDone, moments }) => {
      if (isDone) losing.push(...moments.filter((moment) => moment.kind === 'losing'));
    });
    times.push(cpuMs() - startedAt);
  }
  const unexplained = losing.filter(({ reason }) => !reason).length;
  const header = [`${games} games`, 'Median / 95% / worst, ms', 'Losing moves', 'With no reason'];
  return {
    table: formatTable(header, [[variant.key, formatSpread(times), losing.length, unexplained]]),
    targets: [
      atMost(`${variant.key}: median review, ms`, percentile(times, 0.5), 500),
      atMost(`${variant.key}: share of losses with no reason`, unexplained / losing.length, 0.1),
    ],
  };
}

const deals = wholeNumber('The number of deals', process.argv[2] ?? '200');

await printReport('The coach', [
  () => measureHints(deals),
  () => measureReviews(variantOf('siegecraft'), deals),
  () => measureReviews(variantOf('stronghold'), deals),
]);
