import type { Limits } from './types';

/** The memory that the app's open questions share, and the default limit of any one question. */
export const DEFAULT_MAX_BYTES = 128_000_000;

/**
 * A search in progress. It pauses about every millisecond, so that whoever runs it can listen for
 * a newer question.
 */
export type Task<Answer> = Generator<void, Answer, void>;

export function finish<Answer>(task: Task<Answer>, onPause?: () => void): Answer {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
    onPause?.();
  }
}

/** Ends a search whose budget, or whose device, has no more memory to give. */
class OutOfMemory extends Error {}

export function* whileMemoryLasts<Answer>(task: Task<Answer>): Task<Answer | 'out-of-memory'> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof OutOfMemory) return 'out-of-memory';
    throw error;
  }
}

/** A small question leaves its arrays to the next, since allocating them is much of its cost. */
const MOST_BYTES_LEFT = 120_000;
let leftOver = new Map<number, Int32Array[]>();

/** What one question has used of its limits, over all its searches. */
export class Budget {
  states = 0;
  /** Every move that is tried is a step, whether or not it leads to a new position. */
  steps = 0;
  /** All the memory that the question holds, whether in use or spare. */
  bytesHeld = 0;
  private limits: Required<Limits>;
  private readonly startedAt = performance.now();
  private bytesInUse = 0;
  /** What has been given back, by its length. */
  private spare = new Map<number, Int32Array[]>();

  /** `makeRoom` is told how many bytes the question will hold, before it takes any more. */
  constructor(
    { timeMs = Infinity, maxStates = Infinity, maxBytes = DEFAULT_MAX_BYTES }: Limits,
    private readonly makeRoom?: (bytes: number) => void,
  ) {
    this.limits = { timeMs, maxStates, maxBytes };
  }

  isSpent(): boolean {
    const { timeMs, maxStates } = this.limits;
    return this.states >= maxStates || performance.now() - this.startedAt >= timeMs;
  }

  /** Ends the search once it has met so many more positions. */
  allowOnly(states: number): void {
    this.limits = { ...this.limits, maxStates: this.states + states };
  }

  /** From 0 to 1, of whichever limit is nearest. */
  shareSpent(): number {
    const { timeMs, maxStates, maxBytes } = this.limits;
    const time = (performance.now() - this.startedAt) / timeMs;
    return Math.max(time, this.states / maxStates, this.bytesInUse / maxBytes);
  }

  /**
   * All that grows with a search comes from here, filled with zeros. What is given back is handed
   * out again, and never credited, so the cap holds however late the garbage collector runs.
   */
  take(words: number): Int32Array {
    const array = this.spare.get(words)?.pop()?.fill(0) ?? this.create(words);
    this.bytesInUse += array.byteLength;
    return array;
  }

  giveBack(array: Int32Array): void {
    this.bytesInUse -= array.byteLength;
    const alike = this.spare.get(array.length);
    if (alike) alike.push(array);
    else this.spare.set(array.length, [array]);
  }

  /** Call this when the question is answered, and all is given back. */
  end(): void {
    if (this.bytesHeld > MOST_BYTES_LEFT) return;
    leftOver = this.spare;
    this.spare = new Map();
    this.bytesHeld = 0;
  }

  /** Counts memory against the limit. Only a search that does not use `take` need call it. */
  reserve(bytes: number): void {
    const total = this.bytesHeld + bytes;
    if (total > this.limits.maxBytes) throw new OutOfMemory();
    this.makeRoom?.(total);
    this.bytesHeld = total;
  }

  private create(words: number): Int32Array {
    this.reserve(words * Int32Array.BYTES_PER_ELEMENT);
    try {
      return leftOver.get(words)?.pop()?.fill(0) ?? new Int32Array(words);
    } catch (error) {
      // A device refuses an allocation with a RangeError.
      throw error instanceof RangeError ? new OutOfMemory(undefined, { cause: error }) : error;
    }
  }
}

/** The memory of one search, which is all given back at once. */
export class Lease {
  private readonly arrays: Int32Array[] = [];

  constructor(readonly budget: Budget) {}

  allocate(words: number): Int32Array {
    const array = this.budget.take(words);
    this.arrays.push(array);
    return array;
  }

  end(): void {
    for (const array of this.arrays.splice(0)) this.budget.giveBack(array);
  }
}

const PAGE_BITS = 8;
const PAGE_RECORDS = 1 << PAGE_BITS;

/** Numbered records of one size. They grow a page at a time, so nothing is copied or left unused. */
export class Pages {
  size = 0;
  private readonly pages: Int32Array[] = [];

  constructor(
    private readonly recordWords: number,
    private readonly lease: Lease,
  ) {}

  /** Returns the number of a new record, whose words are the caller's to fill. */
  append(): number {
    if (this.size >> PAGE_BITS === this.pages.length) {
      this.pages.push(this.lease.allocate(PAGE_RECORDS * this.recordWords));
    }
    return this.size++;
  }

  pageOf(record: number): Int32Array {
    return this.pages[record >> PAGE_BITS];
  }

  offsetOf(record: number): number {
    return (record & (PAGE_RECORDS - 1)) * this.recordWords;
  }
}
