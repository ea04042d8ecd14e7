/** What the solver has proved, in words. */

import * as t from '$catalogue';
import { readStep } from '$lib/engine/action';
import { moveCount, positionOf, type Game } from '$lib/engine/game';
import type { Answer, Hint } from '$lib/stores/coach.svelte';
import type { Mode } from '$lib/stores/mode';
import type { Review } from '$lib/stores/review.svelte';
import { cardSign } from '$lib/words/card-signs';
import { describeAction } from '$lib/words/moves';

function describeHint(game: Game, hint: Hint): string {
  const { code = 'none', card } = hint.purpose ?? {};
  return t.advice.hint({
    move: describeAction(positionOf(game), hint, cardSign),
    purpose: code === 'freesCell' && game.variant.cells === 1 ? 'freesOnlyCell' : code,
    card: card === undefined ? '' : cardSign(card),
  });
}

/** The step that was made at the cursor. */
function stepAt(game: Game, cursor: number): { number: number; move: string } {
  const before = game.positions[cursor];
  const move = describeAction(before, readStep(before, game.steps[cursor]), cardSign);
  return { number: moveCount(game, cursor) + 1, move };
}

export function describeAnswer({ game, deal }: Mode, answer: Answer): string {
  const { kind, hint, cursor, verdict, limit = 'time' } = answer;
  if (hint) return describeHint(game, hint);
  if (cursor !== undefined) return t.advice.wayBack(stepAt(game, cursor));
  if (kind === 'winnable') return t.advice.winnable();
  if (kind === 'lost') return t.advice.lost();
  if (kind === 'lost-from-start') return t.advice.lostFromStart({ deal: deal ?? 'none' });
  return verdict === 'unknown' ? t.advice.undecided({ limit }) : t.advice.lostSomewhere();
}

export function describeReview(review: Review): string {
  const { game, deal, findings, isWaiting } = review;
  if (!findings) {
    if (!isWaiting) return t.advice.review.thinking();
    const whose = review.wouldHelp;
    return whose ? t.advice.review.warning({ whose }) : t.advice.review.waiting();
  }
  const { kind, bounds, solverMoves, limit = 'time' } = findings;
  const moves = moveCount(game, game.steps.length);
  if (kind === 'undecided') return t.advice.review.undecided({ limit });
  if (kind === 'lost-from-start') return t.advice.lostFromStart({ deal: deal ?? 'none' });
  if (kind === 'lost') return t.advice.review.lost(stepAt(game, bounds.lastWinnable));
  if (kind === 'winnable') return t.advice.review.winnable({ moves });
  return t.advice.review.won({ moves, solver: solverMoves ?? 'none' });
}
