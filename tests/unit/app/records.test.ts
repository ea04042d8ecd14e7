/** What is recorded of a game besides its result: help, undo, par, losing moves and a challenge. */

import { beforeEach, describe, expect, it } from 'vitest';
import { dailyDeal } from '$lib/book/daily';
import { dealPosition } from '$lib/engine/deals';
import { positionOf } from '$lib/engine/game';
import { FIRST_VARIANT as SIEGECRAFT, variantOf } from '$lib/engine/games';
import { solve } from '$lib/solver/solve';
import { TRAINING } from '$lib/storage/training';
import { PACE_MS } from '$lib/features/hints/demo.svelte';
import { QUIET_MS, analyseEndedGames } from '$lib/features/records/ended-games';
import { dailiesOf } from '$lib/features/records/statistics';
import { openChallengeLink } from '$lib/features/play/challenge';
import { openToday } from '$lib/features/today/links';
import { reviewNotice } from '$lib/features/review/notice';
import { describeStanding } from '$lib/features/records/words';
import { Phone, backUp, bookOf, historyOf, play, restore } from '../../support/phone';
import { winningLine } from '../../support/player';
import { formatFixture } from '../../support/saves';
import { SOLVER } from '../../support/solver';

const { moves: WIN, start: START } = winningLine('siegecraft');
const STRONGHOLD = variantOf('stronghold');
const TODAY = '2026-03-09';

let phone, app;

async function openTab() {
  ({ app } = phone.openTab());
  await app.games.openGame();
}

beforeEach(async () => {
  phone = new Phone();
  phone.now = new Date(`${TODAY}T12:00`).getTime();
  await openTab();
  await app.games.openDeal(SIEGECRAFT, 1);
});

const entries = async (variant = SIEGECRAFT) =>
  (await historyOf(app, variant)).filter(({ moved }) => moved);
const last = async (variant?) => (await entries(variant)).at(-1);
const winOf = (variant, position) => solve(variant, position, {}).moves;
const win = () => play(app, winOf(app.table.mode.game.variant, positionOf(app.table.mode.game)));

async function hint() {
  app.coach.ask('hint');
  await phone.pass(1000);
}

function follow({ variant = SIEGECRAFT, deal, board }, texts) {
  const link = { variant, start: deal ?? board, beat: null, daily: null, ...texts };
  return openChallengeLink(app, app.ui.messages, link);
}

describe('a win', () => {
  it('is clean without undo or help, whatever is undone after it', async () => {
    play(app, WIN);
    app.table.mode.actions.undo();
    expect(describeStanding(await last())).toMatch(/^Won clean/);
  });

  it.each(['undo', 'restart'])(
    'is not clean after %s, even if that is taken back',
    async (action) => {
      play(app, WIN.slice(0, 1));
      app.table.mode.actions[action]();
      app.table.mode.actions.redo();
      play(app, WIN.slice(1));
      expect(await last()).toMatchObject({ won: true, helped: false, undone: true });
    },
  );

  it('counts help once for each position, across a reload', async () => {
    await hint();
    await hint();
    play(app, WIN.slice(0, 1));
    await hint();
    await openTab();
    app.table.mode.actions.undo();
    await hint();
    play(app, WIN);
    expect(describeStanding(await last())).toMatch(/^Won with help 2 times/);
  });

  it('is helped in a stale tab, after a hint in another', async () => {
    const stale = app;
    for (const tab of phone.tabs) tab.frozen = true;
    play(stale, WIN.slice(0, -1));
    await openTab();
    await hint();
    play(stale, WIN.slice(-1));
    await phone.settle();
    expect(await last()).toMatchObject({ outcome: 'helped', helps: 1 });
  });

  it('of a long deal is counted, and travels in a backup', async () => {
    const [freecell, deal] = [variantOf('freecell'), '99999999999999999999'];
    await app.games.openDeal(freecell, deal);
    win();
    const text = await backUp(app);
    phone = new Phone('b');
    await openTab();
    await restore(app, text);
    expect(await last(freecell)).toMatchObject({ deal, won: true });
    expect((await last(freecell)).isClean).toBe(true);
  });
});

it('History says of a game given up after a restart that it was back at the start', async () => {
  play(app, WIN.slice(0, 3));
  app.table.mode.actions.restart();
  await app.games.newDeal(app.table.mode);
  expect(describeStanding(await last())).toBe('Lost · back at the start');
});

it('a backup brings training that is new, and only once', async () => {
  const { training } = JSON.parse(formatFixture('backup-3'));
  app.store.device.setLocal(TRAINING.key, training);
  const text = await backUp(app);
  phone = new Phone('b');
  await openTab();
  expect((await restore(app, text)).offer.training).toBe(true);
  expect(phone.data.get(TRAINING.key)).toEqual({ ...training, version: 2, dropped: [] });
  expect((await restore(app, text)).offer.training).toBe(false);
});

describe('a game that has ended', () => {
  let told;

  function analyse() {
    const keepMistakes = (save, moves) => {
      told.push(...moves.map(({ line, cursor }) => `${line.steps[cursor]}`));
    };
    analyseEndedGames({ ...app, keepMistakes });
  }

  /** Its second move loses. */
  async function blunder() {
    await app.games.openDeal(STRONGHOLD, 617);
    play(app, '83 53');
  }

  beforeEach(() => {
    told = [];
    analyse();
  });

  it('gets its par, which a second try aims for', async () => {
    play(app, WIN);
    await app.table.mode.actions.restart();
    await phone.settle();
    await phone.pass(QUIET_MS);
    const par = (await SOLVER.findPar(SIEGECRAFT, START)).moves.length;
    expect(await last()).toMatchObject({ par, losing: 0, helped: false });
    expect(app.table.mode.target).toEqual({ kind: 'par', moves: par });
  });

  it('counts a losing move that was undone, and hands it on', async () => {
    await blunder();
    app.table.mode.actions.undo();
    win();
    await phone.pass(QUIET_MS);
    expect([told, (await last(STRONGHOLD)).losing]).toEqual([['53'], 1]);
  });

  it('is analysed at the next start, if the app is closed at once', async () => {
    await blunder();
    await app.games.newDeal(app.table.mode);
    phone.tabs.clear();
    await openTab();
    analyse();
    await phone.pass(QUIET_MS);
    expect([told, await last(STRONGHOLD)]).toMatchObject([['53'], { givenUp: true, losing: 1 }]);
    expect(phone.local.has('open-castle:to-analyse')).toBe(false);
  });

  it('stays hidden by a reset that comes before its analysis', async () => {
    await blunder();
    await app.games.newDeal(app.table.mode);
    await (await app.records()).reset(STRONGHOLD);
    await phone.pass(QUIET_MS);
    expect([told, await entries(STRONGHOLD)]).toEqual([['53'], []]);
  });

  it('has no count if the solver cannot tell, and is asked about only in the background', async () => {
    const asked = [];
    phone.solver = {
      ...SOLVER,
      solve: async (_, __, { isBackground }) => (asked.push(isBackground), { verdict: 'unknown' }),
    };
    await blunder();
    await app.games.newDeal(app.table.mode);
    await phone.pass(QUIET_MS);
    expect([asked, told, (await last(STRONGHOLD)).losing]).toEqual([[true], [], null]);
  });

  it('is not needed for a hint to hand a losing move on', async () => {
    await blunder();
    await hint();
    const { mistakes } = (await app.trainer()).progress.current;
    expect(mistakes.map(({ step }) => step)).toEqual(['53']);
  });
});

describe('a challenge', () => {
  const beat = WIN.join('');
  const TARGET = { kind: 'beat', moves: WIN.length };

  it('joins the game under way, and outlasts a reload', async () => {
    play(app, WIN.slice(0, 2));
    await follow({ deal: 1 }, { beat: WIN.join(', ').toUpperCase() });
    await openTab();
    expect(app.table.mode).toMatchObject({ target: TARGET, game: { cursor: 2 }, advice: 'counts' });
  });

  it('gives way to a later one, even a longer one', async () => {
    await follow({ deal: 1 }, { beat: solve(SIEGECRAFT, START, { shorten: true }).moves.join('') });
    expect(app.table.mode.target.moves).toBeLessThan(WIN.length);
    await follow({ deal: 1 }, { beat });
    expect(app.table.mode.target).toEqual(TARGET);
  });

  it('is a new game if that deal has been won, and may start from a board', async () => {
    play(app, WIN);
    await follow({ board: START }, { beat });
    expect(app.table.mode).toMatchObject({ target: TARGET, deal: 1, win: null });
  });

  it.each([
    [beat.slice(0, -2), /do not win.*cut short/],
    ['', /do not win.*no moves/],
    ['1a2a', /do not win.*Move 2 \(2a\) is not legal/],
    ['<b>', /do not win.*cannot be read/],
  ])('that does not win deals the plain game: %s', async (beat, message) => {
    await app.games.openDeal(SIEGECRAFT, 2);
    await follow({ deal: 1 }, { beat });
    expect(app.table.mode).toMatchObject({ deal: 1, target: null });
    expect(app.ui.messages.fault).toMatch(message);
  });

  it('goes on when its link comes again cut short, and the message says so', async () => {
    await follow({ deal: 1 }, { beat });
    await follow({ deal: 1 }, { beat: beat.slice(0, -2) });
    expect(app.table.mode.target).toEqual(TARGET);
    expect(app.ui.messages.fault).toMatch(/your earlier challenge goes on.*cut short/);
  });

  it('is lost by watching its win, which plays through and counts as help', async () => {
    await follow({ deal: 1 }, { beat });
    play(app, WIN.slice(0, 1));
    await (await app.reviews()).ofChallenge(app.table.mode.save);
    for (let step = 0; step < 3; step++) await phone.pass(PACE_MS);
    app.table.mode.actions.undo();
    await phone.pass(PACE_MS);
    expect(app.table.mode).toMatchObject({
      kind: 'review',
      playback: { isPlaying: false },
      game: { cursor: 2 },
    });
    expect(await last()).toMatchObject({ givenUp: true, helped: true, helps: 4 });
    app.games.returnToGame();
    expect(app.table.mode).toMatchObject({ target: TARGET, game: { cursor: 1 } });
  });

  it('stays a clean win when its win is watched afterwards', async () => {
    await follow({ deal: 1 }, { beat });
    play(app, WIN);
    await (await app.reviews()).ofChallenge(app.table.mode.save);
    await phone.pass(PACE_MS);
    expect((await last()).isClean).toBe(true);
  });

  it('says so when watching it helps a second try', async () => {
    await follow({ deal: 1 }, { beat: solve(SIEGECRAFT, START, { shorten: true }).moves.join('') });
    play(app, WIN);
    const { save, actions } = app.table.mode;
    actions.restart();
    await (await app.reviews()).ofChallenge(save);
    expect(reviewNotice(app.table.mode, null).text).toMatch(/counts as help/);
    expect(app.store.saved.current('siegecraft').helped).toBe(true);
  });
});

describe('a daily deal', () => {
  const dealOf = (date) => dailyDeal(bookOf(SIEGECRAFT), date);

  it.each([
    ['today', TODAY],
    ['2026-03-10', '2026-03-10'],
    ['2024-02-29', '2024-02-29'],
  ])('opens by a link to %s', async (daily, date) => {
    await follow({}, { daily });
    expect([app.table.mode.deal, app.table.mode.daily, app.ui.messages.fault]).toEqual([
      dealOf(date),
      date,
      null,
    ]);
  });

  it.each([
    ['2026-03-11', /11 March 2026 is not out yet/],
    ['2026-02-30', /no daily deal for "2026-02-30"/],
    ['1969-12-31', /no daily deal/],
    ['9/3/2026', /no daily deal/],
    ['', /no daily deal/],
  ])('is refused for %s, which changes nothing', async (daily, message) => {
    const { id } = app.table.mode.save;
    await follow({}, { daily });
    expect([app.table.mode.save.id, app.ui.messages.fault]).toEqual([
      id,
      expect.stringMatching(message),
    ]);
  });

  it('counts on the calendar when it comes as a challenge', async () => {
    const deal = dealOf(TODAY);
    const moves = winOf(SIEGECRAFT, dealPosition(SIEGECRAFT, deal));
    await follow({ deal }, { daily: TODAY, beat: moves.join('') });
    expect(app.table.mode.target.moves).toBe(moves.length);
    play(app, moves);
    expect(dailiesOf(await entries()).get(TODAY).entry.won).toBe(true);
  });

  it('cannot be claimed for another deal', async () => {
    await follow({ deal: 2 }, { daily: TODAY });
    expect(app.table.mode).toMatchObject({ deal: 2, daily: null });
    expect(app.ui.messages.fault).toMatch(/not the daily deal of 9 March/);
  });

  it('shows the result once it is won, and keeps a replay for whoever asks for the deal', async () => {
    await openToday({ ...app, sheets: app.ui.sheets }, SIEGECRAFT);
    win();
    await app.table.mode.actions.restart();
    await phone.settle();
    play(app, ['1a']);
    await app.games.openDeal(SIEGECRAFT, 2);
    await openToday({ ...app, sheets: app.ui.sheets }, SIEGECRAFT);
    expect([app.table.mode.deal, app.ui.sheets.current]).toEqual([2, 'today']);
    await app.games.openDaily(SIEGECRAFT, TODAY);
    expect(app.table.mode).toMatchObject({ daily: TODAY, game: { cursor: 1 } });
  });
});
