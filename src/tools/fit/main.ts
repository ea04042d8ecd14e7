// `npm run fit -- win|short SET [ROUNDS]`: improves one set of weights, and writes it back.
import { safeMoves } from '../../lib/engine/autoplay';
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { applyMoves } from '../../lib/engine/position';
import { restart } from '../../lib/solver/packed-board';
import { Budget, Lease, finish } from '../../lib/solver/budget';
import { Decider } from '../../lib/solver/decide';
import { setUp } from '../../lib/solver/layout';
import { Shortener } from '../../lib/solver/short/shorten';
import { shortWeightsOf, type ShortWeights } from '../../lib/solver/short/score';
import { weightSetOf, weightsOf, type Weights } from '../../lib/solver/weights';
import { readJson, writeJson } from '../script';
import { descend } from './descent';

/** Far past the deals of the survey and the benchmarks. */
const FIRST_DEAL = 1_000_000_000;
const MOST_STATES = 10_000;
const BEAM_WIDTH = 24;

const [kind, set, count] = process.argv.slice(2);
const variants = VARIANTS.filter((variant) => weightSetOf(variant) === set && !variant.isSetting);
if (!['win', 'short'].includes(kind) || variants.length === 0 || !/^\d*$/.test(count ?? '')) {
  const sets = [...new Set(VARIANTS.map(weightSetOf))].join('|');
  console.error(`Usage: npm run fit -- win|short ${sets} [ROUNDS]`);
  process.exit(2);
}

function deciderFor(round: number, weights?: Weights): Decider {
  const variant: Variant = variants[round % variants.length];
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
  return finish(decider.decide()) === 'unwinnable' ? null : Math.sqrt(decider.budget.states);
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

const fitted =
  kind === 'win'
    ? descend(weightsOf(variants[0]), costToWin, Number(count ?? 45_000), 0.0012)
    : descend(shortWeightsOf(variants[0]), costToShorten, Number(count ?? 3000), 0.008);
const folder = kind === 'win' ? '' : 'short/';
const file = new URL(`../../lib/solver/${folder}weights.json`, import.meta.url);
await writeJson(file, { ...readJson<object>(file), [set]: fitted });
