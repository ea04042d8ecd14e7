/** Today, the shared result, and text that is shared into the app. */

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openLink } from '$lib/app/navigation/open-link';
import { dayOf } from '$lib/book/calendar';
import { positionOf } from '$lib/engine/game';
import { FIRST_VARIANT as SIEGECRAFT, variantByKey } from '$lib/engine/games';
import { dailiesOf, dailyStreak } from '$lib/features/records/statistics';
import { dailyPuzzle, puzzleStanding } from '$lib/features/training/puzzles/book';
import { parsePasted } from '$lib/formats/paste';
import { solve } from '$lib/solver/solve';
import { formatDay } from '$lib/words/dates';
import { Phone, backUp, play, puzzlesOf, restore } from '../../support/phone';

const [YESTERDAY, TODAY, TOMORROW] = ['2026-03-08', '2026-03-09', '2026-03-10'];
const BOOK = puzzlesOf(SIEGECRAFT);

let phone, app;

const setDay = (date) => (phone.now = dayOf(date).getTime());

async function start(name?) {
  phone = new Phone(name);
  setDay(TODAY);
  ({ app } = phone.openTab());
  await app.games.openGame();
}

beforeEach(async () => {
  vi.stubGlobal('location', { origin: 'https://castle.example' });
  await start();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

function win() {
  const { moves } = solve(SIEGECRAFT, positionOf(app.table.mode.game), {});
  play(app, moves);
  return moves;
}

async function winDay(date) {
  await app.games.openDaily(SIEGECRAFT, date);
  return win();
}

async function streak() {
  const records = await app.records();
  return dailyStreak(dailiesOf((await records.read(SIEGECRAFT)).games), records.today);
}

async function puzzleOn(date) {
  const trainer = await app.trainer();
  return puzzleStanding(await trainer.read(SIEGECRAFT), date, trainer.progress.current);
}

/** Looks at the answer, which is a miss, and then plays it. */
async function missThenSolve() {
  const puzzle = app.table.mode;
  puzzle.showAnswer();
  await vi.waitFor(() => expect(puzzle.isShowing).toBe(true), 20_000);
  const afterMiss = await puzzleOn(TODAY);
  const moves = puzzle.game.steps.flat();
  puzzle.tryAgain();
  play(app, moves);
  await vi.waitFor(() => expect(puzzle.finding?.code).toBe('right'), 20_000);
  return afterMiss;
}

describe('the streak', () => {
  it('counts a deal for its own day, though it is won after midnight', async () => {
    await app.games.openDaily(SIEGECRAFT, TODAY);
    setDay(TOMORROW);
    win();
    expect(await streak()).toBe(1);
    await winDay(TOMORROW);
    expect(await streak()).toBe(2);
  });

  it('loses nothing while the clock is set back', async () => {
    await winDay(YESTERDAY);
    await winDay(TODAY);
    setDay(YESTERDAY);
    expect(await streak()).toBe(1);
    setDay(TODAY);
    expect(await streak()).toBe(2);
  });

  it('follows the calendar of a new time zone, and still names each day rightly', async () => {
    vi.stubEnv('TZ', 'Pacific/Pago_Pago');
    setDay(TODAY);
    await winDay(TODAY);
    const name = formatDay(dayOf(TODAY));
    vi.stubEnv('TZ', 'Pacific/Kiritimati');
    expect([(await app.records()).today, await streak()]).toEqual([TOMORROW, 1]);
    expect(formatDay(dayOf(TODAY))).toBe(name);
  });
});

describe('the daily puzzle', () => {
  it.each([
    ['today', TODAY],
    ['2025-12-25', '2025-12-25'],
    [TOMORROW, TOMORROW],
  ])('opens by a link to %s, and keeps its day in the address', async (text, date) => {
    await openLink(app, `/train/siegecraft/?daily=${text}`);
    expect(app.table.mode).toMatchObject({
      bookNumber: dailyPuzzle(BOOK, date),
      path: `/train/siegecraft/?daily=${date}`,
    });
  });

  it('is the same for a date whatever the setting of cells', async () => {
    app.settings.update({ secondCell: true });
    await openLink(app, `/train/stronghold/?daily=${TODAY}`);
    expect(app.table.mode.game.variant).toBe(variantByKey('stronghold'));
  });

  it.each([
    ['daily=2026-03-11', /not out yet/],
    ['daily=2026-02-30', /2026-02-30/],
    [`daily=${TODAY}&puzzle=3`, /puzzle=3/],
  ])('is refused for %s', async (query, message) => {
    await openLink(app, `/train/siegecraft/?${query}`);
    expect(app.table.mode.kind).toBe('play');
    expect(app.ui.messages.fault).toMatch(message);
  });

  it('is done once it is solved, even after a miss, and a backup carries the day', async () => {
    await winDay(TODAY);
    await openLink(app, '/train/siegecraft/?daily=today');
    expect(await puzzleOn(TODAY)).toBe('new');
    expect(await missThenSolve()).toBe('tried');
    expect(app.table.mode.first.solved).toBe(false);
    const backup = await backUp(app);

    await start('b');
    await restore(app, backup);
    expect([await streak(), await puzzleOn(TODAY), await puzzleOn(YESTERDAY)]).toEqual([
      1,
      'solved',
      'new',
    ]);
  }, 60_000);

  it('is not done by having met it in training long before', () => {
    const at = dayOf('2026-03-01').getTime();
    const attempt = { variant: 'siegecraft', puzzle: dailyPuzzle(BOOK, TODAY), solved: true, at };
    expect(puzzleStanding(BOOK, TODAY, { attempts: [attempt] })).toBe('new');
  });
});

describe('the shared result', () => {
  const linesOf = async (save) => (await (await app.records()).resultOf(save)).split('\n');

  it('has the game, the day, moves against par, the manner, the streak and a challenge', async () => {
    await winDay(YESTERDAY);
    const moves = await winDay(TODAY);
    const { save, deal } = app.table.mode;
    const path = `/play/siegecraft/?deal=${deal}&daily=${TODAY}&beat=${moves.join('')}`;
    const lines = await linesOf({ ...save, par: 74 });
    expect(lines).toEqual([
      `Siegecraft, daily deal of ${formatDay(dayOf(TODAY))}`,
      `${moves.length} moves, par 74`,
      'Clean: no undo, no help',
      'Streak: 2 days',
      `Can you beat that? https://castle.example${path}`,
    ]);
    expect(parsePasted(lines.join('\n'), SIEGECRAFT).value.offers[0].link.path).toBe(path);
  });

  it('leaves out a par that is not known and a streak of none, and owns up to help', async () => {
    await app.games.openDaily(SIEGECRAFT, TODAY);
    app.table.mode.noteHelp(false);
    const moves = win();
    expect((await linesOf(app.table.mode.save)).slice(1, -1)).toEqual([
      `${moves.length} moves`,
      'With help once',
    ]);
  });
});

it.each([
  [{ text: 'a&amp;b <i>?deal=1!' }, 'a&amp;b <i>?deal=1!'],
  [
    { title: 'Stronghold', text: 'Deal 617', url: 'https://a.example/' },
    'Stronghold\nDeal 617\nhttps://a.example/',
  ],
  [
    { title: '', text: 'See https://a.example/', url: 'https://a.example/' },
    'See https://a.example/',
  ],
  [{ deal: '5' }, ''],
])('what is shared as %j waits in Paste, and the game stays', async (parts, text) => {
  const { id } = app.table.mode.save;
  await openLink(app, `/paste/?${new URLSearchParams(parts)}`);
  expect([app.ui.sheets.current, app.ui.drafts.board, app.table.mode.save.id]).toEqual([
    'board',
    text,
    id,
  ]);
});
