// `npm run fit -- SET [ROUNDS]`: improves one set of weights, and writes it back.
import { safeMoves } from '../../lib/engine/autoplay';
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS } from '../../lib/engine/games';
import { applyMoves } from '../../lib/engine/position';
import { restart } from '../../lib/solver/packed-board';
import { Budget, Lease, finish } from '../../lib/solver/budget';
import { Decider } from '../../lib/solver/decide';
import { setUp } from '../../lib/solver/layout';
import { Shortener } from '../../lib/solver/short/shorten';
import type { ShortWeights } from '../../lib/solver/short/score';
import SHORT from '../../lib/solver/short/weights.json';
import { weightSetOf, weightsOf, type Weights } from '../../lib/solver/weights';
import { readJson, refuse, writeJson } from '../script';
import { descend } from './descent';

/** Far past the deals of the survey and the benchmarks. */
const FIRST_DEAL = 1_000_000_000;
const MOST_STATES = 5000;
const BEAM_WIDTH = 24;

const [set, count] = process.argv.slice(2);
const games = set === 'short' ? 'cells' : set;
const variants = VARIANTS.filter((variant) => weightSetOf(variant) === games && !variant.isSetting);
if (variants.length === 0 || !/^\d*$/.test(count ?? '')) {
  const sets = [...new Set(VARIANTS.map(weightSetOf))].join('|');
  refuse(`Usage: npm run fit -- ${sets}|short [ROUNDS]`);
}

function deciderFor(round: number, weights?: Weights): Decider {
  const variant = variants[round % variants.length];
  const dealt = dealPosition(variant, FIRST_DEAL + round);
  setUp(variant, applyMoves(dealt, safeMoves(variant, dealt)));
  restart();
  return new Decider(new Lease(new Budget({ maxStates: MOST_STATES })), weights);
}

/**
 * The cost of solving a deal. Taking a root keeps very hard deals from dominating. A lost deal has
 * no cost, since move order does not change it.
 */
function costToWin(round: number, weights: Weights): number | null {
  const decider = deciderFor(round, weights);
  if (finish(decider.decide()) === 'unwinnable') return null;
  return Math.sqrt(decider.budget.states + decider.budget.steps);
}

function costToShorten(round: number, weights: ShortWeights): number | null {
  const decider = deciderFor(round);
  const win = finish(decider.decide());
  if (typeof win === 'string') return null;
  decider.budget.allowOnly(Infinity);
  const shortener = new Shortener(decider, win, weights);
  finish(shortener.pass(() => BEAM_WIDTH));
  return shortener.line.length;
}

if (set === 'short') {
  const file = new URL('../../lib/solver/short/weights.json', import.meta.url);
  await writeJson(file, descend(SHORT, costToShorten, Number(count ?? 3000), 0.02));
} else {
  const file = new URL('../../lib/solver/weights.json', import.meta.url);
  const fitted = descend(weightsOf(variants[0]), costToWin, Number(count ?? 80_000), 0.007);
  await writeJson(file, { ...readJson<object>(file), [set]: fitted });
}
