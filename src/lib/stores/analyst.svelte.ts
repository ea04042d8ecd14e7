import type * as Reasoning from '../coach';
import type { Effort, Oracle } from '../coach/oracle';
import type { App } from './app.svelte';

export const FIRST_EFFORT_MS = 5000;

/** Each "think longer" gives this many times the last effort. */
export const LONGER = 4;

/** An answer that comes sooner than this needs no word that it is coming. */
const NOTICEABLE_MS = 200;

export interface Task {
  run(tools: { reasoning: typeof Reasoning; oracle: Oracle; effort: Effort }): Promise<void>;
  readonly timeMs: number;
  /** Whether the player is waiting for it. */
  readonly asked: boolean;
  /** Called if it fails, or is dropped before its end. */
  onDropped?(): void;
}

/** Gives the solver one task at a time, and none while the board is out of sight. */
export class Analyst {
  readonly #app: App;
  #progress: number | null = $state(null);
  #task: Task | null = null;
  #controller: AbortController | null = null;
  #awake = false;
  #oracle: Oracle | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  /** The positions searched so far, while the player is kept waiting. */
  get progress(): number | null {
    return this.#progress;
  }

  /** Drops the task in hand for this one. A dropped task never gets past its next question. */
  start(task: Task): void {
    this.stop();
    this.#task = task;
    if (this.#awake) void this.#run(task);
  }

  /** Drops that task if it is the one in hand, and by default any. */
  stop(task: Task | null = this.#task): void {
    if (task !== this.#task) return;
    this.#halt();
    this.#task = null;
    task?.onDropped?.();
  }

  /** A task that is interrupted starts again on waking, from what has been proved so far. */
  setAwake(awake: boolean): void {
    if (awake === this.#awake) return;
    this.#awake = awake;
    if (!awake) this.#halt();
    else if (this.#task) void this.#run(this.#task);
  }

  #halt(): void {
    this.#controller?.abort();
    this.#controller = this.#progress = null;
  }

  async #run(task: Task): Promise<void> {
    const { clock, solver } = this.#app.parts;
    const { signal } = (this.#controller = new AbortController());
    const onProgress = (states: number): void => {
      if (!signal.aborted && this.#progress !== null) this.#progress = states;
    };
    const showWait = (): void => void (signal.aborted || (this.#progress = 0));
    const cancelWait = task.asked ? clock.after(NOTICEABLE_MS, showWait) : undefined;
    let isLoaded = false;
    try {
      const reasoning = await import('../coach');
      const oracle = this.#oracle ?? new reasoning.Oracle(await solver());
      this.#oracle ??= oracle;
      isLoaded = true;
      signal.throwIfAborted();
      await task.run({ reasoning, oracle, effort: { timeMs: task.timeMs, signal, onProgress } });
      if (!signal.aborted) this.#task = this.#progress = null;
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      const isFault = isLoaded && (error as { code?: unknown }).code !== 'not-loaded';
      if (isFault) this.#app.report('solver-fault');
      else if (task.asked) this.#app.report('solver-not-loaded');
    } finally {
      cancelWait?.();
    }
  }
}
