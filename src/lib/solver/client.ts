import type { Variant } from '../engine/games';
import type { Position } from '../engine/position';
import type { Question, Reply, Request } from './protocol';
import type { Liveness, Solution } from './types';

export interface AskOptions {
  readonly timeMs: number;
  readonly shorten?: boolean;
  /** Told about ten times a second how many positions the search has met. */
  readonly onProgress?: (states: number) => void;
}

interface Pending {
  readonly id: number;
  readonly settle: (answer: Solution | Liveness | null) => void;
  readonly giveUp: () => void;
  readonly onProgress?: (states: number) => void;
}

/** A searching worker reports progress, so one that is silent for this long has been killed. */
const SILENCE_MS = 15_000;

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Plain data, since a reactive proxy cannot be posted. */
function plain<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/**
 * Asks the solver one question at a time, in a worker that starts with the first one. A question
 * that is cancelled, or overtaken by a newer one, resolves to null.
 */
export class SolverClient {
  private worker: Worker | null = null;
  private pending: Pending | null = null;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;

  constructor(private readonly createWorker: () => Worker = startWorker) {}

  solve(variant: Variant, position: Position, options: AskOptions): Promise<Solution | null> {
    const kind = options.shorten ? 'shorten' : 'solve';
    const unknown: Solution = { verdict: 'unknown', moves: [], states: 0 };
    return this.ask(kind, variant, position, options, unknown);
  }

  checkDead(
    variant: Variant,
    position: Position,
    options: Pick<AskOptions, 'timeMs'>,
  ): Promise<Liveness | null> {
    return this.ask<Liveness>('dead', variant, position, options, 'unknown');
  }

  cancel(): void {
    if (!this.pending) return;
    this.worker?.postMessage({ id: ++this.lastId } satisfies Request);
    this.release()?.settle(null);
  }

  private ask<Answer extends Solution | Liveness>(
    kind: Question['kind'],
    variant: Variant,
    position: Position,
    { timeMs, onProgress }: AskOptions,
    unknown: Answer,
  ): Promise<Answer | null> {
    this.release()?.settle(null);
    const id = ++this.lastId;
    const question = { kind, timeMs, ...plain({ variant, position }) };
    return new Promise((resolve) => {
      const settle = resolve as Pending['settle'];
      this.pending = { id, settle, giveUp: () => resolve(unknown), onProgress };
      this.watch();
      try {
        this.worker ??= this.connect();
        this.worker.postMessage({ id, question } satisfies Request);
      } catch {
        this.discardWorker();
      }
    });
  }

  private connect(): Worker {
    const worker = this.createWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = worker.onmessageerror = () => {
      if (worker === this.worker) this.discardWorker();
    };
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.id !== this.pending?.id) return;
    if ('answer' in reply) return this.release()?.settle(reply.answer);
    this.watch();
    this.pending.onProgress?.(reply.states);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.discardWorker(), SILENCE_MS);
  }

  private release(): Pending | null {
    const { pending } = this;
    clearTimeout(this.watchdog);
    this.pending = null;
    return pending;
  }

  /** The next question starts a new worker. */
  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = null;
    this.release()?.giveUp();
  }
}
