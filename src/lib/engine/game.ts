import type { Variant } from './games';
import { replay, type Refusal } from './moves';
import type { Move } from './places';
import { applyMoves, type Position } from './position';
import { fail, ok, type Result } from './result';

/** What one action of the player's did: a move or a spelled-out run, then any autoplay. */
export type Step = readonly Move[];

/** A starting position, its steps and a cursor. The steps past the cursor can be redone. */
export interface Game {
  readonly variant: Variant;
  readonly steps: readonly Step[];
  readonly cursor: number;
  /** The start, then the position after each step, so that undo costs the same in a long game. */
  readonly positions: readonly Position[];
}

export function startGame(variant: Variant, start: Position): Game {
  return { variant, steps: [], cursor: 0, positions: [start] };
}

export function positionOf(game: Game): Position {
  return game.positions[game.cursor];
}

/** Plays a step that is known to be legal. It takes the place of whatever could be redone. */
export function playStep(game: Game, step: Step): Game {
  const { variant, steps, positions, cursor } = game;
  return {
    variant,
    steps: [...steps.slice(0, cursor), step],
    positions: [...positions.slice(0, cursor + 1), applyMoves(positions[cursor], step)],
    cursor: cursor + 1,
  };
}

/** Moves the cursor as near to `cursor` as the steps allow: undo, redo and restart. */
export function seek(game: Game, cursor: number): Game {
  return { ...game, cursor: Math.max(0, Math.min(cursor, game.steps.length)) };
}

/** The moves that lead to the position at the cursor, automatic ones included. */
export function movesOf(game: Game): Move[] {
  return game.steps.slice(0, game.cursor).flat();
}

export function moveCount(game: Game, cursor: number = game.cursor): number {
  let count = 0;
  for (let step = 0; step < cursor; step++) count += game.steps[step].length;
  return count;
}

/** Rebuilds a game from unchecked steps, and gives it only if all of them are legal. */
export function restoreGame(
  variant: Variant,
  start: Position,
  steps: readonly Step[],
  cursor: number,
): Result<Game, Refusal | 'cursor'> {
  if (!Number.isInteger(cursor) || cursor < 0 || cursor > steps.length) {
    return fail('cursor', `The game has ${steps.length} steps, so it cannot stand at ${cursor}.`);
  }
  const positions = [start];
  for (const [index, step] of steps.entries()) {
    const next = replay(variant, positions[index], step);
    if (!next.ok) return fail(next.error.code, `Step ${index + 1}: ${next.error.message}`);
    positions.push(next.value);
  }
  return ok({ variant, steps, cursor, positions });
}
