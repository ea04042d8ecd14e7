/** Chooses puzzles, puts them on the table, and records how each one went. */

import { base } from '$app/paths';
import * as t from '$catalogue';
import { CLOCK_SLACK_MS } from '$lib/clock';
import { variantOf, type GameId, type Variant } from '$lib/engine/games';
import { positionIn } from '$lib/features/guide/layout';
import type { Services } from '$lib/features/services';
import { playPath, trainPath } from '$lib/formats/address';
import { NO_TRAINING, TRAINING, type Training } from '$lib/storage/training';
import { once } from '$lib/ui/lazy';
import { formatList } from '$lib/words/format';
import { variantName } from '$lib/words/names';
import { quote } from '$lib/words/sentences';
import { Mistakes, type Offered } from './mistakes';
import { lessonNotice } from './notice';
import { Progress } from './progress.svelte';
import { Puzzle, type Origin, type PuzzleNeeds } from './puzzle.svelte';
import { dailyPuzzle, listPuzzles, puzzleAt, type PuzzleBook } from './puzzles/book';
import { puzzleOf } from './puzzles/make';
import { chooseNext, type Choice, type Focus } from './puzzles/next';
import { THEMES, type Puzzle as Problem } from './puzzles/puzzle';
import { openSet, ratingHistory } from './puzzles/rating';

const FOCUSES = [...THEMES, 'mistakes'] as const;

function isNextShown(origin: Origin | undefined, focus: Focus): boolean {
  if (!origin || !('focus' in origin)) return false;
  return origin.focus === focus && !(origin.kind === 'puzzle' && origin.isNamed);
}

interface Needs extends PuzzleNeeds, Pick<Services, 'games' | 'store' | 'sheets' | 'messages'> {
  readonly puzzles: (variant: Variant) => Promise<PuzzleBook>;
}

/** A number of the book, or the id of a mistake. */
type PuzzleId = number | string;

type Trained = Extract<Origin, { kind: 'puzzle' | 'mistake' }>;

type Asked = Omit<Extract<Origin, { kind: 'puzzle' }>, 'kind' | 'difficulty' | 'theme'>;

const idOf = (origin: Trained): PuzzleId => (origin.kind === 'mistake' ? origin.id : origin.number);

export class Trainer {
  readonly progress: Progress<Training>;
  readonly mistakes: Mistakes;
  readonly #needs: Needs;
  readonly #books = new Map<Variant, () => Promise<PuzzleBook>>();
  /** The puzzles that have been passed over since the app started. */
  readonly #skipped = new Map<Variant, PuzzleId[]>();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.progress = new Progress(needs.store, TRAINING, NO_TRAINING);
    this.mistakes = new Mistakes({ ...needs, progress: this.progress });
  }

  /** The puzzle on the table, if it is of that variant. */
  shown(variant: Variant): Puzzle | null {
    const { mode } = this.#needs.table;
    return mode instanceof Puzzle && mode.game.variant === variant ? mode : null;
  }

  bookOf(variant: Variant): Promise<PuzzleBook> {
    const load = this.#books.get(variant) ?? once(() => this.#needs.puzzles(variant));
    this.#books.set(variant, load);
    return load();
  }

  /** Reads what is stored, and gives the book. The games say which mistakes must wait. */
  async read(variant: Variant): Promise<PuzzleBook> {
    const { store } = this.#needs;
    const refreshing = store.refresh();
    const waits = [this.progress.refresh(), store.saving && refreshing];
    const [book] = await Promise.all([this.bookOf(variant), ...waits]);
    return book;
  }

  /** Opens what an address asks of training, or else returns what is wrong with the address. */
  async openLink(variant: Variant, query: URLSearchParams): Promise<string | undefined> {
    const [text, theme, mistake] = ['puzzle', 'theme', 'mistake'].map((name) => query.get(name));
    const focus: Focus = FOCUSES.find((known) => known === theme?.toLowerCase()) ?? null;
    // The puzzle may be on the table already, as it is when Back returns from a page of rules.
    const shown = this.shown(variant);
    if (text !== null) {
      const count = (await this.bookOf(variant)).rows.length;
      const number = Number(/^#?(\d+)$/.exec(text.trim())?.[1]);
      const isInBook = number >= 1 && number <= count;
      if (!isInBook)
        return t.puzzle.noSuch({ text: quote(text), game: variantName(variant), count });
      if (shown?.bookNumber !== number) await this.open(variant, number, focus);
      return;
    }

    if (theme !== null && !focus)
      return t.puzzle.noTheme({ text: quote(theme), themes: formatList(FOCUSES) });
    if (mistake !== null) {
      const isShown = shown?.origin.kind === 'mistake' && shown.origin.number === Number(mistake);
      if (!isShown) await this.openMistake(variant, Number(mistake), focus);
    } else if (!isNextShown(shown?.origin, focus)) await this.openNext(variant, focus);
    if (focus === 'mistakes' && this.shown(variant)?.origin.kind !== 'mistake') {
      const { due, waiting } = this.mistakes.count(variant);
      this.#needs.messages.remark = t.training.due({ due: 0, waiting: due + waiting });
    }
  }

  /** The book must have that number. */
  open(variant: Variant, number: number, focus: Focus = null): Promise<void> {
    return this.#needs.table.visit(async () =>
      this.#fromBook(await this.read(variant), { number, isNamed: true, focus }),
    );
  }

  /** Opens a day's puzzle, unless that is on the table already. */
  async openDaily(variant: Variant, daily: string): Promise<void> {
    const origin = this.shown(variant)?.origin;
    if (origin?.kind === 'puzzle' && origin.daily === daily) return;
    return this.#needs.table.visit(async () => {
      const book = await this.read(variant);
      const number = dailyPuzzle(book, daily);
      return this.#fromBook(book, { number, isNamed: true, focus: null, daily });
    });
  }

  /** Opens the player's own mistake of that number, or if that is not on offer, the next puzzle. */
  openMistake(variant: Variant, number: number, focus: Focus): Promise<void> {
    return this.#needs.table.visit(async () => {
      const book = await this.read(variant);
      const mistake = this.mistakes.toOffer(variant).find((one) => one.number === number);
      return (
        (mistake && (await this.#fromMistake(book, mistake, focus))) ?? this.#next(book, focus)
      );
    });
  }

  /** Opens a lesson of a game's rules page, and says whether the game has one of that number. */
  async openLesson(id: GameId, number: number): Promise<boolean> {
    const { LESSONS } = await import('$lib/features/guide/lessons');
    const lesson = LESSONS[id][number - 1];
    if (!lesson) return false;
    const variant = variantOf(id);
    const problem = puzzleOf(variant, positionIn(variant, lesson), [lesson.wrong[0]], lesson.right);
    const puzzle = new Puzzle(this.#needs, problem, {
      origin: { kind: 'lesson', number },
      path: () => playPath(variant, { lesson: number }),
      next: () => (LESSONS[id][number] ? this.openLesson(id, number + 1) : this.goToNext(variant)),
      reword: (usual, shown) => lessonNotice(lesson, shown, usual),
    });
    await this.#needs.table.visit(async () => puzzle);
    return true;
  }

  /** Training gets an entry in the browser's history, so that Back returns to the game. */
  async goToNext(variant: Variant, focus: Focus = null): Promise<void> {
    const { table, sheets } = this.#needs;
    if (!(table.mode instanceof Puzzle)) return sheets.goTo(base + this.#nextPath(variant, focus));
    sheets.close();
    return this.openNext(variant, focus);
  }

  /** As `goToNext`, for a day's puzzle. */
  async goToDaily(variant: Variant, daily: string): Promise<void> {
    const { table, sheets } = this.#needs;
    if (!(table.mode instanceof Puzzle)) return sheets.goTo(base + trainPath(variant, { daily }));
    sheets.close();
    return this.openDaily(variant, daily);
  }

  openNext(variant: Variant, focus: Focus = null): Promise<void> {
    return this.#needs.table.visit(async () => this.#next(await this.read(variant), focus));
  }

  /** A puzzle that is on the table, with no attempt yet, is passed over. */
  async #next(book: PuzzleBook, focus: Focus): Promise<Puzzle> {
    const { variant } = book;
    const skipped = this.#skipped.get(variant) ?? [];
    this.#skipped.set(variant, skipped);
    const shown = this.shown(variant);
    if (shown && !shown.first && 'focus' in shown.origin) skipped.push(idOf(shown.origin));
    for (let due = this.mistakes.due(variant); ;) {
      const choice = this.#choose(book, focus, due, skipped);
      if ('number' in choice) {
        const theme = focus === 'mistakes' ? null : focus;
        return this.#fromBook(book, { number: choice.number, isNamed: false, focus: theme });
      }
      const puzzle = await this.#fromMistake(book, choice.mistake, focus);
      if (puzzle) return puzzle;
      due = due.filter((mistake) => mistake !== choice.mistake);
    }
  }

  #choose(book: PuzzleBook, focus: Focus, due: Offered[], skipped: PuzzleId[]): Choice<Offered> {
    const { settings, clock } = this.#needs;
    return chooseNext({
      variant: book.variant.key,
      listings: listPuzzles(book),
      attempts: this.progress.current.attempts,
      now: clock.now(),
      level: settings.current.puzzleLevel,
      due,
      focus,
      skipped,
    });
  }

  #nextPath(variant: Variant, focus: Focus, mistake?: number): string {
    const fixesCells = variant !== this.#needs.games.preferredVariant(variant.id);
    return trainPath(variant, { fixesCells, mistake, theme: focus ?? undefined });
  }

  /** The address names the puzzle as soon as a reload would otherwise choose another. */
  #pathOf(book: PuzzleBook, origin: Trained): string {
    const { variant } = book;
    const { kind, number, focus } = origin;
    if (kind === 'puzzle' && origin.daily) return trainPath(variant, { daily: origin.daily });
    const choice = this.#choose(book, focus, this.mistakes.due(variant), []);
    const isNext = idOf(origin) === ('number' in choice ? choice.number : choice.mistake.id);
    if (kind === 'mistake') return this.#nextPath(variant, focus, isNext ? undefined : number);
    if (isNext && !origin.isNamed) return this.#nextPath(variant, focus);
    return trainPath(variant, { puzzle: number, theme: focus ?? undefined });
  }

  /** A mistake that is opened again before it is due has a known answer, so it is not recorded. */
  async #fromMistake(book: PuzzleBook, mistake: Offered, focus: Focus): Promise<Puzzle | null> {
    const { variant } = book;
    // The solver rests while the app is out of sight.
    if (this.#needs.table.view === 'hidden') return null;
    const problem = await this.mistakes.setUp(variant, mistake);
    if (!problem) return null;
    const origin = { kind: 'mistake', id: mistake.id, number: mistake.number, focus } as const;
    const isDue = this.mistakes.due(variant).some(({ id }) => id === origin.id);
    return this.#puzzleOf(book, problem, origin, isDue);
  }

  #fromBook(book: PuzzleBook, asked: Asked): Puzzle {
    const problem = puzzleAt(book, asked.number);
    if (!problem) throw new RangeError(`The book has no puzzle ${asked.number}`);
    const { difficulty, theme } = problem;
    return this.#puzzleOf(book, problem, { ...asked, kind: 'puzzle', difficulty, theme }, true);
  }

  #puzzleOf(book: PuzzleBook, problem: Problem, origin: Trained, isRecorded: boolean): Puzzle {
    const history = origin.kind === 'puzzle' ? ratingHistory(this.progress.current.attempts) : [];
    return new Puzzle(this.#needs, problem, {
      origin,
      path: () => this.#pathOf(book, origin),
      next: () => this.goToNext(book.variant, origin.focus),
      record: isRecorded ? (solved) => this.#record(problem, origin, solved) : undefined,
      earlier: openSet(history, this.#needs.clock.now()),
    });
  }

  /** Records a try, and gives the change of rating if it is rated. */
  #record({ variant, theme }: Problem, origin: Trained, solved: boolean): number | null {
    const { progress } = this;
    const { attempts } = progress.current;
    const [now, puzzle] = [this.#needs.clock.now(), idOf(origin)];
    // Attempts keep their order, but one that is dated in the future dates no other.
    const last = attempts.findLast(({ at }) => at < now + CLOCK_SLACK_MS)?.at ?? 0;
    const at = Math.max(now, last + 1);
    // A second try is not rated, even if its date comes before the first's.
    const isBackdated = attempts.some(
      (other) => other.at >= at && other.puzzle === puzzle && other.variant === variant.key,
    );
    const difficulty = origin.kind === 'puzzle' && !isBackdated ? origin.difficulty : null;
    progress.record({
      attempts: [{ variant: variant.key, puzzle, at, solved, theme, difficulty }],
    });
    const points = ratingHistory(progress.current.attempts);
    return points.findLast(({ attempt }) => attempt.at === at)?.change ?? null;
  }
}
