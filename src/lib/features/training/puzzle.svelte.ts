import { formatGoal } from '$lib/coach/plan';
import { readStep, type Action } from '$lib/engine/action';
import { positionOf, seek, startGame, type Game } from '$lib/engine/game';
import { positionKey } from '$lib/engine/position';
import type { Services } from '$lib/features/services';
import type { Focus } from './puzzles/next';
import type { Exercise, Theme } from './puzzles/puzzle';
import type { Results } from './puzzles/rating';
import { showWay } from './puzzles/way';
import { moveAction, stepActions } from '$lib/table/mode';
import type { Actions, Change, Mode } from '$lib/table/mode';
import { alongLine, branch } from '$lib/table/variation';
import type { Notice } from '$lib/ui/messages.svelte';
import { PuzzleJudge, type Finding, type JudgeNeeds } from './puzzle-judge.svelte';

/** A puzzle of the book. */
interface FromBook {
  readonly kind: 'puzzle';
  readonly difficulty: number;
  readonly theme: Theme;
  /** Whether it was asked for by its number. */
  readonly isNamed: boolean;
  /** The day whose puzzle it was opened as. */
  readonly daily?: string;
  readonly focus: Focus;
}

/** Where a puzzle is from. Its `number` there counts from 1, and in the course is its stage. */
export type Origin = { readonly number: number } & (
  | FromBook
  | { readonly kind: 'mistake'; readonly id: string; readonly focus: Focus }
  | { readonly kind: 'lesson' }
  | { readonly kind: 'course'; readonly step: number; readonly solved: () => readonly boolean[] }
);

export type PuzzleNeeds = JudgeNeeds & Pick<Services, 'table' | 'coach' | 'settings'>;

/** How a puzzle came on the table, and who hears how it went. */
interface Setting {
  readonly origin: Origin;
  /** The address that keeps the player here after a reload. */
  readonly path: () => string;
  /** Opens what comes after it. */
  readonly next: () => unknown;
  /** Gives what it says in the place of a puzzle's usual notice. */
  readonly reword?: (usual: Notice, puzzle: Puzzle) => Notice;
  /** Takes the first result, and gives the change of rating, or null if it is not rated. */
  readonly record?: (solved: boolean) => number | null;
  /** Called each time that the player's own moves solve it. */
  readonly onSolved?: () => void;
  /** The results of the earlier puzzles of its set. */
  readonly earlier?: Results;
}

/** A position with a goal. Its moves are never stored: only how the first try went. */
export class Puzzle implements Mode {
  readonly kind = 'puzzle';
  readonly deal = null;
  readonly problem: Exercise;
  readonly setting: Setting;
  readonly origin: Origin;
  readonly namesPiles: boolean;
  game: Game;
  /** How the first try went, once it is over. */
  first: { solved: boolean; change: number | null } | null = $state.raw(null);

  readonly #needs: PuzzleNeeds;
  readonly #judge: PuzzleJudge;
  #wasSolved = false;
  #hint: Action | null = $state.raw(null);
  /** The way that the last hint began. Hints keep to it, so that they never go round in a circle. */
  #way: Game | null = null;
  /** The steps of "Show me". */
  #answer: Game['steps'] | null = $state.raw(null);

  constructor(needs: PuzzleNeeds, problem: Exercise, setting: Setting) {
    this.#needs = needs;
    this.problem = problem;
    this.setting = setting;
    this.origin = setting.origin;
    this.namesPiles = problem.goal.code === 'empty';
    this.#judge = new PuzzleJudge(needs, problem, (solved) => {
      this.#settle(solved);
      if (solved) setting.onSolved?.();
    });
    this.game = $state.raw(startGame(problem.variant, problem.start));
  }

  get path(): string {
    return this.setting.path();
  }

  /** Null unless it is a puzzle of the book. */
  get bookNumber(): number | null {
    return this.origin.kind === 'puzzle' ? this.origin.number : null;
  }

  /** Values for the data attributes by which a program knows the puzzle. */
  get names(): { aim: string; puzzle?: number; difficulty?: number } {
    const { origin, problem } = this;
    const aim = formatGoal(problem.goal);
    if (origin.kind !== 'puzzle') return { aim };
    return { aim, puzzle: origin.number, difficulty: origin.difficulty };
  }

  /** The results of its set so far, with its own once it has been rated. */
  get set(): Results {
    const { earlier = [] } = this.setting;
    const { first } = this;
    return first && first.change !== null ? [...earlier, first.solved] : earlier;
  }

  /** What is known of the steps on the board. Null at the start, and until the last is judged. */
  get finding(): Finding | null {
    return this.#judge.findingFor(this.game);
  }

  /** Whether the board is on the line of "Show me". */
  get isShowing(): boolean {
    return this.game.steps === this.#answer;
  }

  get advice(): Mode['advice'] {
    return !this.first && this.setting.record ? 'counts' : 'free';
  }

  get marked(): Action | null {
    const { game } = this;
    const step = this.isShowing && game.steps[game.cursor];
    return step ? readStep(positionOf(game), step) : this.#hint;
  }

  get actions(): Actions {
    const { game } = this;
    const { autoplay } = this.#needs.settings.current;
    return {
      ...stepActions(game, (moved, change) => this.#go(moved, change)),
      move: moveAction(branch(game, []), (played) => this.#play(played), autoplay ? 'safe' : 'off'),
      hint: this.finding?.code === 'right' ? undefined : () => this.#giveHint(),
    };
  }

  begin(): void {
    this.#needs.clock.afterPaint(() => this.#judge.warmUp());
  }

  end(): void {
    this.#judge.stop();
  }

  /** The steps that are still being judged were played without the help, and so come first. */
  noteHelp(): void {
    this.#judge.inTurn(async () => this.#settle(false));
  }

  /** Where the goal is the whole win, only the losing move and what followed it are taken back. */
  tryAgain(): void {
    const { finding, problem } = this;
    if (problem.goal.code === 'win' && finding?.code === 'wrong')
      return this.#go(seek(this.game, finding.cursor - 1), 'undone');
    this.#go(startGame(problem.variant, problem.start), 'restarted');
  }

  /** Goes back to the start, with the answer ready under Redo and its next move marked. */
  showAnswer(): void {
    const { problem } = this;
    this.#judge.inTurn(async (prover) => {
      const { autoplay } = this.#needs.settings.current;
      const steps = await showWay(prover, problem, problem.start, autoplay);
      prover.effort.signal.throwIfAborted();
      const answer = branch(startGame(problem.variant, problem.start), steps ?? []);
      this.#settle(false);
      this.#answer = answer.steps;
      this.#judge.accept(seek(answer, Infinity));
      this.#go(answer, 'restarted');
    });
  }

  /** After a wrong move, it first goes back to before that. */
  #giveHint(): void {
    const asked = this.game;
    this.#needs.coach.dismiss();
    if (this.isShowing) return;
    this.#judge.inTurn(async (prover) => {
      const { finding } = this;
      if (this.game !== asked || finding?.code === 'right') return;
      const game = finding?.code === 'wrong' ? seek(asked, finding.cursor - 1) : asked;
      const position = positionOf(game);
      const known = this.#way?.positions.map(positionKey).indexOf(positionKey(position)) ?? -1;
      const { autoplay } = this.#needs.settings.current;
      const steps =
        known < 0
          ? await showWay(prover, this.problem, position, autoplay)
          : this.#way?.steps.slice(known);
      prover.effort.signal.throwIfAborted();
      if (this.game !== asked) return;
      // The coach can say why there is none.
      if (!steps?.length) return this.#needs.coach.ask('hint');
      this.#way = branch(startGame(game.variant, position), steps);
      this.#settle(false);
      if (game !== asked) this.#go(game, 'undone');
      this.#hint = readStep(position, steps[0]);
    });
  }

  #settle(solved: boolean): void {
    // A day's puzzle is done once it is solved, so that is recorded even after a miss.
    const isDaily = this.origin.kind === 'puzzle' && this.origin.daily !== undefined;
    if (isDaily && solved && this.first && !this.#wasSolved) this.setting.record?.(true);
    this.#wasSolved ||= solved;
    this.first ??= { solved, change: this.setting.record?.(solved) ?? null };
  }

  #play(played: Game): void {
    const along = this.isShowing && alongLine(this.game, played.steps[played.cursor - 1]);
    this.#go(along || played, 'played');
    if (!along) this.#judge.judge(played);
  }

  #go(game: Game, change: Change): void {
    this.game = game;
    this.#hint = null;
    this.#needs.table.noteChange(change);
  }
}
