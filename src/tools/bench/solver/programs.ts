/** Runs the two solvers as a user would: as commands, with their start-up on the clock. */

import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from '../../../cli/solve/options';
import type { Variant } from '../../../lib/engine/games';
import type { Solution } from '../../../lib/solver/types';
import { sum } from '../report';

const OURS = fileURLToPath(new URL('../../../../dist/main.js', import.meta.url));
export const BASELINE = 'freecell-solver-range-parallel-solve';
const BASELINE_OPTIONS = ['-l', 'lg', '-mi', '200000'];
const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export interface Run<Answer = Solution> {
  readonly answers: readonly (Answer & { readonly ms: number })[];
  /** The whole process's CPU time. */
  readonly seconds: number;
  readonly peakMB: number;
}

/** Keeps this process and its children, with their compiler threads, on one core where it can. */
export function pinToOneCore(): boolean {
  return spawnSync('taskset', ['-a', '-p', '-c', '0', `${process.pid}`]).status === 0;
}

/**
 * Starts a program from a small shell, whose `times` ends with the program's user and system time.
 * Started from this large process it would be slow to fork, and Linux would count this one's memory.
 */
function runTimed(command: readonly string[]): SpawnSyncReturns<string> & { seconds: number } {
  const script = '"$@"; status=$?; times >&2; exit $status';
  const ended = spawnSync('sh', ['-c', script, 'sh', ...command], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const times = [...ended.stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = sum(times.map(([, minutes, rest]) => 60 * Number(minutes) + Number(rest)));
  return { ...ended, seconds };
}

export function runOurs<Answer = Solution>(
  { id, cells }: Variant,

  args: readonly string[],
  verb: Command = 'solve',
): Run<Answer> {
  const flags = ['--game', id, '--cells', `${cells}`, '--json'];
  const command = [process.execPath, '--import', TELL_PEAK, OURS, verb, ...flags, ...args];
  const { status, stdout, stderr, seconds } = runTimed(command);
  if (status !== 0) throw new Error(`open-castle ${verb} failed. Is it built?\n${stderr}`);
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { answers, seconds, peakMB: (parseInt(stderr) * 1024) / 1e6 };
}

export function runOursOnBoards(
  variant: Variant,

  boards: readonly string[],
  args: readonly string[],
  verb?: Command,
): Run {
  const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
  try {
    const files = boards.map((_, index) => join(folder, `${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, boards[index]));
    return runOurs(variant, [...args, '--board', ...files], verb);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function hasBaseline(): boolean {
  return runTimed([BASELINE, '1', '1', '1']).status === 0;
}

/** `undecided` counts the deals on which the baseline reached its limit of positions. */
export function runBaseline(
  variant: Variant,
  first: number,
  last: number,
): { seconds: number; undecided: number } {
  const rules: Record<Variant['build'], string[]> = {
    'any-suit': ['--freecells-num', `${variant.cells}`, '--sequences-are-built-by', 'rank'],
    'alternating-colours': [],
  };
  const range = [first, last, last - first + 1].map(String);
  const command = [BASELINE, ...range, ...rules[variant.build], ...BASELINE_OPTIONS];
  const { status, stdout, stderr, seconds } = runTimed(command);
  if (status !== 0) throw new Error(`${BASELINE} failed.\n${stderr}`);
  return { seconds, undecided: stdout.match(/^Intractable/gm)?.length ?? 0 };
}
