/** Puts the steps of the course on the table, with their words, and keeps which are solved. */

import { base } from '$app/paths';
import * as t from '$catalogue';
import { readStep, type Action } from '$lib/engine/action';
import { positionOf, startGame } from '$lib/engine/game';
import { positionKey } from '$lib/engine/position';
import { cardsIn } from '$lib/features/guide/layout';
import { showMove } from '$lib/features/hints/words';
import type { Services } from '$lib/features/services';
import { Progress } from '$lib/features/training/progress.svelte';
import { Puzzle, type PuzzleNeeds } from '$lib/features/training/puzzle.svelte';
import { stepsAlong } from '$lib/features/training/puzzles/way';
import { COURSE, NOTHING_SOLVED, type CourseProgress } from '$lib/storage/course';
import { branch } from '$lib/table/variation';
import type { Notice } from '$lib/ui/messages.svelte';
import { cardSign } from '$lib/words/names';
import { quote } from '$lib/words/sentences';
import { STAGES, exerciseOf, type Step } from './stages';
import { learnPath, type Place } from './ways-in';

/** The move that an arrow shows. There is none once the player has left the step's own line. */
function shownMove({ arrows }: Step, { problem, game }: Puzzle, autoplay: boolean): Action | null {
  if (!arrows) return null;
  const way = branch(startGame(problem.variant, problem.start), stepsAlong(problem, autoplay));
  const position = positionOf(game);
  const made = way.positions.map(positionKey).indexOf(positionKey(position));
  const next = way.steps[made];
  return next && (arrows === 'all' || made === 0) ? readStep(position, next) : null;
}

/** Puts the step's own sentences in the place of a puzzle's `usual` ones. */
function stepNotice(step: Step, puzzle: Puzzle, usual: Notice, autoplay: boolean): Notice {
  const { finding, marked, game } = puzzle;
  const [card, other] = cardsIn(step.cards).map(cardSign);
  const [goal] = cardsIn(step.goal).map(cardSign);
  const names = { card, other, goal, pile: step.goal };
  if (finding?.code === 'wrong' || puzzle.isShowing) return usual;
  if (finding?.code === 'right') return { ...usual, text: t.course.after[step.after](names) };

  const task = t.course.before[step.before](names);
  if (finding?.code === 'unknown') return { ...usual, heading: task };
  // A hint has its own arrow.
  const move = marked ? null : shownMove(step, puzzle, autoplay);
  const shown = move && showMove(positionOf(game), move, usual.shapes);
  return { ...usual, ...shown, heading: undefined, text: task };
}

type Needs = PuzzleNeeds & Pick<Services, 'store' | 'sheets'>;

const PLACES: readonly Place[] = STAGES.flatMap(({ steps }, stage) =>
  steps.map((_, step) => ({ stage: stage + 1, step: step + 1 })),
);

const nameOf = ({ stage, step }: Place): string => `${stage}.${step}`;

export class Course {
  readonly progress: Progress<CourseProgress>;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.progress = new Progress(needs.store, COURSE, NOTHING_SOLVED);
  }

  /** The first step that is not solved, after the furthest one that is, or else before it. */
  get next(): Place | undefined {
    const furthest = PLACES.findLastIndex((place) => this.#isSolved(place));
    return PLACES[furthest + 1] ?? PLACES.find((place) => !this.#isSolved(place));
  }

  /** For each step of a stage, whether it is solved. */
  solvedIn(stage: number): boolean[] {
    return PLACES.filter((place) => place.stage === stage).map((place) => this.#isSolved(place));
  }

  /** Where a stage opens: at its first step that is not solved, or else at its start. */
  entryOf(stage: number): Place {
    return { stage, step: this.solvedIn(stage).indexOf(false) + 1 || 1 };
  }

  /** Takes up what is stored. It does not wait for a database that is known to be failing. */
  async refresh(): Promise<void> {
    const refreshing = this.progress.refresh();
    if (this.#needs.store.saving) await refreshing;
  }

  /** Opens the step that an address names, or else returns what is wrong with the address. */
  async openLink(query: URLSearchParams): Promise<string | void> {
    const [stageText, stepText] = [query.get('stage') ?? '', query.get('step')];
    const stage = PLACES.find((place) => String(place.stage) === stageText)?.stage;
    if (!stage) return t.course.noStage({ text: quote(stageText), count: STAGES.length });
    await this.refresh();
    const step = stepText ?? this.entryOf(stage).step;
    const place = PLACES.find((one) => nameOf(one) === `${stage}.${step}`);
    const { mode } = this.#needs.table;
    const isFromPuzzle = mode instanceof Puzzle && mode.origin.kind === 'puzzle';
    if (place) return this.open(place, isFromPuzzle ? mode.path : undefined);
    return t.course.noStep({ text: quote(`${step}`), count: this.solvedIn(stage).length });
  }

  /** `wayBack` is the address of the puzzle from which the player came to the stage. */
  open(place: Place, wayBack?: string): Promise<void> {
    const { table, settings, sheets } = this.#needs;
    const { steps, game } = STAGES[place.stage - 1];
    const step = steps[place.step - 1];
    const following = PLACES[PLACES.map(nameOf).indexOf(nameOf(place)) + 1];
    // A player who has found the course is not offered it again.
    if (!settings.current.tutorialSeen) settings.update({ tutorialSeen: true });

    const puzzle = new Puzzle(this.#needs, exerciseOf(step, game), {
      origin: {
        kind: 'course',
        number: place.stage,
        step: place.step,
        solved: () => this.solvedIn(place.stage),
      },
      reword: (usual, shown) => ({
        ...stepNotice(step, shown, usual, settings.current.autoplay),
        // A whole deal needs the room for its cards.
        isLarge: place.stage < STAGES.length,
        buttons: wayBack ? [[t.course.toPuzzle(), () => sheets.goTo(base + wayBack)]] : undefined,
      }),
      // A stage ends at the list, which shows it done and offers the next.
      next: () =>
        following?.stage === place.stage
          ? this.open(following, wayBack)
          : sheets.goTo(base + learnPath()),
      path: () => learnPath(place),
      onSolved: () => this.progress.record({ solved: [nameOf(place)] }),
    });
    return table.visit(async () => puzzle);
  }

  #isSolved(place: Place): boolean {
    return this.progress.current.solved.includes(nameOf(place));
  }
}
