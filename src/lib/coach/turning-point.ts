/** Where a game's line, or any line of its whole tree, threw a win away. */

import type { Game, Line } from '../engine/game';
import { positionKey } from '../engine/position';
import { earlierTries } from '../engine/tries';
import type { Verdict } from '../solver/types';
import type { Prover } from './prover';

/**
 * What is proved of a game's positions, by cursor. Every position before a winnable one is winnable,
 * and every one after a lost one is lost, so two bounds say it all.
 */
export interface Bounds {
  /** The last cursor that is proved winnable, or -1. */
  readonly lastWinnable: number;
  /** The first cursor that is proved lost, or one past the end. */
  readonly firstLost: number;
}

export function verdictAt({ lastWinnable, firstLost }: Bounds, cursor: number): Verdict {
  if (cursor <= lastWinnable) return 'winnable';
  return cursor >= firstLost ? 'unwinnable' : 'unknown';
}

export function isSettled({ lastWinnable, firstLost }: Bounds): boolean {
  return firstLost === lastWinnable + 1;
}

/** Bisects the positions up to `end`, starting with the last. It stops at one that stays undecided. */
export async function findBounds(prover: Prover, line: Line, end: number): Promise<Bounds> {
  let bounds: Bounds = { lastWinnable: -1, firstLost: end + 1 };
  for (let probe = end; !isSettled(bounds); probe = (bounds.lastWinnable + bounds.firstLost) >> 1) {
    const verdict = await prover.verdict(line.positions[probe]);
    if (verdict === 'unknown') break;
    bounds = { ...bounds, [verdict === 'winnable' ? 'lastWinnable' : 'firstLost']: probe };
  }
  return bounds;
}

/** One of the game's lines, from the step at which it leaves the game's own. */
export interface Branch {
  readonly line: Line;
  readonly fork: number;
  readonly bounds: Bounds;
}

interface LosingSteps {
  /** Each is the step at `cursor` of its `line`. */
  readonly steps: readonly { line: Line; cursor: number }[];
  /** Whether it is proved that no other step lost the game. */
  readonly isWhole: boolean;
}

/** The game's own line, whose bounds are `own`, and then its earlier tries. */
export async function* branchesOf(prover: Prover, game: Game, own: Bounds): AsyncGenerator<Branch> {
  yield { line: game, fork: 0, bounds: own };
  for (const line of earlierTries(game)) {
    const fork = line.steps.findIndex((step, index) => `${step}` !== `${game.steps[index]}`);
    // A try that starts from a lost position cannot hold a losing step.
    if (fork >= own.firstLost) continue;
    const bounds = await findBounds(prover, line, line.steps.length);
    yield { line, fork, bounds };
  }
}

/** The cursor of the branch's own step that is proved to lose the game, or null. */
export function losingCursor({ line, fork, bounds }: Branch): number | null {
  const cursor = bounds.lastWinnable;
  return isSettled(bounds) && cursor >= fork && cursor < line.steps.length ? cursor : null;
}

/** Equal for the same step from the same position, which is one moment however often it was played. */
export function stepKey({ steps, positions }: Line, cursor: number): string {
  return `${positionKey(positions[cursor])}:${steps[cursor]}`;
}

/** The losing steps, without their reasons. It stops at the first line that stays undecided. */
export async function findLosingSteps(prover: Prover, game: Game): Promise<LosingSteps> {
  const found = new Map<string, LosingSteps['steps'][number]>();
  const own = await findBounds(prover, game, game.steps.length);
  for await (const branch of branchesOf(prover, game, own)) {
    if (!isSettled(branch.bounds)) return { steps: [...found.values()], isWhole: false };
    const [{ line }, cursor] = [branch, losingCursor(branch)];
    if (cursor !== null) found.set(stepKey(line, cursor), { line, cursor });
  }
  return { steps: [...found.values()], isWhole: true };
}
