/** The solver's part in a review. It loads with the review's controls. */

import { countOf } from '$lib/engine/describe';
import { moveCount, positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import { markPastGame } from '$lib/storage/history';
import { resume } from './dealer';
import { review, type Findings } from './review.svelte';
import { table, type Sitting } from './table.svelte';
import { FIRST_EFFORT_MS, LONGER, thinker, type Job } from './thinker.svelte';

let lastEffortMs = FIRST_EFFORT_MS;

async function examine(
  { game, deal }: Sitting,
  { coach, oracle, effort }: Parameters<Job>[0],
): Promise<Findings> {
  const { variant, positions, steps } = game;
  const bounds = await coach.findBounds(oracle, game, steps.length, effort);
  const found = (summary: string): Findings => ({
    bounds,
    summary,
    settled: coach.isSettled(bounds),
    better: null,
  });

  if (!coach.isSettled(bounds))
    return found('The solver could not tell for all of this game in the time it had.');
  if (bounds.firstLost === 0) return found(coach.describeLostStart(deal));
  if (bounds.firstLost <= steps.length) {
    const before = positions[bounds.lastWinnable];
    await oracle.findLine(variant, before, effort);
    return {
      ...found(coach.describeLoss(game, bounds.lastWinnable)),
      better: coach.hintFor(oracle, variant, before),
    };
  }
  if (!isWon(positions[steps.length]))
    return found('No losing move so far. This game can still be won.');

  await oracle.findLine(variant, positions[0], effort);
  const line = oracle.knownLine(variant, positions[0]);
  const yours = `You won in ${countOf(moveCount(game, steps.length), 'move')}.`;
  return found(
    line ? `${yours} The solver’s line takes ${line.length}, and may not be the shortest.` : yours,
  );
}

export function analyse(timeMs: number = FIRST_EFFORT_MS): void {
  const sitting = review.sitting!;
  lastEffortMs = timeMs;
  review.findings = null;
  const job: Job = async (tools) => {
    const findings = await examine(sitting, tools);
    tools.effort.signal.throwIfAborted();
    review.findings = findings;
    if (findings.better) review.seek(findings.bounds.lastWinnable);
    else if (isWon(positionOf(review.game!))) review.seek(0);

    const unwinnable = findings.bounds.firstLost === 0;
    if (table.sitting?.id !== sitting.id) return markPastGame(table.vault, sitting.id, unwinnable);
    table.mark('helped');
    if (unwinnable) table.mark('unwinnable');
  };
  thinker.think({ job, timeMs, asked: true });
}

export function analyseLonger(): void {
  analyse(lastEffortMs * LONGER);
}

/** Leaves the review, and goes on with its game from the position on the board. */
export async function playOn(): Promise<void> {
  const { sitting, game, findings } = review;
  if (!sitting || !game) return;
  if (table.sitting?.id !== sitting.id)
    await resume({ ...sitting, helped: sitting.helped || findings !== null });
  review.close();
  table.seek(game.cursor);
}
