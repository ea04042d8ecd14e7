import { readStep, type Action } from '../engine/action';
import { playStep, positionOf, seek, startGame, switchLine, type Game } from '../engine/game';
import type { Variant } from '../engine/games';
import type { Move } from '../engine/places';
import { positionKey, type Position } from '../engine/position';
import type { App } from './app.svelte';
import { moveActions, stepActions, type Actions, type Change, type Mode } from './mode';
import { returnToGame } from './openings';

/** A position to try, with the moves that solve it. */
export interface Problem {
  readonly variant: Variant;
  readonly start: Position;
  readonly answer: readonly Move[];
  /** The catalogue's messages for what is asked, and for why the answer works. */
  readonly task: () => string;
  readonly comment: () => string;
}

/** A position that is only tried. Nothing of it is stored or counted. */
export class Puzzle implements Mode {
  readonly kind = 'puzzle';
  readonly deal = null;
  readonly daily = null;
  readonly win = null;
  readonly clock = null;
  readonly atStake = false;
  readonly advice = 'free';

  readonly #app: App;
  readonly #problem: Problem;
  readonly #answer: Game;
  #game: Game;
  #showsAnswer: boolean = $state(false);

  constructor(app: App, problem: Problem) {
    const { variant, start, answer } = problem;
    this.#app = app;
    this.#problem = problem;
    this.#game = $state.raw(startGame(variant, start));
    this.#answer = answer.reduce((game, move) => playStep(game, [move]), startGame(variant, start));
  }

  get game(): Game {
    return this.#game;
  }

  get caption(): () => string {
    return this.#showsAnswer ? this.#problem.comment : this.#problem.task;
  }

  /** The answer's next move, once it has been asked for, while the board is on its line. */
  get marked(): Action | null {
    const { positions, steps } = this.#answer;
    const index = positions.map(positionKey).indexOf(positionKey(positionOf(this.#game)));
    return this.#showsAnswer && steps[index] ? readStep(positions[index], steps[index]) : null;
  }

  get actions(): Actions {
    const go = (game: Game, change: Change): void => this.#go(game, change);
    return {
      ...stepActions(this.#game, go),
      ...moveActions(this.#game, go, this.#app.settings.current.autoplay),
      leave: () => returnToGame(this.#app),
    };
  }

  noteHelp(): void {}

  /** Goes back to the start, with the answer ready under Redo. */
  showAnswer(): void {
    this.#showsAnswer = true;
    this.#go(seek(switchLine(this.#game, this.#answer), 0), 'restarted');
  }

  #go(game: Game, change: Change): void {
    this.#game = game;
    this.#app.changed(change);
  }
}
