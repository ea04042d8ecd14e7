import type { Answer, Question } from '$lib/coach/answers';
import type { Hint } from '$lib/coach/hint';
import { positionOf } from '$lib/engine/game';
import { announcesDead } from '$lib/engine/games';
import { isNeeded, isWon, type Position } from '$lib/engine/position';
import type { Verdict } from '$lib/solver/types';
import { settings } from './settings.svelte';
import { table } from './table.svelte';
import { FIRST_EFFORT_MS, LONGER, thinker, type Job } from './thinker.svelte';

export type { Answer, Hint, Question, Verdict };

function canBankNow(position: Position): boolean {
  return position.piles.some(
    (pile) => pile.length > 0 && isNeeded(position, pile[pile.length - 1]),
  );
}

/** What the solver has to say of the position on the table. All of it goes when that changes. */
class Coach {
  #answer: Answer | null = $state.raw(null);
  #live: Verdict | null = $state(null);
  #dead: boolean = $state(false);
  #asked: { question: Question; timeMs: number } = { question: 'hint', timeMs: FIRST_EFFORT_MS };

  get answer(): Answer | null {
    return this.#answer;
  }

  get hint(): Hint | null {
    return this.#answer?.hint ?? null;
  }

  /** The live verdict: null while it is off, or not yet found. */
  get live(): Verdict | null {
    return settings.current.liveVerdict ? this.#live : null;
  }

  get dead(): boolean {
    return this.#dead;
  }

  ask(question: Question, timeMs: number = FIRST_EFFORT_MS): void {
    this.#asked = { question, timeMs };
    this.#answer = null;
    const job: Job = async ({ coach, oracle, effort }) => {
      const answer = await coach.answer(question, table.sitting!, oracle, effort);
      effort.signal.throwIfAborted();
      if (answer.cursor !== undefined) table.seek(answer.cursor);
      this.#answer = answer;
      if (answer.kind === 'lost-from-start') table.mark('unwinnable');
      if (answer.verdict !== 'unknown') table.mark('helped');
      if (this.#live === 'unknown') this.#live = null;
      this.watch();
    };
    thinker.think({ job, timeMs, asked: true });
  }

  thinkLonger(): void {
    this.ask(this.#asked.question, this.#asked.timeMs * LONGER);
  }

  /** Puts the answer away, or gives up waiting for it. */
  dismiss(): void {
    this.#answer = null;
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
    thinker.stop();
    const { game } = table;
    if (!game || isWon(positionOf(game))) return;
    const position = positionOf(game);
    const checksDead = announcesDead(game.variant) && !this.#dead && !canBankNow(position);
    const checksLive = settings.current.liveVerdict && this.#live === null;
    if (!checksDead && !checksLive) return;

    const job: Job = async ({ oracle, effort }) => {
      if (checksLive) {
        const verdict = await oracle.verdict(game.variant, position, effort);
        effort.signal.throwIfAborted();
        this.#live = verdict;
        if (verdict !== 'unknown') table.mark('helped');
        if (verdict === 'unwinnable' && game.cursor === 0) table.mark('unwinnable');
      }
      if (checksDead) {
        const dead = await oracle.isDead(game.variant, position, effort);
        effort.signal.throwIfAborted();
        this.#dead = dead;
      }
    };
    thinker.think({ job, timeMs: FIRST_EFFORT_MS, asked: false });
  }
}

export const coach = new Coach();
