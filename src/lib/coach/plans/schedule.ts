/** Reorders a winning line into plans, each of which ends before the next begins. */

import type { Action } from '../../engine/action';
import { finishingMoves, safeMoves, type Autoplay } from '../../engine/autoplay';
import type { Variant } from '../../engine/games';
import type { Move } from '../../engine/places';
import { isWon, type Position } from '../../engine/position';
import type { Goal } from '../plan';
import { actionOf, actionsOf, applyAction, inCellsOf, type LineAction, type Made } from './actions';
import { isReached, nextAim } from './goals';

/** An action in its place in the schedule. */
export interface Turn extends Made {
  /** The turns of one plan share one goal object, and the last of them reaches it. */
  readonly goal: Goal;
  /** The number of the hint that makes it, or that sets off the autoplay which does. */
  readonly hint: number;
  readonly isAutomatic: boolean;
}

/** The action without its cards that are home already, as reordering can make one safe sooner. */
function stillToDo(position: Position, action: LineAction): LineAction | null {
  const cards = action.cards.filter((card) => !isReached({ code: 'home', card }, position));
  if (cards.length === action.cards.length) return action;
  return cards.length > 0 ? { ...action, cards } : null;
}

/** The turns, each played on the engine. Safe cards go home at once, with or without autoplay. */
export function* scheduleOf(
  variant: Variant,
  start: Position,
  line: readonly Move[],
  autoplay: Autoplay,
): Generator<Turn> {
  let position = start;
  let hint = 0;

  function play(action: Action, goal: Goal, isAutomatic: boolean): Turn {
    const before = position;
    position = applyAction(variant, before, action);
    return { ...action, before, goal, hint: isAutomatic ? hint : ++hint, isAutomatic };
  }

  function* sendHome(moves: readonly Move[], goal: Goal | null): Generator<Turn> {
    for (const move of moves) {
      const action = actionOf(position, move);
      const own: Goal = { code: 'home', card: action.cards[0] };
      // Autoplay follows a move of the player's, and never starts by itself.
      const isAutomatic = autoplay !== 'off' && hint > 0;
      yield play(action, goal && !isReached(goal, position) ? goal : own, isAutomatic);
    }
  }

  function* bank(goal: Goal | null): Generator<Turn> {
    yield* sendHome(safeMoves(variant, position), goal);
    if (autoplay === 'finish' && hint > 0) yield* sendHome(finishingMoves(position), goal);
  }

  yield* bank(null);
  for (let rest = actionsOf(variant, start, line); !isWon(position);) {
    const remaining = rest.flatMap((action) => stillToDo(position, action) ?? []);
    const { goal, actions } = nextAim(variant, position, remaining);
    let played = 0;
    while (!isReached(goal, position)) {
      const action = stillToDo(position, actions[played++]);
      if (!action) continue;
      yield play(inCellsOf(position, action), goal, false);
      yield* bank(goal);
    }
    rest = actions.slice(played);
  }
}
