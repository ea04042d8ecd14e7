import { VARIANTS } from '$lib/engine/games';
import { positionIn } from '$lib/features/guide/layout';
import { LESSONS } from '$lib/features/guide/lessons';
import { puzzleOf } from '$lib/features/training/puzzles/make';
import { readPuzzleBook } from '../../../src/tools/puzzles/book-file';
import { SOLVER, proverOf } from '../../support/solver';

export const BOOKS = VARIANTS.map(readPuzzleBook);

export const LESSON_CASES = VARIANTS.filter(({ isSetting }) => !isSetting).flatMap((variant) =>
  LESSONS[variant.id].map((lesson) => {
    const puzzle = puzzleOf(variant, positionIn(variant, lesson), [lesson.wrong[0]], lesson.right);
    return { ...lesson, puzzle };
  }),
);

export function lessonPuzzle(id: string) {
  return LESSON_CASES.find((lesson) => lesson.id === id)!.puzzle;
}

/** A prover whose solver always runs out of time. */
export function undecidedProver(variant) {
  const unknown = { verdict: 'unknown', moves: [], outlook: {}, states: 0, limit: 'time' } as const;
  const giveUp = async () => ({ ...unknown, moves: [] });
  return proverOf(variant, {
    ...SOLVER,
    solve: giveUp,
    analyse: giveUp,
    findReach: async () => null,
  });
}
