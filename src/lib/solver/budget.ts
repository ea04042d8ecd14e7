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

/** Ends a search whose budget, or whose device, has no more memory to give. */
export class OutOfMemory extends Error {}

export function* whileMemoryLasts<Answer>(task: Task<Answer>): Task<Answer | 'out-of-memory'> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof OutOfMemory) return 'out-of-memory';
    throw error;
  }
}

/** What one question has used of its limits, over all its searches. */
export class Budget {
  states = 0;
  private bytesLeft: number;
  private readonly maxStates: number;
  private readonly deadline: number;

  constructor({ timeMs = Infinity, maxStates = Infinity, maxBytes = DEFAULT_MAX_BYTES }: Limits) {
    this.deadline = performance.now() + timeMs;
    this.maxStates = maxStates;
    this.bytesLeft = maxBytes;
  }

  isSpent(): boolean {
    return this.states >= this.maxStates || performance.now() >= this.deadline;
  }

  /**
   * All that grows with a search comes from here. Nothing is ever credited back, so the cap holds
   * however late the garbage collector runs.
   */
  allocate(words: number): Int32Array {
    this.bytesLeft -= words * Int32Array.BYTES_PER_ELEMENT;
    if (this.bytesLeft < 0) throw new OutOfMemory();
    try {
      return new Int32Array(words);
    } catch (cause) {
      throw new OutOfMemory(undefined, { cause });
    }
  }
}
