import type { Answer, Question } from '../coach/answers';
import type { Hint } from '../coach/hint';
import { positionOf } from '../engine/game';
import { announcesDead } from '../engine/games';
import { isNeeded, isWon, type Position } from '../engine/position';
import type { Verdict } from '../solver/types';
import { FIRST_EFFORT_MS, LONGER, type Task } from './analyst.svelte';
import type { App } from './app.svelte';

export type { Answer, Hint, Question, Verdict };

function canBankNow(position: Position): boolean {
  return position.piles.some(
    (pile) => pile.length > 0 && isNeeded(position, pile[pile.length - 1]),
  );
}

/** What the solver has to say of the position on screen. All of it goes when that changes. */
export class Coach {
  readonly #app: App;
  #answer: Answer | null = $state.raw(null);
  #live: Verdict | null = $state(null);
  #dead: boolean = $state(false);
  #task: Task | null = null;
  #asked: { question: Question; timeMs: number } = { question: 'hint', timeMs: FIRST_EFFORT_MS };

  constructor(app: App) {
    this.#app = app;
  }

  get answer(): Answer | null {
    return this.#answer;
  }

  get hint(): Hint | null {
    return this.#answer?.hint ?? null;
  }

  /** The live verdict: null while it is off, or not yet found. */
  get live(): Verdict | null {
    return this.#app.settings.current.liveVerdict ? this.#live : null;
  }

  get dead(): boolean {
    return this.#dead;
  }

  canAsk(question: Question): boolean {
    const { mode } = this.#app;
    if (!mode?.advice || isWon(positionOf(mode.game))) return false;
    return question !== 'hint' || mode.actions.move !== undefined;
  }

  ask(question: Question, timeMs: number = FIRST_EFFORT_MS): void {
    const { mode } = this.#app;
    if (!mode || !this.canAsk(question)) return;
    this.#asked = { question, timeMs };
    this.#answer = null;
    this.#start(timeMs, true, async ({ reasoning, oracle, effort }) => {
      const answer = await reasoning.answer(question, mode.game, oracle, effort);
      effort.signal.throwIfAborted();
      if (answer.verdict !== 'unknown') mode.noteHelp(answer.kind === 'lost-from-start');
      // Storing that may have brought another tab's moves on screen.
      effort.signal.throwIfAborted();
      if (answer.cursor !== undefined) mode.actions.seek?.(answer.cursor);
      this.#answer = answer;
      if (this.#live === 'unknown') this.#live = null;
      this.watch();
      this.#app.tell((to) => to.onAnswer?.());
    });
  }

  thinkLonger(): void {
    this.ask(this.#asked.question, this.#asked.timeMs * LONGER);
  }

  /** Puts the answer away, or gives up waiting for it. */
  dismiss(): void {
    this.#answer = null;
    this.#app.interrupt();
    this.watch();
  }

  /** Forgets the position that was, and looks at the one that is. */
  reset(): void {
    this.#live = null;
    this.#dead = false;
    this.dismiss();
  }

  /** Finds out what is shown unasked: a dead position, and the live verdict if that is on. */
  watch(): void {
    const { mode, settings, analyst } = this.#app;
    if (this.#task) analyst.stop(this.#task);
    if (!mode || !this.canAsk('hint')) return;
    const { variant, cursor } = mode.game;
    const position = positionOf(mode.game);
    const checksDead = announcesDead(variant) && !this.#dead && !canBankNow(position);
    const checksLive = settings.current.liveVerdict && mode.kind === 'play' && this.#live === null;
    if (!checksDead && !checksLive) return;

    this.#start(FIRST_EFFORT_MS, false, async ({ oracle, effort }) => {
      if (checksLive) {
        const verdict = await oracle.verdict(variant, position, effort);
        effort.signal.throwIfAborted();
        this.#live = verdict;
        if (verdict !== 'unknown') mode.noteHelp(verdict === 'unwinnable' && cursor === 0);
      }
      if (checksDead) {
        const dead = await oracle.isDead(variant, position, effort);
        effort.signal.throwIfAborted();
        this.#dead = dead;
      }
    });
  }

  #start(timeMs: number, asked: boolean, run: Task['run']): void {
    this.#app.analyst.start((this.#task = { run, timeMs, asked }));
  }
}
