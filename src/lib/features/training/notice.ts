/** A puzzle's goal, and how it is going, as a notice. */

import * as t from '$catalogue';
import type { Goal } from '$lib/coach/plan';
import { movesOf, positionOf } from '$lib/engine/game';
import type { Position } from '$lib/engine/position';
import type { Lesson } from '$lib/features/guide/lessons';
import { stepAt } from '$lib/table/mode';
import type { Puzzle } from './puzzle.svelte';
import type { Finding } from './puzzle-judge.svelte';
import { hasTrap, type Idea, type Puzzle as Problem } from './puzzles/puzzle';
import { SET_SIZE, tallyOf } from './puzzles/rating';
import { cardSign } from '$lib/words/names';
import { describeAction, namesPlace } from '$lib/words/moves';
import { sentences } from '$lib/words/sentences';
import {
  cardsOfGoal,
  describeReason,
  explainReason,
  showMove,
  withRings,
} from '$lib/features/hints/words';
import { arrow, rings } from '$lib/board/shapes';
import type { Notice } from '$lib/ui/messages.svelte';

function describeGoal({ cells }: Position, goal: Goal): string {
  if (goal.code === 'home') return t.puzzle.goal.home({ card: cardSign(goal.card) });
  if (goal.code === 'empty') return t.puzzle.goal.empty({ pile: goal.pile });
  return goal.code === 'cell' ? t.puzzle.goal.cell({ cells: cells.length }) : t.puzzle.goal.win();
}

/** The idea in one sentence, and then what bears it out. */
function describeIdea({ start, trap }: Problem, { key, playsTrap, cost }: Idea): [string, string] {
  const card = cardSign(key.card);
  const bait = cardSign(trap.cards[0]);
  const { idea } = t.puzzle;
  const uncovers = key.uncovers !== null && idea.uncovers({ card, under: cardSign(key.uncovers) });
  const warning = sentences(
    idea.trap({ move: describeAction(start, trap, cardSign) }),
    cost && describeReason({ reason: cost })[0],
  );
  // A card that is held goes home in the end, so there the trap's move is no surprise.
  if (playsTrap && key.code !== 'hold') return [sentences(idea.order(), uncovers), warning];
  switch (key.code) {
    case 'park':
    case 'fill': {
      const { exit } = key;
      const host = exit?.code === 'onto' ? cardSign(exit.card) : '';
      return [
        idea[key.code]({ card, bait, cells: start.cells.length }),
        sentences(uncovers, exit && idea.exit({ code: exit.code, card, host })) || warning,
      ];
    }
    case 'twin':
      return [idea.twin({ card, bait, host: cardSign(key.host) }), warning];
    case 'hold':
      return [idea.hold({ card, host: cardSign(key.host) }), warning];
    case 'first':
      return [uncovers || '', warning];
  }
}

function rightNotice(puzzle: Puzzle, finding: Finding & { code: 'right' }): Notice {
  const { problem, isShowing, set } = puzzle;
  const { idea, ending, isBusy } = finding;
  const [gist = '', details] = idea && hasTrap(problem) ? describeIdea(problem, idea) : [];
  const namesPiles = hasTrap(problem) && namesPlace(problem.start, problem.trap);

  return {
    heading: sentences(
      isShowing ? t.puzzle.shown() : t.puzzle.right[ending](),
      set.length === SET_SIZE && t.puzzle.setDone(tallyOf(set)),
    ),
    text: gist,
    why: details ? { ...withRings(details), namesPiles } : undefined,
    answer: isShowing ? undefined : 'right',
    busy: isBusy,
  };
}

function wrongNotice({ game }: Puzzle, finding: Finding): Notice {
  const { cursor, isBusy } = finding;
  const before = game.positions[cursor - 1];
  const action = stepAt(game, cursor - 1);
  const isLast = cursor === game.cursor;
  const played = isLast ? [arrow(before, action, 'losing')] : [];
  const [gist, details] = describeReason(finding);
  const why = explainReason(finding);
  return {
    heading: isLast
      ? t.puzzle.wrong()
      : t.puzzle.wrongEarlier({ move: describeAction(before, action, cardSign) }),
    text: gist || (isBusy ? '' : t.puzzle.noReason()),
    answer: 'wrong',
    namesPiles: !isLast && namesPlace(before, action),
    busy: isBusy,
    shapes: withRings(gist, played).shapes,
    why: why && details ? { text: details, shapes: [...why.shapes, ...played] } : undefined,
  };
}

/** What follows the goal while there is no result. */
function describeState({ game, finding, marked, origin }: Puzzle): string {
  if (marked) return '';
  if (finding) return finding.code === 'open' ? t.puzzle.open() : t.puzzle.unknown();
  if (game.cursor > 0 || !('focus' in origin)) return '';

  if (origin.kind === 'mistake') return t.puzzle.own();
  const { focus } = origin;
  return focus && focus !== 'mistakes' ? t.puzzle.question[focus]() : t.puzzle.careful();
}

function usualNotice(puzzle: Puzzle): Notice {
  const { finding, game, problem, marked } = puzzle;
  if (finding?.code === 'right') return rightNotice(puzzle, finding);
  if (finding?.code === 'wrong') return wrongNotice(puzzle, finding);
  const position = positionOf(game);
  return {
    heading: describeGoal(position, problem.goal),
    text: describeState(puzzle),
    ...showMove(position, marked, rings(cardsOfGoal(position, problem.goal))),
  };
}

/** Puts a lesson's task, and its comment on the result, into a puzzle's `usual` notice. */
export function lessonNotice({ id, right }: Lesson, puzzle: Puzzle, usual: Notice): Notice {
  const { game, finding, marked } = puzzle;
  if (game.cursor === 0 && !marked) return { ...usual, text: t.lessons[id].task() };
  // The comment is true only of the lesson's own line, played to its end, which may be past the goal.
  const moves = movesOf(game);
  const isOwnLine = right.every((move, index) => move === moves[index]);
  return finding?.code === 'right' && isOwnLine ? { ...usual, text: t.lessons[id].right() } : usual;
}

export function puzzleNotice(puzzle: Puzzle): Notice {
  const usual = usualNotice(puzzle);
  return puzzle.setting.reword?.(usual, puzzle) ?? usual;
}
