import { parseArgs } from 'node:util';
import { parseDeal } from '../../lib/engine/deals';
import { GAME_IDS, parseVariant, type Variant } from '../../lib/engine/games';
import { fail, ok, quote, type Result } from '../../lib/engine/result';

export interface DealRange {
  readonly first: number;
  readonly last: number;
}

export interface CommandOptions {
  readonly variant: Variant;
  /** The deals to solve, or the files of the boards. */
  readonly input: DealRange | string[];
  readonly timeMs: number;
  readonly jobs: number;
  readonly shorten: boolean;
  readonly json: boolean;
}

export const DEFAULT_TIME_MS = 20_000;
const MOST_JOBS = 64;

const FLAGS = {
  game: { type: 'string' },
  cells: { type: 'string' },
  deal: { type: 'string' },
  deals: { type: 'string' },
  board: { type: 'string' },
  'time-limit': { type: 'string' },
  jobs: { type: 'string' },
  shorten: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

type Flag = keyof typeof FLAGS;

interface Words {
  /** Each flag that was given. One that takes no value has the empty string. */
  readonly flags: Partial<Record<Flag, string>>;
  readonly files: string[];
}

const SEE_HELP = 'See open-castle solve --help.';

function readWords(args: string[]): Result<Words> {
  const { flags, files }: Words = { flags: {}, files: [] };
  // Not strict, as Node's own complaints run to several lines.
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (files.length === 0) return fail('flag', `Unexpected ${quote(token.value)}. ${SEE_HELP}`);
      files.push(token.value);
    }
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(FLAGS, token.name)) {
      return fail('flag', `Unknown option ${quote(token.rawName)}. ${SEE_HELP}`);
    }
    const flag = token.name as Flag;
    const value = token.value ?? '';
    if (FLAGS[flag].type === 'boolean') {
      if (token.inlineValue) return fail('flag', `--${flag} takes no value.`);
    } else if (value === '' || value.startsWith('--')) {
      return fail('flag', `--${flag} needs a value.`);
    }
    if (flag === 'board') files.push(value);
    else if ((flags[flag] ?? value) !== value) return fail('flag', `--${flag} is given twice.`);
    flags[flag] = value;
  }
  return ok({ flags, files });
}

function parseRange(firstText: string, lastText: string): Result<DealRange> {
  const first = parseDeal(firstText);
  if (!first.ok) return first;
  const last = parseDeal(lastText);
  if (!last.ok) return last;
  if (first.value <= last.value) return ok({ first: first.value, last: last.value });
  return fail(
    'deal',
    `The range ${first.value}-${last.value} is reversed. Write the lower deal first.`,
  );
}

function parseInput({ flags: { deal, deals, board }, files }: Words): Result<DealRange | string[]> {
  if ([deal, deals, board].filter(Boolean).length !== 1) {
    return fail('flag', `Give exactly one of --deal, --deals and --board. ${SEE_HELP}`);
  }
  if (deal) return parseRange(deal, deal);
  if (!deals) return ok(files);
  const ends = deals.split(/\p{Dash}/u);
  if (ends.length === 2 && ends.every(Boolean)) return parseRange(ends[0], ends[1]);
  return fail('deal', `--deals takes a range such as 1-500, not ${quote(deals)}.`);
}

function parseCount(flag: Flag, text: string, most: number): Result<number> {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= most) return ok(count);
  const range = most === Infinity ? 'above 0' : `from 1 to ${most}`;
  return fail('flag', `--${flag} must be a whole number ${range}, not ${quote(text)}.`);
}

export function parseSolveOptions(args: string[]): Result<CommandOptions> {
  const words = readWords(args);
  if (!words.ok) return words;
  const { flags } = words.value;
  if (!flags.game) return fail('flag', `--game is missing. The games are ${GAME_IDS.join(', ')}.`);

  const variant = parseVariant(flags.game, flags.cells);
  if (!variant.ok) return variant;
  const input = parseInput(words.value);
  if (!input.ok) return input;
  const timeMs = parseCount('time-limit', flags['time-limit'] ?? `${DEFAULT_TIME_MS}`, Infinity);
  if (!timeMs.ok) return timeMs;
  const jobs = parseCount('jobs', flags.jobs ?? '1', MOST_JOBS);
  if (!jobs.ok) return jobs;

  return ok({
    variant: variant.value,
    input: input.value,
    timeMs: timeMs.value,
    jobs: jobs.value,
    shorten: 'shorten' in flags,
    json: 'json' in flags,
  });
}
