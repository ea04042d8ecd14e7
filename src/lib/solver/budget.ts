import type { Limits } from './types';

/** The app's cap, and the default everywhere. */
export const DEFAULT_MAX_BYTES = 128_000_000;

/**
 * A search in progress. It pauses about every millisecond, so that whoever runs it can listen for
 * a newer question.
 */
export type Task<Answer> = Generator<void, Answer, void>;

export function finish<Answer>(task: Task<Answer>): Answer {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}

/** What one question has used of its limits, over all its searches. */
export class Budget {
  states = 0;
  readonly maxBytes: number;
  private readonly maxStates: number;
  private readonly deadline: number;

  constructor({ timeMs = Infinity, maxStates = Infinity, maxBytes = DEFAULT_MAX_BYTES }: Limits) {
    this.deadline = performance.now() + timeMs;
    this.maxStates = maxStates;
    this.maxBytes = maxBytes;
  }

  isSpent(): boolean {
    return this.states >= this.maxStates || performance.now() >= this.deadline;
  }
}
