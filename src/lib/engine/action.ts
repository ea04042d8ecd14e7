import type { Card } from './cards';
import type { Step } from './game';
import { HOME, sourceOf, targetOf, type Source, type Target } from './places';
import { applyMoves, cardsAt, type Position } from './position';

/** What a player did in one action, without the single moves that spell it out. */
export interface Action {
  /** From the first card of the run to the top. */
  readonly cards: readonly Card[];
  readonly from: Source;
  readonly to: Target;
}

/** Splits a step into the player's action and the number of cards that autoplay banked after it. */
export function readStep(before: Position, step: Step): Action & { banked: number } {
  const firstHome = step.findIndex((move) => targetOf(move) === HOME);
  const own = firstHome < 0 ? step : step.slice(0, Math.max(1, firstHome));
  const from = sourceOf(own[0]);
  const left = cardsAt(applyMoves(before, own), from).length;
  const cards = cardsAt(before, from).slice(left);
  return { cards, from, to: targetOf(own[own.length - 1]), banked: step.length - own.length };
}
