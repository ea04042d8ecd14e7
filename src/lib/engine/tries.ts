/** The lines of a game that the player has left. */

import { moveCount, replayTree, switchLine, type Game, type Line } from './game';
import { isWon } from './position';

export interface Try extends Line {
  /** How many moves it shares with the line that the player is on. */
  readonly shared: number;
  readonly moves: number;
  /** How many cards are on the foundations at its end. */
  readonly home: number;
}

/** Each line that leads somewhere the present one does not, the one that got furthest first. */
export function earlierTries(game: Game): Try[] {
  const tries: Try[] = [];
  replayTree(game.variant, game.positions[0], game.tries, ({ steps, positions }) => {
    const fork = steps.findIndex((step, index) => `${step}` !== `${game.steps[index]}`);
    if (fork < 0) return;
    tries.push({
      steps: [...steps],
      positions: [...positions],
      shared: moveCount(game, fork),
      moves: steps.reduce((sum, step) => sum + step.length, 0),
      home: positions[steps.length].foundations.reduce((sum, rank) => sum + rank),
    });
  });
  return tries.sort((a, b) => b.home - a.home || b.moves - a.moves);
}

/** The game on the line that won it in so many moves. A player may have undone that, and gone on. */
export function onWinningLine(game: Game, moves: number): Game {
  const { steps, positions } = game;
  if (isWon(positions[steps.length]) && moveCount(game, steps.length) === moves) return game;
  const win = earlierTries(game).find(
    (line) => line.moves === moves && isWon(line.positions[line.steps.length]),
  );
  return win ? switchLine(game, win) : game;
}
