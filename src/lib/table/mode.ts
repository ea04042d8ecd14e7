/** What a game, a review and a puzzle have in common, which is all that the board needs. */

import { readStep, type Action } from '$lib/engine/action';
import { automaticMoves, type Autoplay } from '$lib/engine/autoplay';
import type { Deal } from '$lib/engine/deals';
import { playStep, positionOf, seek, switchLine, type Game, type Line } from '$lib/engine/game';
import type { Move, Target } from '$lib/engine/places';
import { applyMoves } from '$lib/engine/position';
import type { Result } from '$lib/engine/result';
import { planMove, type Hand, type MoveFault } from '$lib/engine/runs';

/** What last happened to the game on screen. A review has `turned` to another page of its story. */
export type Change =
  | 'dealt'
  | 'opened'
  | 'played'
  | 'undone'
  | 'redone'
  | 'restarted'
  | 'switched'
  | 'turned'
  | 'caught-up';

/** Each action applies to what is shown. One that does not apply now is missing. */
export interface Actions {
  readonly move: (hand: Hand, to: Target) => Result<Move[], MoveFault>;
  /** A hint of the mode's own, in place of the coach's. */
  readonly hint?: () => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
  readonly seek: (cursor: number) => void;
  readonly restart?: () => void;
  /** Goes back to an earlier try. */
  readonly takeUp?: (line: Line) => void;
}

export interface Mode {
  readonly kind: 'play' | 'review' | 'puzzle';
  readonly game: Game;
  readonly deal: Deal | null;
  readonly actions: Actions;
  /** A move that it points out on the board. */
  readonly marked: Action | null;
  /** Whether its words call piles by number, so that the board must show the numbers. */
  readonly namesPiles: boolean;
  /** Whether the solver may be asked about it now, and whether an answer would be its first help. */
  readonly advice: 'free' | 'counts' | null;
  /** The solver has told the player something, perhaps that the start cannot be won. */
  noteHelp(lostFromStart: boolean): void;
  /** Called once it is on the table. */
  begin(): void;
  /** Called as it leaves the table. */
  end(): void;
}

/** What the player did at that cursor of a line, which must have a step there. */
export function stepAt({ positions, steps }: Line, cursor: number): ReturnType<typeof readStep> {
  return readStep(positions[cursor], steps[cursor]);
}

type Go = (game: Game, change: Change) => void;

/** The ways through a game's steps, as every mode has them. */
export function stepActions(game: Game, go: Go): Omit<Actions, 'move'> {
  const { cursor, steps, tries } = game;
  const goTo = (wanted: number): void => {
    const moved = seek(game, wanted);
    if (moved.cursor !== cursor) go(moved, moved.cursor < cursor ? 'undone' : 'redone');
  };
  return {
    seek: goTo,
    undo: cursor > 0 ? () => goTo(cursor - 1) : undefined,
    redo: cursor < steps.length ? () => goTo(cursor + 1) : undefined,
    restart: cursor > 0 ? () => go(seek(game, 0), 'restarted') : undefined,
    takeUp: tries ? (line) => go(switchLine(game, line), 'switched') : undefined,
  };
}

/** The way to make a new step. */
export function moveAction(game: Game, go: Go, autoplay: Autoplay): Actions['move'] {
  const { variant } = game;
  const position = positionOf(game);
  return (hand, to) => {
    const plan = planMove(variant, position, hand, to);
    if (!plan.ok) return plan;
    const after = applyMoves(position, plan.value);
    const banked = automaticMoves(variant, after, autoplay);
    go(playStep(game, [...plan.value, ...banked]), 'played');
    return plan;
  };
}
