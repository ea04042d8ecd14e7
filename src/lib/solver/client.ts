import type { Variant } from '../engine/games';
import type { Position } from '../engine/position';
import { SolverFailure } from './failure';
import type { Question, Reply, Request } from './protocol';
import type { AskOptions, AskToSolveOptions, Liveness, Solution, Solver } from './types';

interface Pending {
  readonly id: number;
  readonly kind: Question['kind'];
  readonly options: AskToSolveOptions;
  readonly resolve: (answer: Solution | Liveness) => void;
  readonly reject: (reason: unknown) => void;
  /** As last reported. */
  states: number;
}

/**
 * A searching worker reports progress. One that is silent for this long has been killed, which
 * browsers do, without an event, to a worker that takes too much memory.
 */
const SILENCE_MS = 15_000;

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Plain data, since a reactive proxy cannot be posted. */
function plain<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** The solver, in a worker that starts with the first question. */
export class SolverClient implements Solver {
  private worker: Worker | null = null;
  private pending: Pending | null = null;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;

  constructor(private readonly createWorker: () => Worker = startWorker) {}

  solve(variant: Variant, position: Position, options: AskToSolveOptions): Promise<Solution> {
    return this.ask(options.shorten ? 'shorten' : 'solve', variant, position, options);
  }

  checkDead(variant: Variant, position: Position, options: AskOptions): Promise<Liveness> {
    return this.ask('dead', variant, position, options);
  }

  private ask<Answer extends Solution | Liveness>(
    kind: Question['kind'],
    variant: Variant,
    position: Position,
    options: AskToSolveOptions,
  ): Promise<Answer> {
    const { signal, timeMs } = options;
    if (signal.aborted) return Promise.reject(signal.reason);
    this.release()?.reject(new DOMException('A newer question was asked.', 'AbortError'));
    const id = ++this.lastId;
    const question = { kind, timeMs, ...plain({ variant, position }) };
    return new Promise((resolve, reject) => {
      this.pending = {
        id,
        kind,
        options,
        resolve: resolve as Pending['resolve'],
        reject,
        states: 0,
      };
      signal.addEventListener('abort', this.abort);
      this.watch();
      try {
        this.worker ??= this.connect();
        this.worker.postMessage({ id, question } satisfies Request);
      } catch (error) {
        this.discardWorker()?.reject(new SolverFailure('not-loaded', error));
      }
    });
  }

  private readonly abort = (): void => {
    this.worker?.postMessage({ id: ++this.lastId } satisfies Request);
    const pending = this.release();
    pending?.reject(pending.options.signal.reason);
  };

  private connect(): Worker {
    const worker = this.createWorker();
    let hasLoaded = false;
    const fail = (code: SolverFailure['code'], event: Event): void => {
      if (worker === this.worker) this.discardWorker()?.reject(new SolverFailure(code, event));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      hasLoaded = true;
      this.receive(data);
    };
    worker.onerror = (event) => fail(hasLoaded ? 'fault' : 'not-loaded', event);
    worker.onmessageerror = (event) => fail('fault', event);
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.id !== this.pending?.id) return;
    if ('answer' in reply) return this.release()?.resolve(reply.answer);
    if ('fault' in reply) return this.release()?.reject(new SolverFailure('fault', reply.fault));
    this.watch();
    this.pending.states = reply.states;
    this.pending.options.onProgress?.(reply.states);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.giveUp(), SILENCE_MS);
  }

  private giveUp(): void {
    const pending = this.discardWorker();
    if (pending?.kind === 'dead') pending.resolve('unknown');
    else
      pending?.resolve({ verdict: 'unknown', moves: [], states: pending.states, limit: 'memory' });
  }

  /** Stops waiting for the open question, and returns it to be settled. */
  private release(): Pending | null {
    const { pending } = this;
    clearTimeout(this.watchdog);
    pending?.options.signal.removeEventListener('abort', this.abort);
    this.pending = null;
    return pending;
  }

  /** Also releases the open question. The next one starts a new worker. */
  private discardWorker(): Pending | null {
    this.worker?.terminate();
    this.worker = null;
    return this.release();
  }
}
