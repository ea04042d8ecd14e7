import { describe, expect, test } from 'vitest';
import { isReached } from '$lib/coach/plan';
import { safeMoves } from '$lib/engine/autoplay';
import { legalMoves } from '$lib/engine/moves';
import { applyMove, applyMoves, positionKey } from '$lib/engine/position';
import { analyse } from '$lib/solver/analyse';
import { solve } from '$lib/solver/solve';
import { judge } from '$lib/features/training/puzzles/judge';
import { fairGoals, progressOf } from '$lib/features/training/puzzles/steps';
import { showWay } from '$lib/features/training/puzzles/way';
import { sampleOf } from '../../../src/tools/puzzles/book-file';
import { drive, follow } from '../../../src/tools/puzzles/trainee';
import { seededRandom } from '../../../src/tools/book/random';
import { SOLVER, proverOf } from '../../support/solver';
import { BOOKS, lessonPuzzle, undecidedProver } from './support';

const PUZZLES = BOOKS.flatMap((book) => sampleOf(book, 3));
const AT_GOAL = { code: 'right', ending: 'goal' };

/** By the engine's rules alone: whether the opposite move is legal after it. */
function canBeTakenBack(variant, position, move) {
  return legalMoves(variant, applyMove(position, move)).includes(move[1] + move[0]);
}

describe.each(PUZZLES)('$variant.key puzzle $number', (puzzle) => {
  const { variant, start, goal, trap } = puzzle;
  const prover = proverOf(variant);

  test('its trap is wrong at once', async () => {
    const { judgement } = await follow(prover, puzzle, [`${trap.from}${trap.to}`], true);
    expect(judgement).toEqual({ code: 'wrong' });
  });

  test.each([true, false])('with autoplay %s, what is shown is right at the goal', async (auto) => {
    const steps = await showWay(undecidedProver(variant), puzzle, start, auto);
    const { judgement, moves } = await follow(prover, puzzle, steps.flat(), auto);
    expect([judgement, moves.length]).toEqual([AT_GOAL, steps.length]);
  });

  test.each([true, false])("with autoplay %s, the solver's own win is soon right", async (auto) => {
    const { judgement, moves } = await follow(prover, puzzle, solve(variant, start).moves, auto);
    expect(judgement.code).toBe('right');
    expect(moves.length).toBeLessThanOrEqual(15);
  });

  test('shuffling makes no progress, frees no safe card, and solves nothing', async () => {
    const random = seededRandom(puzzle.number);
    const goals = fairGoals(variant, start);
    const { judgement } = await drive(prover, puzzle, true, (position, made) => {
      expect(progressOf(variant, position)).toBe(progressOf(variant, start));
      expect(goals.filter((one) => isReached(one, position))).toEqual([]);
      expect(safeMoves(variant, position)).toEqual([]);
      const moves = legalMoves(variant, position).filter((move) =>
        canBeTakenBack(variant, position, move),
      );
      return made < 8 ? moves[Math.floor(random() * moves.length)] : undefined;
    });
    expect(judgement).toEqual({ code: 'open' });
  });

  test('the way is shown from a position off its line too', async () => {
    const { outlook } = analyse(variant, start);
    const move = Object.keys(outlook).findLast((one) => outlook[one] === 'winnable');
    const from = applyMove(start, move);
    const steps = await showWay(prover, puzzle, from, true);
    const end = applyMoves(from, steps.flat());
    expect([isReached(goal, end), solve(variant, end).verdict]).toEqual([true, 'winnable']);
  });
});

test('a move raises the progress exactly when it cannot be taken back', () => {
  for (const { variant, start } of PUZZLES) {
    for (const move of legalMoves(variant, start)) {
      const gain = progressOf(variant, applyMove(start, move)) - progressOf(variant, start);
      expect(Math.sign(gain)).toBe(canBeTakenBack(variant, start, move) ? 0 : 1);
    }
  }
});

test('a player who wins while avoiding the goal is right too, and never by a shuffle', async () => {
  const endings = new Set();
  for (const puzzle of [...sampleOf(BOOKS[0], 12), lessonPuzzle('siegecraftTwos')]) {
    const { variant, start, goal } = puzzle;
    const random = seededRandom(1);
    const been = new Set([positionKey(start)]);
    let before = start;
    const { judgement, moves } = await drive(proverOf(variant), puzzle, false, (position, made) => {
      before = position;
      been.add(positionKey(position));
      const { outlook } = analyse(variant, position);
      const choices = Object.keys(outlook).filter((move) => {
        const next = applyMove(position, move);
        return (
          outlook[move] === 'winnable' && !isReached(goal, next) && !been.has(positionKey(next))
        );
      });
      return made < 25 ? choices[Math.floor(random() * choices.length)] : undefined;
    });
    expect(judgement.code).not.toBe('wrong');
    if (judgement.code !== 'right') continue;
    endings.add(judgement.ending);
    expect(canBeTakenBack(variant, before, moves.at(-1))).toBe(false);
    const outlook = Object.values(analyse(variant, applyMoves(start, moves)).outlook);
    expect(outlook.includes('unwinnable')).toBe(judgement.ending === 'beyond');
  }
  expect(endings).toContain('safe');
});

test('another way takes longer to be right while a move may still lose', async () => {
  const { variant, start, line } = lessonPuzzle('siegecraftTwos');
  const puzzle = {
    ...lessonPuzzle('siegecraftTwos'),
    goal: { code: 'win' },
    line: line.slice(0, 2),
  };
  const win = solve(variant, start).moves;
  const endingIf = async (after) => {
    const analyse = async () => ({ verdict: 'winnable', outlook: { '1a': after }, states: 1 });
    const { judgement, moves } = await follow(
      proverOf(variant, { ...SOLVER, analyse }),
      puzzle,
      win,
      false,
    );
    return [judgement.ending, progressOf(variant, applyMoves(start, moves))];
  };
  const [safe, beyond] = [await endingIf('winnable'), await endingIf('unwinnable')];
  expect([safe[0], beyond[0]]).toEqual(['safe', 'beyond']);
  expect(beyond[1]).toBeGreaterThan(safe[1]);
  expect(await endingIf('unknown')).toEqual(beyond);
});

describe('at the goal', () => {
  const puzzle = lessonPuzzle('strongholdCell');
  const { variant, start, line } = puzzle;
  const end = applyMoves(start, line);

  test('a solver that cannot tell gives no result', async () => {
    const judgement = await judge(undecidedProver(variant), puzzle, start, end);
    expect(judgement).toEqual({ code: 'unknown' });
  });

  test('a lost position is wrong', async () => {
    const lost = async () => ({ verdict: 'unwinnable', moves: [], states: 1 });
    const prover = proverOf(variant, { ...SOLVER, solve: lost });
    expect(await judge(prover, puzzle, start, end)).toEqual({ code: 'wrong' });
  });

  test('there is no more to show', async () => {
    expect(await showWay(proverOf(variant), puzzle, end, true)).toEqual([]);
  });
});

test('no way is shown from a lost position', async () => {
  const puzzle = lessonPuzzle('siegecraftHost');
  const lost = applyMove(puzzle.start, '3h');
  expect(await showWay(proverOf(puzzle.variant), puzzle, lost, true)).toBeNull();
});
