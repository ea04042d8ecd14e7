/** The player's own losing moves, which come back as puzzles. */

import { SvelteMap } from 'svelte/reactivity';
import { formatLine, type Line } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import type { Services } from '$lib/features/services';
import { formatBoard } from '$lib/formats/board-format';
import { gameOf, type Save } from '$lib/storage/save';
import { lineOf, type Mistake, type Training } from '$lib/storage/training';
import type { Tools } from '$lib/table/solver-tasks.svelte';
import type { Progress } from './progress.svelte';
import { isShort, makePuzzle } from './puzzles/make';
import { scheduleOf, type Pending } from './puzzles/next';
import type { Puzzle as Problem } from './puzzles/puzzle';

/** A player who feels their way by Undo makes many losing moves, and most are one lesson. */
export const MOST_FROM_A_DEAL = 3;

/** For each position. A mistake that takes longer to set up gives way to a puzzle of the book. */
const SET_UP_MS = 1500;

/** A mistake with the name that its attempts have for it, and its number in an address. */
export type Offered = Mistake & { readonly id: string; readonly number: number };

const nameOf = ({ variant, board }: Pick<Mistake, 'variant' | 'board'>): string => variant + board;

type Needs = Pick<Services, 'store' | 'clock' | 'tasks'> & {
  readonly progress: Progress<Training>;
};

export class Mistakes {
  readonly #needs: Needs;
  /** The mistakes that have been set up since the app started. Null for one that made no puzzle. */
  readonly #problems = new SvelteMap<string, Problem | null>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Keeps the steps that have been proved to lose a game. To be told of one again changes nothing. */
  async keep(
    { variant, board: start }: Save,
    moves: readonly { line: Line; cursor: number }[],
  ): Promise<void> {
    const { progress, clock } = this.#needs;
    await progress.refresh();
    const at = clock.now();
    const known = progress.current.mistakes.filter((one) => one.variant === variant);
    const mistakes: Mistake[] = [];
    for (const { line, cursor } of moves) {
      const board = formatBoard(line.positions[cursor]);
      const others = [...known, ...mistakes];
      const isFull = others.filter((one) => one.start === start).length >= MOST_FROM_A_DEAL;
      if (isFull || others.some((one) => one.board === board)) continue;
      mistakes.push({ variant, board, step: formatLine([line.steps[cursor]]), start, at });
    }
    if (mistakes.length > 0) progress.record({ mistakes });
  }

  /** The mistake is never offered again, on any device. */
  drop({ key }: Variant, id: string): void {
    const { progress, clock } = this.#needs;
    progress.record({ dropped: [{ variant: key, board: id, at: clock.now() }] });
  }

  /** A variant's mistakes, but for the dropped, and those that would tell of the game in progress. */
  toOffer({ key }: Variant): Offered[] {
    const { progress, store } = this.#needs;
    const save = store.saved.current(key);
    const seen = new Set(save && !save.win ? gameOf(save).positions.map(formatBoard) : []);
    const dropped = new Set(progress.current.dropped.map(nameOf));
    return progress.current.mistakes
      .filter(({ variant }) => variant === key)
      .map((mistake, index) => ({ ...mistake, id: mistake.board, number: index + 1 }))
      .filter(({ start, board }) => !seen.has(start) && !seen.has(board))
      .filter((one) => !dropped.has(nameOf(one)) && this.#problems.get(nameOf(one)) !== null);
  }

  /** The mistakes to try now, the longest waiting first. */
  due(variant: Variant): Offered[] {
    const now = this.#needs.clock.now();
    return this.#schedule(variant).flatMap(({ mistake, dueAt }) => (dueAt <= now ? mistake : []));
  }

  /** A mistake counts as due only once it has been set up, so each that is counted can be opened. */
  count(variant: Variant): { readonly due: number; readonly waiting: number } {
    const due = this.due(variant);
    const ready = due.filter((mistake) => this.#problems.has(nameOf(mistake)));
    return { due: ready.length, waiting: this.#schedule(variant).length - due.length };
  }

  /** Sets up those that are due, in the background. It gives a function that stops this. */
  setUpDue(variant: Variant): () => void {
    const { tasks } = this.#needs;
    tasks.set('mistakes', {
      timeMs: SET_UP_MS,
      run: async (tools) => {
        for (const mistake of this.due(variant)) await this.#make(variant, mistake, tools);
      },
    });
    return () => tasks.set('mistakes');
  }

  /** Null unless the solver proves again that the step lost a win, and finds a goal that is near. */
  setUp(variant: Variant, mistake: Offered): Promise<Problem | null> {
    return new Promise((resolve) => {
      this.#needs.tasks.set('set-up', {
        timeMs: SET_UP_MS,
        run: async (tools) => resolve(await this.#make(variant, mistake, tools)),
        onFailed: () => resolve(null),
      });
    });
  }

  #schedule(variant: Variant): Pending<Offered>[] {
    const { attempts } = this.#needs.progress.current;
    const own = attempts.filter((attempt) => attempt.variant === variant.key);
    return scheduleOf(this.toOffer(variant), own);
  }

  async #make(variant: Variant, mistake: Offered, tools: Tools): Promise<Problem | null> {
    const known = this.#problems.get(nameOf(mistake));
    if (known !== undefined) return known;
    const prover = tools.proverFor(variant);
    const line = lineOf(mistake);
    const problem = line && (await makePuzzle(prover, line.positions[0], line.steps[0]));
    const isTooLong = problem !== null && !isShort(problem);
    if (isTooLong) this.drop(variant, mistake.id);
    else this.#problems.set(nameOf(mistake), problem);
    return isTooLong ? null : problem;
  }
}
