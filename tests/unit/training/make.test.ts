import { describe, expect, test } from 'vitest';
import { formatGoal } from '$lib/coach/plan';
import { findReason } from '$lib/coach/review/reason';
import { safeMoves } from '$lib/engine/autoplay';
import { parseCard } from '$lib/engine/cards';
import { applyMove, applyMoves, topCard } from '$lib/engine/position';
import { puzzleAt } from '$lib/features/training/puzzles/book';
import { findIdea, keyOf } from '$lib/features/training/puzzles/idea';
import { makePuzzle, puzzleOf } from '$lib/features/training/puzzles/make';
import { gameFrom } from '$lib/formats/transcript';
import { solve } from '$lib/solver/solve';
import { proverOf } from '../../support/solver';
import { sampleOf } from '../../../src/tools/puzzles/book-file';
import { follow } from '../../../src/tools/puzzles/trainee';
import { Player } from '../../../src/tools/book/player';
import { trapsIn } from '../../../src/tools/puzzles/mine';
import { BOOKS, LESSON_CASES, lessonPuzzle, undecidedProver } from './support';

const AT_GOAL = { code: 'right', ending: 'goal' };

describe.each(LESSON_CASES)('the lesson $id', ({ puzzle, right, wrong }) => {
  const prover = proverOf(puzzle.variant);

  test('is wrong at the first move of its wrong line, with a theme and a reason', async () => {
    const { judgement, moves } = await follow(prover, puzzle, wrong, true);
    expect([judgement, moves.length]).toEqual([{ code: 'wrong' }, 1]);
    const { key, cost } = await findIdea(prover, puzzle, puzzle.line);
    expect(key.code).toBe(puzzle.theme);
    expect(cost).not.toBeNull();
  });

  test.each([true, false])('is right at its goal, with autoplay %s', async (autoplay) => {
    expect(puzzle.goal.code).toBe('home');
    expect((await follow(prover, puzzle, right, autoplay)).judgement).toEqual(AT_GOAL);
  });
});

describe('the idea', () => {
  const ideaOf = (id, moves = lessonPuzzle(id).line) =>
    findIdea(proverOf(lessonPuzzle(id).variant), lessonPuzzle(id), moves);
  const cards = (named) =>
    Object.fromEntries(Object.entries(named).map(([name, text]) => [name, parseCard(text)]));

  test('names the card to park, where it comes out, and what the trap costs', async () => {
    expect(await ideaOf('strongholdCell', ['5a', '5h', 'a5'])).toMatchObject({
      key: {
        code: 'park',
        ...cards({ card: 'JC', uncovers: '7S' }),
        exit: { code: 'onto', card: parseCard('QS') },
      },
      cost: { code: 'cell', cards: [parseCard('KD')] },
    });
  });

  test('looks past the goal for where a parked card comes out', async () => {
    expect((await ideaOf('strongholdCell')).key.exit).not.toBeNull();
  });

  test.each([
    ['streetsEmptyPile', 'fill', { card: 'JD', uncovers: '7C' }],
    ['castleEmptyPile', 'twin', { card: 'JC', uncovers: '9H', host: 'QS' }],
    ['castleHost', 'hold', { card: '9C', uncovers: '6C', host: 'TH' }],
  ])('of %s is "%s"', async (id, code, named) => {
    expect((await ideaOf(id)).key).toMatchObject({ code, ...cards(named) });
  });

  test("is of the player's own moves", () => {
    const puzzle = lessonPuzzle('strongholdCell');
    expect(keyOf(puzzle, ['6a'])).toMatchObject({ code: 'park', card: parseCard('9D') });
  });

  test.each(BOOKS)(
    'names a card that was moved, in other ways through $variant.key',
    async (book) => {
      const prover = proverOf(book.variant);
      for (const puzzle of sampleOf(book, 20)) {
        const { variant, start } = puzzle;
        const { moves: win } = solve(variant, start);
        const { length } = (await follow(prover, puzzle, win, false)).moves;
        const { positions } = gameFrom(variant, start, win);
        const moved = win.slice(0, length).map((move, at) => topCard(positions[at], move[0]));
        expect(moved).toContain(keyOf(puzzle, win, length).card);
      }
    },
  );

  test('does not take a shuffle through the cell for parking', () => {
    const puzzle = lessonPuzzle('strongholdCell');
    expect(keyOf(puzzle, ['8a', 'a8', '5a'])).toMatchObject({ card: parseCard('JC') });
  });

  test('claims no theme that the line does not show', () => {
    const { variant, start } = lessonPuzzle('siegecraftTwos');
    const puzzle = puzzleOf(variant, start, ['17'], ['4a']);
    expect(puzzle.theme).toBeNull();
    expect(keyOf(puzzle, puzzle.line)).toMatchObject({ code: 'first', card: parseCard('TS') });
  });

  test('says no more than is proved, when the solver runs out', async () => {
    const puzzle = lessonPuzzle('strongholdCell');
    const idea = await findIdea(undecidedProver(puzzle.variant), puzzle, puzzle.line);
    expect(idea).toMatchObject({ key: { code: 'park', exit: null }, cost: null });
  });
});

test('a losing move has one reason, with autoplay as in a puzzle and without as in a review', async () => {
  const { variant, start } = puzzleAt(BOOKS[0], 23);
  for (const moves of [['52', '5h'], ['52']]) {
    const lost = applyMoves(start, moves);
    const reason = await findReason(proverOf(variant), lost);
    expect(reason).toMatchObject({ code: 'no-moves', moreHome: 2 - moves.length });
  }
});

describe("a puzzle of the player's own mistake", () => {
  const { variant, start } = lessonPuzzle('strongholdCell');
  const make = (position, step, prover = proverOf(variant)) => makePuzzle(prover, position, step);

  test.each(BOOKS)('can be solved, and failed as before, in $variant.key', async ({ variant }) => {
    const prover = proverOf(variant);
    const player = new Player(variant);
    for (let deal = 1, made = 0; made < 2; deal++) {
      const { value: trap } = await trapsIn(prover, deal, player).next();
      if (!trap) continue;
      const puzzle = await makePuzzle(prover, trap.position, [trap.move]);
      expect((await follow(prover, puzzle, puzzle.line, true)).judgement).toEqual(AT_GOAL);
      expect((await follow(prover, puzzle, [trap.move], true)).judgement.code).toBe('wrong');
      made++;
    }
  });

  test('has the nearest goal, and the theme of its trap', async () => {
    const { goal, theme } = await make(start, ['2a']);
    expect([formatGoal(goal), theme]).toEqual(['home:7S', 'park']);
  });

  test('starts once the safe cards are home', async () => {
    const early = {
      ...start,
      piles: start.piles.with(0, [...start.piles[0], parseCard('6S')]),
      foundations: start.foundations.with(3, 5),
    };
    expect(safeMoves(variant, early)).toEqual(['1h']);
    expect((await make(early, ['2a'])).start).toEqual(start);
  });

  test('is made only of a legal step that is proved to lose a win', async () => {
    expect(await make(start, ['5a'])).toBeNull();
    expect(await make(start, ['a1'])).toBeNull();
    expect(await make(start, [])).toBeNull();
    expect(await make(applyMove(start, '2a'), ['2h'])).toBeNull();
    expect(await make(start, ['2a'], undecidedProver(variant))).toBeNull();
  });
});
