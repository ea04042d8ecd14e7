import { describe, expect, it } from 'vitest';
import { gradeOf } from '$lib/book/book';
import { FIRST_VARIANT } from '$lib/engine/games';
import { entryOf } from '$lib/storage/log';
import { trendsOf } from '$lib/features/records/statistics';
import { standingOf } from '$lib/features/records/win-standing';
import { bookOf } from '../../support/phone';
import { counted, savedGame } from '../../support/saves';

const BOOK = bookOf(FIRST_VARIANT);
const WIN = { ...entryOf(savedGame('a', 'won')), moves: 90, elapsedMs: 60_000 };
const LOSS = { won: false, givenUp: true, resumed: false };
const [EASY, HARD] = ['easy', 'hard'].map((level) =>
  [...Array(50).keys()].filter((deal) => gradeOf(BOOK, deal) === level),
);

const log = (games) =>
  counted(
    games.map((game, at) => ({ ...WIN, id: `${at}`, at, start: game.deal ?? 100 + at, ...game })),
  );

describe('trends', () => {
  const figures = (games) => trendsOf(log(games)).map(({ now }) => now);

  it('average clean wins, moves over par and losing moves', () => {
    expect(
      figures([
        { par: 80, losing: 0 },
        { par: 92, losing: 1, undone: true },
        { par: 10, losing: 0, helped: true },
        { ...LOSS, losing: 2 },
      ]),
    ).toEqual([0.25, 4, 0.75]);
  });

  it('leave out what is not known, and pasted boards', () => {
    expect(figures([{ undone: null }, { deal: null, par: 3, losing: 0 }])).toEqual([
      null,
      null,
      null,
    ]);
  });

  it('compare the last games with those before, and end on a whole period', () => {
    const games = Array.from({ length: 41 }, (_, game) => ({ par: 90 - game }));
    expect(trendsOf(log(games))[1]).toMatchObject({
      now: 30.5,
      before: 10.5,
      period: 4,
      since: 1,
      points: [2.5, 6.5, 10.5, 14.5, 18.5, 22.5, 26.5, 30.5, 34.5, 38.5],
    });
  });
});

describe('a personal best', () => {
  const BEFORE = [
    { deal: EASY[0], moves: 70, elapsedMs: 30_900 },
    { deal: HARD[0], moves: 80 },
    { deal: HARD[1] },
    { ...LOSS, deal: HARD[3] },
  ];
  const standing = (games, id = games.length - 1) => standingOf(`${id}`, log(games), BOOK);

  it.each([
    [{ moves: 69 }, { kind: 'all', what: 'moves' }],
    [
      { moves: 69, elapsedMs: 29_000 },
      { kind: 'all', what: 'both' },
    ],
    [
      { deal: HARD[1], moves: 85 },
      { kind: 'deal', by: 5 },
    ],
    [{ elapsedMs: 50_000 }, { kind: 'level', what: 'time' }],
    [{ deal: EASY[1], moves: 70, elapsedMs: 30_100 }, null],
    [{ moves: 60, helped: true }, null],
    [{ moves: 3, deal: null }, null],
  ])('after %j is %j', (win, best) => {
    expect(standing([...BEFORE, { deal: HARD[2], ...win }]).best).toEqual(best);
  });

  it('is judged by the games before it alone', () => {
    expect(standing(BEFORE, 0)).toMatchObject({
      level: 'easy',
      streak: 1,
      best: { kind: 'first' },
    });
    expect(standing(BEFORE, 2)).toMatchObject({
      level: 'hard',
      streak: 3,
      best: { kind: 'streak' },
    });
  });
});
