/** Runs the two solvers as a user would: as commands, with their start-up on the clock. */

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatBoard } from '../../../lib/engine/board-text';
import { dealPosition } from '../../../lib/engine/deals';
import type { Variant } from '../../../lib/engine/games';
import type { Solution } from '../../../lib/solver/types';

const OURS = fileURLToPath(new URL('../../../../dist/main.js', import.meta.url));
const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export interface Run {
  readonly answers: readonly (Solution & { readonly ms: number })[];
  readonly seconds: number;
  readonly peakMB: number;
}

/** Keeps this process and its children, with their compiler threads, on one core where it can. */
export function pinToOneCore(): boolean {
  return spawnSync('taskset', ['-a', '-p', '-c', '0', `${process.pid}`]).status === 0;
}

export function runOurs({ id, cells }: Variant, timeMs: number, args: readonly string[]): Run {
  const flags = ['--game', id, '--cells', `${cells}`, '--time-limit', `${timeMs}`, '--json'];
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', TELL_PEAK, OURS, 'solve', ...flags, ...args],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`open-castle solve failed. Is it built?\n${stderr}`);
  const lines = stdout.trim().split('\n');
  return {
    answers: lines.map((line) => JSON.parse(line)),
    seconds,
    peakMB: (Number(stderr) * 1024) / 1e6,
  };
}

export function runOursOnBoards(
  variant: Variant,
  timeMs: number,
  boards: readonly string[],
  args: readonly string[] = [],
): Run {
  const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
  try {
    const files = boards.map((_, index) => join(folder, `${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, boards[index]));
    return runOurs(variant, timeMs, [...args, '--board', ...files]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function hasBaseline(): boolean {
  return spawnSync('fc-solve', ['--version']).status === 0;
}

/** Freecell Solver takes one board a process. Gives its time for the deal, and whether it ended. */
export function runBaseline(
  variant: Variant,
  timeMs: number,
  deal: number,
): { ms: number; ended: boolean } {
  const rules = ['--freecells-num', `${variant.cells}`, '--sequences-are-built-by', 'rank'];
  const args = ['-l', 'lg', ...(variant.build === 'any-suit' ? rules : [])];
  const input = formatBoard(dealPosition(variant, deal));
  const startedAt = performance.now();
  const { signal, stdout, stderr } = spawnSync('fc-solve', args, {
    input,
    encoding: 'utf8',
    timeout: timeMs,
    killSignal: 'SIGKILL',
    maxBuffer: Infinity,
  });
  const ms = performance.now() - startedAt;
  if (!signal && !/is solveable|could not solve/.test(stdout)) {
    throw new Error(`fc-solve did not take ${variant.title} ${deal}.\n${stderr}`);
  }
  return { ms, ended: !signal };
}
