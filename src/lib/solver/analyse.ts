import { isSafeToBank } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import { fits, legalMoves } from '../engine/moves';
import { HOME, sourceOf, targetOf, type Move } from '../engine/places';
import { applyMove, cardsAt, type Position } from '../engine/position';
import { Budget, finish, type Task } from './budget';
import { solving } from './solve';
import type { Analysis, RunOptions, Verdict } from './types';

/** The kind of the moves that change no verdict. */
const HARMLESS = '';

/**
 * Moves of one kind have one verdict. A move that can be taken back changes none, nor does a safe
 * one home. And wherever else a card goes, it can go on from there to its other places.
 */
function kindOf(variant: Variant, position: Position, move: Move): string {
  const cards = cardsAt(position, sourceOf(move));
  const card = cards[cards.length - 1];
  if (targetOf(move) === HOME) return isSafeToBank(variant, position, card) ? HARMLESS : move;
  const canReturn = cards.length === 1 || fits(variant, card, cards[cards.length - 2]);
  return canReturn ? HARMLESS : sourceOf(move);
}

/** `analyse`, as a task that can be paused or dropped. */
export function* analysing(variant: Variant, position: Position, budget: Budget): Task<Analysis> {
  const own = yield* solving(variant, position, budget, false);
  const { verdict } = own;
  let { limit } = own;
  const verdicts = new Map<string, Verdict>([[HARMLESS, verdict]]);
  if (own.moves.length > 0) verdicts.set(kindOf(variant, position, own.moves[0]), verdict);

  const outlook: Analysis['outlook'] = {};
  for (const move of legalMoves(variant, position)) {
    const kind = verdict === 'winnable' ? kindOf(variant, position, move) : HARMLESS;
    if (!verdicts.has(kind)) {
      const after = yield* solving(variant, applyMove(position, move), budget, false);
      verdicts.set(kind, after.verdict);
      limit ??= after.limit;
    }
    outlook[move] = verdicts.get(kind);
  }
  return { verdict, outlook, states: budget.states, ...(limit && { limit }) };
}

/** Finds a position's verdict, and the verdict after each of its legal moves. */
export function analyse(variant: Variant, position: Position, options: RunOptions = {}): Analysis {
  return finish(analysing(variant, position, new Budget(options)), options.onPause);
}
