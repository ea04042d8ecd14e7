import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { CommandOptions } from './options';
import type { Answer, Puzzle } from './puzzle';

/** vite.cli.config.ts builds thread.ts to this name. */
const THREAD = new URL(/* @vite-ignore */ './solve-thread.js', import.meta.url);

/** How far the other threads may run ahead of a hard puzzle, whose answer they wait behind. */
const LOOKAHEAD = 2000;

/** Hands each puzzle to the first thread that is free, and starts threads only as they are needed. */
class Pool {
  private readonly threads: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly waiting: ((thread: Worker) => void)[] = [];

  constructor(private readonly options: CommandOptions) {}

  async answer(puzzle: Puzzle): Promise<Answer> {
    const thread = this.idle.pop() ?? (await this.nextThread());
    thread.postMessage(puzzle);
    const [answer] = await once(thread, 'message');
    const next = this.waiting.shift();
    if (next) next(thread);
    else this.idle.push(thread);
    return answer;
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.terminate()));
  }

  private nextThread(): Worker | Promise<Worker> {
    if (this.threads.length === this.options.jobs) {
      return new Promise((resolve) => this.waiting.push(resolve));
    }
    const thread = new Worker(THREAD, { workerData: this.options });
    this.threads.push(thread);
    return thread;
  }
}

/** Solves the puzzles on several threads, and gives the answers in the puzzles' order. */
export async function* answerInThreads(
  puzzles: Iterable<Puzzle>,
  options: CommandOptions,
): AsyncGenerator<Answer> {
  const pool = new Pool(options);
  const answers: Promise<Answer>[] = [];
  try {
    for (const puzzle of puzzles) {
      if (answers.push(pool.answer(puzzle)) === LOOKAHEAD) yield await answers.shift()!;
    }
    for (const answer of answers) yield await answer;
  } finally {
    await pool.close();
  }
}
