/** Goes through a game's whole tree, and reports each finding as it is proved. */

import { moveCount, positionOf, type Game, type Line } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Analysis, Verdict } from '../../solver/types';
import { playedAt, type Moment, type Report, type Risk } from '../report';
import { actionOf, cardsKey, isSafe } from '../plans/actions';
import {
  branchesOf,
  findBounds,
  isSettled,
  losingCursor,
  stepKey,
  verdictAt,
  type Bounds,
  type Branch,
} from '../turning-point';
import type { Prover } from '../prover';
import { findDetours } from './detours';
import { explainLoss, findReason, findWhy } from './reason';

/** How many steps are looked at one by one. A losing move is found in a line of any length. */
const MOST_STEPS = 1000;

/** A whole review may take this many times as long as one question. */
const QUESTIONS = 1.6;

/** The shares of a question's time for a quicker finish, and for a first look at a step's risk. */
const FINISH_SHARE = 0.2;
const GLANCE_SHARE = 0.02;

const NO_FINDINGS = { reason: null, moments: [], unjudged: [], isDone: false, isAbridged: false };

/** A step whose risk is not yet known in full. */
interface Doubt {
  readonly line: Line;
  readonly cursor: number;
  readonly risk?: Risk;
}

function outcomeOf(game: Game, bounds: Bounds): Report['outcome'] {
  if (isWon(positionOf(game))) return 'won';
  if (bounds.firstLost === 0) return 'lost-from-start';
  const outcomes = { winnable: 'winnable', unwinnable: 'lost', unknown: 'undecided' } as const;
  return outcomes[verdictAt(bounds, game.cursor)];
}

/** No step is a critical moment if autoplay would make it, or if the next only takes it back. */
function mayBeCritical({ variant }: Game, { steps, positions }: Line, cursor: number): boolean {
  const [before, , then] = positions.slice(cursor, cursor + 3);
  const isPutBack = then !== undefined && cardsKey(then) === cardsKey(before);
  return !isPutBack && !isSafe(variant, { ...actionOf(before, steps[cursor][0]), before });
}

function riskOf(outlook: Analysis['outlook']): Risk {
  const verdicts = Object.values(outlook);
  const count = (wanted: Verdict): number => verdicts.filter((one) => one === wanted).length;
  return { moves: verdicts.length, losing: count('unwinnable'), undecided: count('unknown') };
}

function isCritical({ losing, moves }: Risk): boolean {
  return losing * 2 > moves;
}

/** A prover that gives each question a share of the usual time, or what is left if that is less. */
function shareOf(usual: Prover, share: number, endsAt: number): Prover {
  const { effort } = usual;
  return usual.withEffort({
    ...effort,
    get timeMs() {
      return Math.max(0, Math.min(share * effort.timeMs, endsAt - performance.now()));
    },
  });
}

/** `onReport` is first given the outcome, then each finding, and last a report that is done. */
export async function review(
  usual: Prover,
  game: Game,
  onReport: (report: Report) => void,
): Promise<void> {
  const endsAt = performance.now() + QUESTIONS * usual.effort.timeMs;
  const isSpent = (): boolean => performance.now() >= endsAt;
  const prover = shareOf(usual, 1, endsAt);
  const seen = new Set<string>();
  const bounds = await findBounds(prover, game, game.steps.length);
  const outcome = outcomeOf(game, bounds);
  let report: Report = { ...NO_FINDINGS, outcome, bounds };

  function update(change: Partial<Report>): void {
    usual.effort.signal.throwIfAborted();
    onReport((report = { ...report, ...change }));
  }

  function add(moment: Moment): void {
    update({ moments: [...report.moments, moment].sort((a, b) => a.move - b.move) });
  }

  function isNew(line: Line, cursor: number): boolean {
    return seen.size < seen.add(stepKey(line, cursor)).size;
  }

  /** Notes the steps from `cursor` up to `end`. */
  function noteUnjudged(line: Line, cursor: number, end: number): void {
    const [before, last] = [cursor, end].map((at) => moveCount({ ...game, ...line }, at));
    const unjudged = [...report.unjudged, ...(cursor < end ? [{ first: before + 1, last }] : [])];
    update({ unjudged, limit: isSpent() ? 'time' : prover.cache.limit });
  }

  async function findLosing(branch: Branch): Promise<void> {
    const { line, fork, bounds } = branch;
    // Any step between a branch's bounds may be the one that lost.
    const end = Math.min(bounds.firstLost, line.steps.length);
    if (!isSettled(bounds)) noteUnjudged(line, Math.max(fork, bounds.lastWinnable), end);
    const cursor = losingCursor(branch);
    if (cursor !== null && isNew(line, cursor))
      add(await explainLoss(prover, playedAt(game, line, cursor)));
  }

  function* stepsToWeigh(branches: readonly Branch[]): Generator<Doubt> {
    let stepsLeft = MOST_STEPS;
    for (const { line, fork, bounds } of branches) {
      for (let cursor = fork; cursor < bounds.lastWinnable; cursor++) {
        if (stepsLeft-- === 0) return update({ isAbridged: true });
        if (mayBeCritical(game, line, cursor) && isNew(line, cursor)) yield { line, cursor };
      }
    }
  }

  async function addCritical({ line, cursor }: Doubt, risk: Risk): Promise<void> {
    const played = playedAt(game, line, cursor);
    const why = await findWhy(prover, line.positions[cursor], played.action);
    add({ ...played, kind: 'critical', risk, why });
  }

  /** Adds the critical moments among the steps, and returns the steps that stay in doubt. */
  async function weigh(steps: readonly Doubt[], share: number): Promise<Doubt[]> {
    const each = shareOf(usual, share, endsAt);
    const doubts: Doubt[] = [];
    for (const [index, step] of steps.entries()) {
      if (isSpent()) return [...doubts, ...steps.slice(index)];
      const risk = riskOf(await each.outlook(step.line.positions[step.cursor]));
      if (!isCritical({ ...risk, losing: risk.losing + risk.undecided })) continue;
      if (risk.undecided === 0) await addCritical(step, risk);
      else doubts.push(step.risk && isCritical(step.risk) ? step : { ...step, risk });
    }
    return doubts;
  }

  // Losing moves come first, as they matter most, and critical moments last, as they cost most.
  update({});
  if (outcome === 'lost-from-start')
    update({ reason: await findReason(prover, game.positions[0]) });
  const branches: Branch[] = [];
  for await (const branch of branchesOf(prover, game, bounds)) {
    branches.push(branch);
    await findLosing(branch);
  }
  if (outcome === 'won') {
    if (game.steps.length > MOST_STEPS) update({ isAbridged: true });
    const toFinish = shareOf(usual, FINISH_SHARE, endsAt);
    for await (const detour of findDetours(toFinish, game, MOST_STEPS)) add(detour);
  }
  // Every step gets a glance first, so that a few hard ones cannot use up the time of the rest.
  const glanced = await weigh([...stepsToWeigh(branches)], GLANCE_SHARE);
  for (const step of await weigh(glanced, 1)) {
    if (step.risk && isCritical(step.risk)) await addCritical(step, step.risk);
    else noteUnjudged(step.line, step.cursor, step.cursor + 1);
  }
  update({ isDone: true });
}
