import type { Clock } from '$lib/clock';
import type * as Reasoning from '$lib/coach';
import type { Variant } from '$lib/engine/games';
import { SolverSilent, isNotLoaded } from '$lib/errors';
import type { Solver } from '$lib/solver/solver';

export const FIRST_EFFORT_MS = 5000;
/** Each "think longer" gives this many times the last effort. */
export const LONGER = 4;
/** An answer that comes sooner than this needs no word that it is coming. */
const NOTICEABLE_MS = 200;

/** What the solver works for. The player waits for an `answer`, and for nothing else. */
type Purpose =
  | 'answer'
  | 'trap'
  | 'watch'
  | 'outlook'
  | 'story'
  | 'record'
  | 'set-up'
  | 'mistakes'
  | 'judge'
  | 'par'
  | 'warm-up';

export interface Tools {
  readonly reasoning: typeof Reasoning;
  /** It aborts once the task is replaced or interrupted. */
  readonly signal: AbortSignal;
  proverFor(variant: Variant): Reasoning.Prover;
}

interface Task {
  run(tools: Tools): Promise<void>;
  /** The time allowed for each position. */
  readonly timeMs?: number;
  /** Called if the solver gives no answer at all. A task has this if the player would miss it. */
  onFailed?(): void;
}

interface Needs {
  readonly clock: Clock;
  readonly solver: () => Promise<Solver>;
  readonly reportError: (error: unknown) => void;
}

/** Runs the solver's tasks, one for each purpose, and none while the board is out of sight. */
export class SolverTasks {
  readonly #needs: Needs;
  readonly #tasks: Partial<Record<Purpose, Task>> = {};
  readonly #running: Partial<Record<Purpose, AbortController>> = {};
  #progress: number | null = $state(null);
  #isAwake = false;
  #cache: Reasoning.VerdictCache | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The positions searched so far, while the player is kept waiting. */
  get progress(): number | null {
    return this.#progress;
  }

  /** Replaces the task for a purpose, or drops it. The old task ends at its next question. */
  set(purpose: Purpose, task?: Task): void {
    this.#running[purpose]?.abort();
    this.#tasks[purpose] = task;
    if (purpose === 'answer') this.#progress = null;
    if (task && this.#isAwake) void this.#run(purpose, task);
  }

  /** A task that is interrupted starts again on waking, from what has been proved so far. */
  setAwake(isAwake: boolean): void {
    if (isAwake === this.#isAwake) return;
    this.#isAwake = isAwake;
    for (const [purpose, task] of Object.entries(this.#tasks)) this.set(purpose as Purpose, task);
  }

  async #run(purpose: Purpose, task: Task): Promise<void> {
    const { clock, solver, reportError } = this.#needs;
    const { signal } = (this.#running[purpose] = new AbortController());
    const isAwaited = purpose === 'answer';
    const onProgress = (states: number): void => {
      if (isAwaited && !signal.aborted && this.#progress !== null) this.#progress = states;
    };
    const showWait = (): void => {
      if (!signal.aborted) this.#progress = 0;
    };
    const cancelWait = isAwaited ? clock.after(NOTICEABLE_MS, showWait) : undefined;
    const effort = { timeMs: task.timeMs ?? FIRST_EFFORT_MS, signal, onProgress };
    try {
      const reasoning = await import('$lib/coach');
      // Another task may make the cache while this one waits for a solver.
      const made = this.#cache ?? new reasoning.VerdictCache(await solver());
      const cache = (this.#cache ??= made);
      signal.throwIfAborted();
      await task.run({
        reasoning,
        signal,
        proverFor: (variant) => new reasoning.Prover(cache, variant, effort),
      });
    } catch (error) {
      if (signal.aborted) return;
      // Work that nobody waits for can go undone, unless a bug has stopped it.
      const isBug = !isNotLoaded(error) && !(error instanceof SolverSilent);
      if (task.onFailed || isBug) reportError(error);
      task.onFailed?.();
    } finally {
      cancelWait?.();
      if (!signal.aborted) this.set(purpose);
    }
  }
}
