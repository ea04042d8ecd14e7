import type { Answer, Question, Trap } from '$lib/coach/answers';
import type { PlannedHint } from '$lib/coach/plan';
import { positionOf, type Game } from '$lib/engine/game';
import { announcesDead } from '$lib/engine/games';
import { isNeeded, isWon, type Position } from '$lib/engine/position';
import type { Verdict } from '$lib/solver/types';
import {
  FIRST_EFFORT_MS,
  LONGER,
  type SolverTasks,
  type Tools,
} from '$lib/table/solver-tasks.svelte';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import { Signal } from '$lib/signal';
import type { Mode } from '$lib/table/mode';
import type { Table } from '$lib/table/table.svelte';
import type { Messages } from '$lib/ui/messages.svelte';

/** Enough for nearly every position on a slow phone. A harder one waits until it is asked about. */
const WARM_UP_MS = 2000;

interface Needs {
  readonly table: Table;
  readonly tasks: SolverTasks;
  readonly settings: SettingsStore;
  readonly messages: Messages;
}

/** How much of a hint is told. With the Nudge setting, each press of Hint tells the next. */
type Told = 'goal' | 'card' | 'move';

function canBankNow(position: Position): boolean {
  return position.piles.some((pile) => pile.length > 0 && isNeeded(position, pile.at(-1)!));
}

/** What the solver has to say of the position on screen. All of it goes when that changes. */
export class Coach {
  readonly answered = new Signal();

  answer: Answer | null = $state.raw(null);
  told: Told = $state('move');
  /** A natural move that loses here. It follows the hint, which does not wait for it. */
  trap: Trap | null = $state.raw(null);
  dead: boolean = $state(false);
  readonly #needs: Needs;
  #live: Verdict | null = $state(null);
  #asked: { question: Question; timeMs: number } = { question: 'hint', timeMs: FIRST_EFFORT_MS };

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.table.changed.listen(() => {
      this.#live = null;
      this.dead = false;
      this.dismiss();
      this.watch();
    });
  }

  /** The hint, once all of it has been told. */
  get hint(): PlannedHint | null {
    return (this.told === 'move' && this.answer?.hint) || null;
  }

  /** The live verdict: null while it is off, or not yet found. */
  get live(): Verdict | null {
    return this.#needs.settings.current.liveVerdict ? this.#live : null;
  }

  get canAsk(): boolean {
    const { mode } = this.#needs.table;
    return Boolean(mode?.advice && !isWon(positionOf(mode.game)));
  }

  /** What a press of Hint does. */
  nudge(): void {
    if (!this.answer?.hint) this.ask('hint', this.#needs.settings.current.nudge ? 'goal' : 'move');
    else if (this.told === 'move') this.ask('hint');
    else this.told = this.told === 'goal' ? 'card' : 'move';
  }

  ask(question: Question, told: Told = 'move', timeMs: number = FIRST_EFFORT_MS): void {
    const { table, tasks, settings } = this.#needs;
    const { mode } = table;
    if (!mode || !this.canAsk) return;
    this.#asked = { question, timeMs };
    this.answer = null;
    this.told = told;
    const run = async ({ reasoning, signal, proverFor }: Tools): Promise<void> => {
      const whenOn = mode.kind === 'play' ? 'finish' : 'safe';
      const autoplay = settings.current.autoplay ? whenOn : 'off';
      const { game } = mode;
      const prover = proverFor(game.variant);
      const answer = await reasoning.answer(prover, question, game, autoplay);
      signal.throwIfAborted();
      if (answer.verdict !== 'unknown') this.#noteHelp(mode, answer.kind === 'lost-from-start');
      // Storing that may have brought another tab's moves on screen.
      signal.throwIfAborted();
      if (answer.cursor !== undefined) mode.actions.seek(answer.cursor);
      this.answer = answer;
      if (answer.hint) this.#findTrap(mode.game, answer.hint);
      if (this.#live === 'unknown') this.#live = null;
      this.watch();
      this.answered.send();
    };
    tasks.set('answer', { run, timeMs, onFailed: () => table.interrupted.send() });
  }

  thinkLonger(): void {
    this.ask(this.#asked.question, this.told, this.#asked.timeMs * LONGER);
  }

  /** Makes the move of the hint. */
  follow(): void {
    const { hint } = this;
    if (hint)
      this.#needs.table.mode?.actions.move({ from: hint.from, count: hint.cards.length }, hint.to);
  }

  /** Puts the answer away, or gives up waiting for it. */
  dismiss(): void {
    this.answer = this.trap = null;
    this.#needs.tasks.set('answer');
    this.#needs.tasks.set('trap');
    this.#needs.table.interrupted.send();
  }

  /** Finds a line before it is asked for, so that no hint waits for the search to load and compile. */
  warmUp(): void {
    const game = this.#needs.table.mode?.game;
    if (!game) return;
    this.#needs.tasks.set('warm-up', {
      timeMs: WARM_UP_MS,
      run: async ({ proverFor }) => void (await proverFor(game.variant).line(positionOf(game))),
    });
  }

  /** Finds out what is shown unasked: a dead position, and the live verdict if that is on. */
  watch(): void {
    const { table, tasks, settings } = this.#needs;
    const { mode } = table;
    tasks.set('watch');
    if (!mode || mode.kind === 'review' || !this.canAsk) return;
    const { variant, cursor } = mode.game;
    const position = positionOf(mode.game);
    const checksDead = announcesDead(variant) && !this.dead && !canBankNow(position);
    const checksLive = settings.current.liveVerdict && mode.kind === 'play' && this.#live === null;
    if (!checksDead && !checksLive) return;

    const run = async ({ signal, proverFor }: Tools): Promise<void> => {
      const prover = proverFor(variant);
      if (checksLive) {
        const verdict = await prover.verdict(position);
        signal.throwIfAborted();
        this.#live = verdict;
        if (verdict !== 'unknown') this.#noteHelp(mode, verdict === 'unwinnable' && cursor === 0);
      }
      if (checksDead) {
        const dead = await prover.isDead(position);
        signal.throwIfAborted();
        this.dead = dead;
      }
    };
    tasks.set('watch', { run });
  }

  /** Says what help costs, the first time that the player ever has any that counts. */
  explainHelp(): void {
    const { table, settings, messages } = this.#needs;
    if (table.mode?.advice !== 'counts' || settings.current.helpExplained) return;
    settings.update({ helpExplained: true });
    messages.report = table.mode.kind === 'play' ? 'help-in-game' : 'help-in-puzzle';
  }

  #noteHelp(mode: Mode, lostFromStart: boolean): void {
    this.explainHelp();
    mode.noteHelp(lostFromStart);
  }

  #findTrap(game: Game, { rivals }: PlannedHint): void {
    this.#needs.tasks.set('trap', {
      run: async ({ reasoning, signal, proverFor }) => {
        const trap = await reasoning.findTrap(proverFor(game.variant), positionOf(game), rivals);
        signal.throwIfAborted();
        this.trap = trap;
      },
    });
  }
}
