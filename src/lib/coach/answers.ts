/** The questions that a player can ask of a game, and their answers in words. */

import { positionOf, type Game } from '../engine/game';
import type { Verdict } from '../solver/types';
import { hintFor, type Hint } from './hint';
import type { Effort, Oracle } from './oracle';
import { describeLoss, describeLostStart, findBounds, isSettled } from './turning-point';

export type Question = 'hint' | 'verdict' | 'way-back';

export interface Answer {
  readonly kind: 'hint' | 'winnable' | 'lost' | 'lost-from-start' | 'way-back' | 'undecided';
  readonly text: string;
  /** What is proved of the position that the player will then see. */
  readonly verdict?: Verdict;
  readonly hint?: Hint;
  /** Where the way back leads. */
  readonly cursor?: number;
}

interface Subject {
  readonly game: Game;
  readonly deal: number | null;
}

function lostFromStart({ deal }: Subject): Answer {
  return { kind: 'lost-from-start', text: describeLostStart(deal), verdict: 'unwinnable' };
}

function plainAnswer(subject: Subject, verdict: Verdict): Answer {
  if (verdict === 'unknown') {
    return { kind: 'undecided', text: 'The solver could not tell in the time it had.', verdict };
  }
  if (verdict === 'winnable') {
    return { kind: 'winnable', text: 'Yes, this game can still be won.', verdict };
  }
  if (subject.game.cursor === 0) return lostFromStart(subject);
  return { kind: 'lost', text: 'This position is lost.', verdict };
}

async function findHint(subject: Subject, oracle: Oracle, effort: Effort): Promise<Answer> {
  const { game } = subject;
  const verdict = await oracle.findLine(game.variant, positionOf(game), effort);
  const hint = hintFor(oracle, game.variant, positionOf(game));
  if (!hint) return plainAnswer(subject, verdict);
  const purpose = hint.purpose ? ` It ${hint.purpose}.` : '';
  return { kind: 'hint', text: `Move the ${hint.words}.${purpose}`, hint };
}

async function findWayBack(subject: Subject, oracle: Oracle, effort: Effort): Promise<Answer> {
  const { game } = subject;
  const bounds = await findBounds(oracle, game, game.cursor, effort);
  if (bounds.firstLost > game.cursor) {
    return plainAnswer(subject, isSettled(bounds) ? 'winnable' : 'unknown');
  }
  if (!isSettled(bounds)) {
    const text = 'The solver could not tell which move lost this game.';
    return { kind: 'undecided', text, verdict: 'unwinnable' };
  }
  if (bounds.firstLost === 0) return lostFromStart(subject);
  const cursor = bounds.lastWinnable;
  const text = `${describeLoss(game, cursor)} You are back before it.`;
  return { kind: 'way-back', text, verdict: 'winnable', cursor };
}

export async function answer(
  question: Question,
  subject: Subject,
  oracle: Oracle,
  effort: Effort,
): Promise<Answer> {
  if (question === 'hint') return findHint(subject, oracle, effort);
  if (question === 'way-back') return findWayBack(subject, oracle, effort);
  const { game } = subject;
  return plainAnswer(subject, await oracle.verdict(game.variant, positionOf(game), effort));
}
