/** What a step of the course says, and the arrow that it draws. */

import * as t from '$catalogue';
import { readStep, type Action } from '$lib/engine/action';
import { positionOf, startGame } from '$lib/engine/game';
import { positionKey } from '$lib/engine/position';
import { cardsIn } from '$lib/features/guide/layout';
import { showMove } from '$lib/features/hints/words';
import type { Puzzle } from '$lib/features/training/puzzle.svelte';
import { stepsAlong } from '$lib/features/training/puzzles/way';
import { branch } from '$lib/table/variation';
import type { Notice } from '$lib/ui/messages.svelte';
import { cardSign } from '$lib/words/names';
import type { Step } from './stages';

/** The move that an arrow shows. There is none once the player has left the step's own line. */
function shownMove({ arrows }: Step, { problem, game }: Puzzle, autoplay: boolean): Action | null {
  if (!arrows) return null;
  const { variant, start, line, goal } = problem;
  const way = branch(startGame(variant, start), stepsAlong(variant, start, line, goal, autoplay));
  const position = positionOf(game);
  const made = way.positions.map(positionKey).indexOf(positionKey(position));
  const next = way.steps[made];
  return next && (arrows === 'all' || made === 0) ? readStep(position, next) : null;
}

/** Puts the step's own sentences in the place of a puzzle's `usual` ones. */
export function stepNotice(step: Step, puzzle: Puzzle, usual: Notice, autoplay: boolean): Notice {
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
