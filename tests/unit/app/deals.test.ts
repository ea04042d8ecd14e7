/** What a deal counts as, whichever way the player comes to it. */

import { beforeEach, describe, expect, it } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { movesOf, positionOf } from '$lib/engine/game';
import { FIRST_VARIANT as SIEGECRAFT, variantOf } from '$lib/engine/games';
import { openChallenge, readWin } from '$lib/features/play/challenge';
import { playNotice } from '$lib/features/play/notice';
import { QUIET_MS, analyseEndedGames } from '$lib/features/records/ended-games';
import { standingOf } from '$lib/features/records/win-standing';
import { describeBest } from '$lib/features/records/words';
import { gameFrom } from '$lib/formats/transcript';
import { solve } from '$lib/solver/solve';
import { Phone, backUp, historyOf, play, restore } from '../../support/phone';
import { winningLine } from '../../support/player';
import { formatFixture, savedGame } from '../../support/saves';

const STRONGHOLD = variantOf('stronghold');
const { moves: WIN, start: START } = winningLine('siegecraft');
const FRIENDS_WIN = solve(SIEGECRAFT, START, { shorten: true }).moves;
const DAY_MS = 86_400_000;

let phone, app;

async function openTab(on = phone) {
  const opened = on.openTab().app;
  await opened.games.openGame();
  return opened;
}

async function act(run) {
  await phone.pass(1000);
  await run();
  await phone.settle();
}

const link = (deal, variant = SIEGECRAFT) => act(() => app.games.openDeal(variant, deal));
const newDeal = (deal?) => act(() => app.games.newDeal(app.table.mode, deal));
const undo = () => act(() => app.table.mode.actions.undo());
const challenge = () =>
  act(() => openChallenge(app, readWin(SIEGECRAFT, 1, FRIENDS_WIN.join('')).value, null));
const notice = () => playNotice(app.table.mode, { games: app.games, isDead: false });
const line = () => movesOf(app.table.mode.game).join(' ');

function review(moves, deal = 1, variant = SIEGECRAFT) {
  const game = gameFrom(variant, dealPosition(variant, deal), moves);
  return act(async () => (await app.reviews()).ofTranscript({ game, deal }));
}

const playOn = () => act(async () => (await app.reviews()).playOn(app.table.mode));

function win() {
  const { game } = app.table.mode;
  return act(() => play(app, solve(game.variant, positionOf(game), {}).moves));
}

async function rows(variant = SIEGECRAFT, of = app) {
  const games = (await historyOf(of, variant)).filter(({ moved, moves }) => moved || moves);
  return games.map(({ deal, outcome, isClean }) => `${deal} ${isClean ? 'clean' : outcome}`);
}

async function figures(variant = SIEGECRAFT, of = app) {
  const { total, streak } = (await (await of.records()).read(variant)).statistics;
  return { played: total.played, won: total.won, streak };
}

/** Another device, with all that this one has. */
async function copyOfPhone(clockMs = 0) {
  const other = Object.assign(new Phone('b'), { now: phone.now + clockMs });
  const theirs = await openTab(other);
  await restore(theirs, await backUp(app));
  return { other, theirs };
}

beforeEach(async () => {
  phone = new Phone();
  ({ app } = phone.openTab());
});

const ROUTES = {
  'a link': () => link(1),
  'a challenge': challenge,
  'a typed number': () => newDeal(1),
  'its pasted board': () => act(() => app.games.openBoard(SIEGECRAFT, START)),
};

describe('a deal that was given up', () => {
  let save;

  beforeEach(async () => {
    await link(1);
    play(app, WIN.slice(0, 2));
    await newDeal(2);
    save = app.table.mode.displaced;
  });

  it.each(Object.keys(ROUTES))('is taken up by %s, and its win lifts the loss', async (route) => {
    expect([notice().text, await rows()]).toEqual([
      expect.stringMatching(/counts as lost/),
      ['1 lost'],
    ]);
    await ROUTES[route]();
    expect([line(), await rows()]).toEqual([WIN.slice(0, 2).join(' '), ['1 playing']]);
    await win();
    expect([await rows(), await figures()]).toEqual([
      ['1 clean'],
      { played: 1, won: 1, streak: 1 },
    ]);
  });

  it('is restarted by Replay, which keeps its tries', async () => {
    await act(() => app.games.replay(save));
    expect(app.table.mode).toMatchObject({ save: { id: save.id }, game: { cursor: 0 } });
    play(app, '1a');
    expect(app.table.mode.save.tries).toContain(save.steps);
    await undo();
    await win();
    expect(await rows()).toEqual(['1 won']);
  });

  it('comes back by Resume, which a second tap cannot take back', async () => {
    const [, resume] = notice().buttons.at(-1);
    await act(resume);
    expect(notice()).toBeNull();
    await act(resume);
    expect(app.table.mode.save.id).toBe(save.id);
  });

  it.each([
    ['at once', async () => {}],
    ['in another tab', async () => (app = await openTab())],
    ['on another device', async () => ({ theirs: app, other: phone } = await copyOfPhone())],
  ])('comes back whole by Undo %s, with no loss', async (_, goThere) => {
    const lost = await backUp(app);
    await goThere();
    if (app.table.mode.deal !== 2) await link(2);
    await undo();
    expect(app.table.mode.save).toMatchObject({ id: save.id, cursor: 2, undone: false });
    await link(3);
    await restore(app, lost);
    expect(await figures()).toMatchObject({ played: 0 });
  });

  it('keeps that loss when a second giving up is undone', async () => {
    await link(1);
    await newDeal(3);
    await undo();
    await link(4);
    expect(await rows()).toEqual(['1 lost']);
  });

  it('is not brought back by Undo once the new deal has had a move', async () => {
    play(app, '1a');
    await undo();
    expect([app.table.mode.deal, app.table.mode.actions.undo]).toEqual([2, undefined]);
  });
});

it.each([
  ['that cannot be won', () => link(23)],
  [
    'that has been won',
    () =>
      link(1)
        .then(win)
        .then(() => link(1)),
  ],
])('a deal %s is no loss, and is not called one', async (_, open) => {
  await open();
  const before = await figures();
  await act(() => play(app, '1a'));
  expect(app.table.mode.atStake).toBe(false);
  await newDeal();
  expect([notice().text, await figures()]).toEqual([expect.stringMatching(/set aside/), before]);
});

it('a deal lengthens a streak once, and a later win of it can still set a record', async () => {
  const bests = [];
  for (const moves of [WIN, WIN, FRIENDS_WIN]) {
    await link(1);
    await act(() => play(app, moves));
    const { games, book } = await (await app.records()).read(SIEGECRAFT);
    const { best } = standingOf(app.table.mode.save.id, games, book);
    bests.push(best && describeBest(best, SIEGECRAFT));
  }
  expect(await figures()).toEqual({ played: 3, won: 3, streak: 1 });
  expect(bests).toEqual([
    'Your first Siegecraft win without help!',
    null,
    expect.stringMatching(/fewest moves/),
  ]);
});

it('a par that the search does not find is known to be missing, and is no target', async () => {
  phone.solver = { ...phone.solver, findPar: async () => ({ verdict: 'unknown', moves: [] }) };
  await link(1);
  play(app, WIN);
  const { game, save } = app.table.mode;
  expect(app.par.isMissing(game)).toBe(false);
  await act(() => app.par.find(game));
  expect([app.par.isMissing(game), app.par.of(game)]).toEqual([true, null]);
  await act(() => app.games.replay(save));
  expect(app.table.mode.target).toBeNull();
});

it('History’s analysis follows a game that was resumed and left again', async () => {
  analyseEndedGames(app);
  const losing = [];
  for (const move of ['83', '53']) {
    await link(617, STRONGHOLD);
    play(app, move);
    await newDeal();
    await phone.pass(QUIET_MS);
    losing.push((await historyOf(app, STRONGHOLD)).find(({ deal }) => deal === 617).losing);
  }
  expect(losing).toEqual([0, 1]);
});

describe('help belongs to the deal', () => {
  const watch = () => act(async () => (await app.reviews()).ofChallenge(app.table.mode.save));
  const reviewOwn = () => act(async () => (await app.reviews()).ofSave(app.table.mode.save));

  it.each([
    ['a friend’s win is watched', 'helped', () => challenge().then(watch)],
    ['a win is pasted or linked', 'helped', () => review(FRIENDS_WIN)],
    ['its board is asked about', 'helped', () => review([])],
    ['a challenge is only opened', 'clean', challenge],
  ])('a win after %s is %s, also after a reload and a reset', async (_, outcome, see) => {
    await see();
    await (await app.records()).reset(SIEGECRAFT);
    ({ app } = phone.openTab());
    await link(1);
    await act(() => play(app, FRIENDS_WIN));
    expect(await rows()).toEqual([`1 ${outcome}`]);
  });

  it.each([
    ['its review', 'clean', reviewOwn],
    ['a link to its own moves', 'clean', () => review(WIN)],
    ['a friend’s win', 'helped', () => review(FRIENDS_WIN)],
    [
      'the shorter way in its review',
      'helped',
      async () => {
        await reviewOwn();
        const moment = app.table.mode.moments.find(({ kind }) => kind === 'detour');
        app.table.mode.setOut('shorter', moment.cursor, moment.way);
      },
    ],
  ])('a win stays clean after %s, and the next is %s', async (_, outcome, see) => {
    await link(1);
    play(app, WIN);
    await see();
    await link(1);
    await act(() => play(app, WIN));
    expect(await rows()).toEqual(['1 clean', `1 ${outcome}`]);
  });

  it.each([
    ['leaves it', () => {}, 'clean'],
    ['steps through it', () => app.table.mode.actions.redo(), 'helped'],
  ])(
    'a win of the game under way is asked about first, and the player %s',
    async (_, look, outcome) => {
      await link(1);
      play(app, WIN.slice(0, 1));
      await review(FRIENDS_WIN);
      expect(app.table.mode).toMatchObject({
        isWaiting: true,
        hidesMoves: true,
        wouldHelp: 'current',
      });
      look();
      await app.games.returnToGame();
      await win();
      expect(await rows()).toEqual([`1 ${outcome}`]);
    },
  );

  it('pasted winning moves are no win, even after Undo and Redo', async () => {
    await review(FRIENDS_WIN);
    for (const action of ['seek', 'undo', 'redo']) app.table.mode.actions[action](Infinity);
    expect([await historyOf(app, SIEGECRAFT), await figures()]).toMatchObject([[], { played: 0 }]);
  });
});

describe('Play from here', () => {
  it('says that a position is lost, and the game keeps its loss', async () => {
    await link(617, STRONGHOLD);
    play(app, '83 53 65');
    await act(async () => (await app.reviews()).ofSave(app.table.mode.save));
    await act(() => app.table.mode.analyse());
    await playOn();
    expect(app.coach.answer.verdict).toBe('unwinnable');
    await newDeal();
    expect(await rows(STRONGHOLD)).toEqual(['617 lost']);
  });

  it('goes on in the deal’s own game, and keeps what was played there', async () => {
    await link(617, STRONGHOLD);
    play(app, '83 53');
    await review(['83'], 617, STRONGHOLD);
    await act(() => app.table.mode.analyse());
    await playOn();
    expect(app.table.mode.save).toMatchObject({ steps: '83', tries: '0:83,53', helped: true });
    await newDeal();
    expect(await rows(STRONGHOLD)).toEqual(['617 lost']);
  });

  it('is in History before the player has added a move', async () => {
    await review(['83'], 617, STRONGHOLD);
    await playOn();
    expect(await rows(STRONGHOLD)).toEqual(['617 playing']);
    await newDeal();
    expect(await rows(STRONGHOLD)).toEqual(['617 open']);
  });
});

describe('a recorded win', () => {
  beforeEach(async () => {
    await link(1);
    await act(() => play(app, WIN.slice(0, 5)));
  });

  it.each([
    ['right', DAY_MS],
    ['a day behind', -DAY_MS],
  ])('stays clean after an undo and a hint on a device whose clock is %s', async (_, clockMs) => {
    const { other, theirs } = await copyOfPhone(clockMs);
    await act(() => play(app, WIN.slice(5)));
    theirs.table.mode.actions.undo();
    theirs.coach.ask('hint');
    await other.settle();
    await restore(app, await backUp(theirs));
    await restore(theirs, await backUp(app));
    expect([await rows(), await rows(SIEGECRAFT, theirs)]).toEqual([['1 clean'], ['1 clean']]);
  });

  it('is with help if another device had had help with the deal before it', async () => {
    const { other, theirs } = await copyOfPhone();
    theirs.coach.ask('hint');
    await other.settle();
    await act(() => play(app, WIN.slice(5)));
    await restore(app, await backUp(theirs));
    expect(await rows()).toEqual(['1 helped']);
  });
});

it('games of the last release are counted by these rules, as far as their saves tell', async () => {
  const old = (id, moves, at, fields = {}) => {
    const { win, ...save } = savedGame(id, moves, { playedAt: at });
    return { ...save, version: 3, win, lostAt: null, order: at, ...fields };
  };
  const history = [
    old('lost', 3, 1000, { lostAt: 1000 }),
    old('won', 'won', 2000),
    old('again', 'won', 3000),
    old('hinted', 2, 4000, { helped: true, helpedAt: 4000, help: ['x'] }),
    old('after', 'won', 5000),
  ];
  await restore(
    app,
    JSON.stringify({ ...JSON.parse(formatFixture('backup-3')), games: [], history }),
  );
  expect(await rows()).toEqual(['1 open', '1 clean', '1 clean', '1 open', '1 helped']);
  expect(await figures()).toEqual({ played: 3, won: 3, streak: 1 });
});
