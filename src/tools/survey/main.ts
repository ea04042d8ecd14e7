// `npm run survey [-- VARIANT... --last N --retry MB --jobs N]`: solves the deals that are not yet decided.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { DEFAULT_MAX_BYTES } from '../../lib/solver/budget';
import { variantsNamed, wholeNumber } from '../script';
import { readFindings, summarise, withOutcomes, writeFindings, type Outcome } from './findings';

const COMMAND = fileURLToPath(new URL('../../../dist/main.js', import.meta.url));

/** The findings are saved after each range of this many deals. */
const RANGE = 40_000;

/** The time limit is never reached. Only memory ends a search, so every machine finds the same. */
const A_WEEK_MS = 7 * 24 * 3600 * 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    last: { type: 'string', default: '1000000' },
    jobs: { type: 'string', default: '1' },
    retry: { type: 'string', default: '8000' },
  },
});
const last = wholeNumber('--last', values.last, 0);
const retryMB = wholeNumber('--retry', values.retry, 0);
const jobs = wholeNumber('--jobs', values.jobs);

/** Asks the built command, whose engine replays every win before it is printed. */
function solveRange({ id, cells }: Variant, deals: string, megabytes: number): Outcome[] {
  const limits = { 'time-limit': A_WEEK_MS, 'memory-limit': megabytes };
  const flags = Object.entries({ game: id, cells, deals, jobs, ...limits });
  const args = [COMMAND, 'solve', '--json', ...flags.map(([flag, value]) => `--${flag}=${value}`)];
  const output = execFileSync(process.execPath, args, { maxBuffer: Infinity, encoding: 'utf8' });
  const lines = output.trim().split('\n');
  return lines.map((line) => {
    const { deal, verdict, states }: Outcome = JSON.parse(line);
    return { deal, verdict, states };
  });
}

/** Each deal gets the app's memory first. Those that it leaves undecided then get `retryMB`. */
async function survey(variant: Variant): Promise<void> {
  let findings = readFindings(variant);
  const record = async (from: number, to: number, megabytes: number): Promise<void> => {
    const startedAt = performance.now();
    findings = withOutcomes(findings, solveRange(variant, `${from}-${to}`, megabytes));
    await writeFindings(variant, findings);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(0);
    const state = `${findings.unwinnable.length} lost, ${findings.undecided.length} undecided`;
    console.error(`${variant.key}: ${from}-${to} of ${last} in ${seconds} s; ${state}`);
  };
  while (findings.last < last) {
    await record(findings.last + 1, Math.min(findings.last + RANGE, last), DEFAULT_MAX_BYTES / 1e6);
  }
  for (const deal of retryMB > 0 ? findings.undecided : []) await record(deal, deal, retryMB);
}

for (const variant of variantsNamed(positionals)) await survey(variant);
console.log(summarise(VARIANTS.map((variant) => [variant, readFindings(variant)])));
