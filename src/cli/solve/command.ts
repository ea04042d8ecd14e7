import { dealOf } from '../../lib/engine/deals';
import { GAME_IDS } from '../../lib/engine/games';
import { BadInput } from '../bad-input';
import { STANDARD_INPUT, readBoardFile } from '../files';
import { DEFAULT_MEGABYTES, DEFAULT_TIME_MS, parseSolveOptions } from './options';
import type { Command, CommandOptions, DealRange } from './options';
import { jsonLine, readableLines, summaryLine } from './output';
import { Progress } from './progress';
import { answer, type Answer, type Puzzle } from './puzzle';

const USAGE = `Solve says whether games can be won, and how.
Analyse says it of every legal move as well.

  open-castle solve --game <id> (--deal N | --deals A-B | --board FILE...) [options]
  open-castle analyse with the same options

  --game <id>        ${GAME_IDS.join(', ')}
  --cells 2          Stronghold with two cells
  --deal N           one deal, by its number in Microsoft FreeCell, FreeCell Pro or PySolFC
  --deals A-B        every deal from A to B
  --board FILE...    boards in Freecell Solver's format; - is standard input
  --time-limit MS    for each deal or board; ${DEFAULT_TIME_MS} by default
  --memory-limit MB  for each thread; ${DEFAULT_MEGABYTES} by default, and the app has 128
  --shorten          the short line that hints use, and not the first one found
  --shortest         the shortest line found within the limits, and whether none is shorter
  --jobs N           solve on N threads, and still print in order
  --json             one JSON object a line

The verdict is winnable, unwinnable or unknown. A move names its source, then its
target: piles 1-8, cells a-d, and h for the foundation.
The exit status is 0 for every verdict, and 2 for bad input.`;

/** Answers that come faster than this are written together, as a write can cost more than a deal. */
const PRINT_EVERY_MS = 20;

interface Batch {
  readonly puzzles: Iterable<Puzzle>;
  readonly count: number;
}

function* dealsIn({ first, last }: DealRange): Generator<Puzzle> {
  for (let deal = first; deal <= last; deal++) yield { deal: dealOf(deal) };
}

/** Every board is read before any is solved, so that bad input prints no answer. */
async function gather({ variant, input }: CommandOptions): Promise<Batch> {
  if ('first' in input)
    return { puzzles: dealsIn(input), count: Number(input.last - input.first) + 1 };
  if (input.indexOf(STANDARD_INPUT) !== input.lastIndexOf(STANDARD_INPUT)) {
    throw new BadInput('Standard input holds one board, so give - only once.');
  }
  const puzzles: Puzzle[] = [];
  for (const file of input) puzzles.push({ file, position: await readBoardFile(variant, file) });
  return { puzzles, count: puzzles.length };
}

async function* answersTo(
  { puzzles }: Batch,
  options: CommandOptions,
  onPause: () => void,
): AsyncGenerator<Answer> {
  if (options.jobs > 1) yield* (await import('./pool')).answerInThreads(puzzles, options);
  else for (const puzzle of puzzles) yield answer(puzzle, options, onPause);
}

/** Waits for a slow reader. Resolves to the error, if the line could not be written. */
function print(line: string): Promise<NodeJS.ErrnoException | null | undefined> {
  return new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));
}

async function report(batch: Batch, options: CommandOptions): Promise<number> {
  const format = options.json ? jsonLine : readableLines;
  const progress = new Progress(batch.count);
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  let done = 0;
  let lines: string[] = [];
  let printedAt = -Infinity;
  let printing: ReturnType<typeof print> | undefined;

  function printLines(): void {
    progress.erase();
    printing = print(lines.join('\n'));
    lines = [];
    printedAt = performance.now();
    if (done < batch.count) progress.draw(done);
  }

  // A search calls this too, so that no answer waits for a slow deal after it.
  function printIfDue(): void {
    if (lines.length > 0 && performance.now() - printedAt >= PRINT_EVERY_MS) printLines();
  }

  for await (const answer of answersTo(batch, options, printIfDue)) {
    tally[answer.verdict]++;
    lines.push(format(options, answer));
    if (++done === batch.count || options.jobs > 1) printLines();
    else printIfDue();
    const error = await printing;
    if (error?.code === 'EPIPE') return 0; // The reader has all that it wants.
    if (error) {
      console.error(`open-castle: The answers cannot be written (${error.code}).`);
      return 1;
    }
  }
  if (!options.json && batch.count > 1) await print(summaryLine(tally));
  return 0;
}

/** Resolves to the exit status. */
export async function runSolver(command: Command, args: string[]): Promise<number> {
  process.stdout.on('error', () => {}); // `print` hears of it too.
  if (args.includes('--help') || args.includes('-h')) {
    await print(USAGE);
    return 0;
  }
  const options = parseSolveOptions(args, command);
  return report(await gather(options), options);
}
