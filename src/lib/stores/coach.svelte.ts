import type { Hint } from '$lib/coach/hint';
import { positionOf } from '$lib/engine/game';
import { announcesDead } from '$lib/engine/games';
import { isNeeded, isWon, type Position } from '$lib/engine/position';
import type { Verdict } from '$lib/solver/types';
import { settings } from './settings.svelte';
import { table } from './table.svelte';
import { FIRST_EFFORT_MS, LONGER, thinker, type Job } from './thinker.svelte';

export type { Hint, Verdict };

export type Question = 'hint' | 'verdict' | 'way-back';

export type Answer =
  | { readonly kind: 'hint'; readonly hint: Hint }
  | { readonly kind: 'winnable' | 'lost' }
  | { readonly kind: 'rewound' | 'lost-from-start'; readonly text: string }
  /** `verdict` is what is proved of the present position, though the question stays open. */
  | { readonly kind: 'undecided'; readonly verdict: Verdict };

const ANSWERS: Record<Question, (tools: Parameters<Job>[0]) => Promise<Answer>> = {
  async hint(tools) {
    const { game } = table.sitting!;
    const verdict = await tools.oracle.findLine(game.variant, positionOf(game), tools.effort);
    const hint = tools.coach.hintFor(tools.oracle, game.variant, positionOf(game));
    return hint ? { kind: 'hint', hint } : plainAnswer(verdict, tools);
  },

  async verdict(tools) {
    const { game } = table.sitting!;
    return plainAnswer(
      await tools.oracle.verdict(game.variant, positionOf(game), tools.effort),
      tools,
    );
  },

  async 'way-back'({ coach, oracle, effort }) {
    const { game, deal } = table.sitting!;
    const bounds = await coach.findBounds(oracle, game, game.cursor, effort);
    const isLost = bounds.firstLost <= game.cursor;
    if (!coach.isSettled(bounds))
      return { kind: 'undecided', verdict: isLost ? 'unwinnable' : 'unknown' };
    if (!isLost) return { kind: 'winnable' };
    if (bounds.firstLost === 0)
      return { kind: 'lost-from-start', text: coach.describeLostStart(deal) };
    effort.signal.throwIfAborted();
    table.seek(bounds.lastWinnable);
    return { kind: 'rewound', text: coach.describeLoss(game, bounds.lastWinnable) };
  },
};

function plainAnswer(verdict: Verdict, { coach }: Parameters<Job>[0]): Answer {
  const { game, deal } = table.sitting!;
  if (verdict === 'unknown') return { kind: 'undecided', verdict };
  if (verdict === 'winnable') return { kind: 'winnable' };
  return game.cursor > 0
    ? { kind: 'lost' }
    : { kind: 'lost-from-start', text: coach.describeLostStart(deal) };
}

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
    return this.#answer?.kind === 'hint' ? this.#answer.hint : null;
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
    const job: Job = async (tools) => {
      const answer = await ANSWERS[question](tools);
      // The way back moves the game itself, and so ends its own job.
      if (answer.kind !== 'rewound') tools.effort.signal.throwIfAborted();
      this.#answer = answer;
      if (answer.kind === 'lost-from-start') table.mark('unwinnable');
      if (answer.kind !== 'undecided' || answer.verdict !== 'unknown') table.mark('helped');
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
