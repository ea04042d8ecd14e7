import type * as Reasoning from '$lib/coach';
import type { Effort, Oracle } from '$lib/coach/oracle';
import { messages } from './messages.svelte';

export const FIRST_EFFORT_MS = 5000;

/** Each "think longer" gives this many times the last effort. */
export const LONGER = 4;

/** An answer that comes sooner than this needs no word that it is coming. */
const NOTICEABLE_MS = 200;

export type Job = (tools: {
  coach: typeof Reasoning;
  oracle: Oracle;
  effort: Effort;
}) => Promise<void>;

interface Task {
  readonly job: Job;
  readonly timeMs: number;
  /** Whether the player is waiting for it. */
  readonly asked: boolean;
}

/** Gives the solver one job at a time, and none while the board is out of sight. */
class Thinker {
  #progress: number | null = $state(null);
  #task: Task | null = null;
  #controller: AbortController | null = null;
  #awake = false;
  #loaded: { coach: typeof Reasoning; oracle: Oracle; solver: Reasoning.SolverClient } | null =
    null;

  /** The positions searched so far, while the player is kept waiting. */
  get progress(): number | null {
    return this.#progress;
  }

  get busy(): boolean {
    return this.#task !== null;
  }

  /** Drops the job in hand for this one. A dropped job never gets past its next question. */
  think(task: Task): void {
    this.stop();
    this.#task = task;
    if (this.#awake) void this.#run(task);
  }

  stop(): void {
    this.#halt();
    this.#task = null;
  }

  /** A job that is interrupted starts again on waking, from what has been proved so far. */
  setAwake(awake: boolean): void {
    if (awake === this.#awake) return;
    this.#awake = awake;
    if (!awake) this.#halt();
    else if (this.#task) void this.#run(this.#task);
  }

  #halt(): void {
    this.#controller?.abort();
    this.#controller = null;
    this.#loaded?.solver.cancel();
    this.#progress = null;
  }

  async #run({ job, timeMs, asked }: Task): Promise<void> {
    const { signal } = (this.#controller = new AbortController());
    const timer = asked
      ? setTimeout(() => signal.aborted || (this.#progress = 0), NOTICEABLE_MS)
      : undefined;
    const onProgress = (states: number): void => {
      if (!signal.aborted && this.#progress !== null) this.#progress = states;
    };
    try {
      if (!this.#loaded) {
        const coach = await import('$lib/coach');
        const solver = new coach.SolverClient();
        this.#loaded ??= { coach, solver, oracle: new coach.Oracle(solver) };
      }
      signal.throwIfAborted();
      await job({ ...this.#loaded, effort: { timeMs, signal, onProgress } });
    } catch {
      if (asked && !signal.aborted)
        messages.fault = 'The solver did not load. Reload the app and ask again.';
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.stop();
    }
  }
}

export const thinker = new Thinker();
