// `npm run bench:puzzles [-- PUZZLES]`: measures a sample of each game's puzzles, and opening training.
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS } from '../../lib/engine/games';
import { listPuzzles, type PuzzleBook } from '../../lib/features/training/puzzles/book';
import { chooseNext, scheduleOf } from '../../lib/features/training/puzzles/next';
import type { BookPuzzle } from '../../lib/features/training/puzzles/puzzle';
import { distinctMoves } from '../../lib/features/training/puzzles/steps';
import { stepsAlong } from '../../lib/features/training/puzzles/way';
import { formatBoard } from '../../lib/formats/board-format';
import { analyse } from '../../lib/solver/analyse';
import { solve } from '../../lib/solver/solve';
import { NO_TRAINING, joinTraining, readTraining, type Training } from '../../lib/storage/training';
import { seededRandom } from '../book/random';
import { newProver } from '../direct-solver';
import { readPuzzleBook, sampleOf } from '../puzzles/book-file';
import { losingShares } from '../puzzles/select';
import { drive, follow } from '../puzzles/trainee';
import { cpuMs, wholeNumber } from '../script';
import {
  atMost,
  formatSpread,
  formatTable,
  mean,
  percent,
  percentile,
  printReport,
  rankCorrelation,
  type Section,
} from './report';

const RANDOM_GOES = 200;
const MOST_RANDOM_STEPS = 30;

function stepsToGoal(puzzle: BookPuzzle): number {
  return stepsAlong(puzzle, true).length;
}

/** The share of the distinct first moves that lose. */
function losingShare({ variant, start }: BookPuzzle): number {
  return losingShares(variant, start, analyse(variant, start).outlook)[1];
}

/** The share of the second series, if the book has one, that is rated from 900 to 2,100. */
function middlingShare(book: PuzzleBook): string {
  const second = listPuzzles(book).slice(1000);
  const middling = second.filter(({ difficulty }) => difficulty >= 900 && difficulty <= 2100);
  return second.length > 0 ? percent(middling.length / second.length) : '';
}

function measureContents(books: readonly PuzzleBook[], count: number): Section {
  const rows = books.map((book) => {
    const sample = sampleOf(book, count);
    const [losing, steps] = [losingShare, stepsToGoal].map((measure) => mean(sample.map(measure)));
    return [book.variant.key, percent(losing), steps.toFixed(1), middlingShare(book)];
  });
  const header = ['Game', 'First moves that lose', 'Moves to the goal', 'Second series, 900–2,100'];
  return { table: formatTable(header, rows), targets: [] };
}

/** Follows a hint's line, which the puzzle has not seen, until the judge accepts it. */
async function measureJudging(puzzles: readonly BookPuzzle[]): Promise<Section> {
  const lengths: number[] = [];
  for (const puzzle of puzzles) {
    const line = solve(puzzle.variant, puzzle.start, { shorten: true }).moves;
    const { judgement, moves } = await follow(newProver(puzzle.variant), puzzle, line, true);
    if (judgement.code === 'right') lengths.push(moves.length);
  }
  return {
    table: formatTable(['Moves until right: median / 95% / worst'], [[formatSpread(lengths)]]),
    targets: [atMost('Winning lines not accepted', puzzles.length - lengths.length, 0)],
  };
}

async function randomFailures(puzzle: BookPuzzle): Promise<number> {
  const prover = newProver(puzzle.variant);
  const random = seededRandom(puzzle.number);
  let failures = 0;
  for (let go = 0; go < RANDOM_GOES; go++) {
    const { judgement } = await drive(prover, puzzle, true, (position, made) => {
      const moves = made < MOST_RANDOM_STEPS ? distinctMoves(puzzle.variant, position) : [];
      return moves[Math.floor(random() * moves.length)];
    });
    if (judgement.code !== 'right') failures++;
  }
  return failures;
}

/** Holds the difficulties against measures that share nothing with the simulated player. */
async function measureDifficulty(puzzles: readonly BookPuzzle[]): Promise<Section> {
  const difficulties = puzzles.map(({ difficulty }) => difficulty);
  const failures: number[] = [];
  for (const puzzle of puzzles) failures.push(await randomFailures(puzzle));
  const rows = Object.entries({
    'How often random moves fail': failures,
    'Fewest moves to the goal': puzzles.map(stepsToGoal),
    'Solver effort': puzzles.map(({ variant, start }) => solve(variant, start).states),
  }).map(([name, values]) => [name, rankCorrelation(difficulties, values).toFixed(2)]);
  return { table: formatTable(['Measure', 'Rank correlation with difficulty'], rows), targets: [] };
}

const ATTEMPTS = [500, 5000, 50_000];
const ATTEMPTS_PER_MISTAKE = 10;
const RUNS = 5;
const MINUTE = 60_000;

/** Every mistake has been missed once. The book's variant must have a cell. */
function trainingOf(book: PuzzleBook, count: number): Training {
  const variant = book.variant.key;
  const listings = listPuzzles(book);
  const mistakes = Array.from({ length: count / ATTEMPTS_PER_MISTAKE }, (_, index) => {
    const board = formatBoard(dealPosition(book.variant, index + 1));
    return { variant, board, step: '1a', start: board, at: index };
  });
  const attempts = Array.from({ length: count }, (_, index) => {
    const { number, theme, difficulty } = listings[index % listings.length];
    const attempt = { variant, theme, at: index * MINUTE, solved: false };
    const mistake = mistakes.at(index);
    return mistake
      ? { ...attempt, puzzle: mistake.board, difficulty: null }
      : { ...attempt, puzzle: number, difficulty, solved: index % 3 > 0 };
  });
  return { ...NO_TRAINING, attempts, mistakes };
}

/** What opening training does: it checks the stored copy, joins it with the page's, and chooses. */
function openTraining(book: PuzzleBook, training: Training): void {
  const stored = readTraining(training);
  if (!stored.ok) throw new Error('The training that was made for the benchmark is damaged');
  const { attempts, mistakes } = joinTraining(training, stored.value);
  const own = mistakes.map(({ board, at }) => ({ id: board, at }));
  chooseNext({
    variant: book.variant.key,
    listings: listPuzzles(book),
    due: scheduleOf(own, attempts).map(({ mistake }) => mistake),
    attempts,
    now: attempts.length * MINUTE,
    level: 'normal',
    focus: 'park',
    skipped: [],
  });
}

function measureOpening(book: PuzzleBook): Section {
  const times = ATTEMPTS.map((count) => {
    const training = trainingOf(book, count);
    const runs = Array.from({ length: RUNS }, () => {
      const startedAt = cpuMs();
      openTraining(book, training);
      return cpuMs() - startedAt;
    });
    return percentile(runs, 0.5);
  });
  const rows = times.map((ms, at) => [ATTEMPTS[at], ms.toFixed(1)]);
  return {
    table: formatTable(['Attempts', 'Ms to open training'], rows),
    // Linear growth gives 10, and quadratic growth 100.
    targets: [atMost('Growth at ten times the attempts', times[2] / times[1], 20)],
  };
}

const count = wholeNumber('The number of puzzles', process.argv[2] ?? '50');
const books = VARIANTS.map(readPuzzleBook);
const sample = books.flatMap((book) => sampleOf(book, count));

await printReport('The puzzles', [
  () => measureContents(books, count),
  () => measureJudging(sample),
  () => measureDifficulty(sample),
  () => measureOpening(books[0]),
]);
