/** What a player and their devices can do. Each tells the model, and checks that it did what it said. */

import fc from 'fast-check';
import { expect } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { movesOf, positionOf } from '$lib/engine/game';
import { variantOf } from '$lib/engine/games';
import { applyMove, isWon, positionKey } from '$lib/engine/position';
import { earlierTries } from '$lib/engine/tries';
import { positionIn } from '$lib/features/guide/layout';
import { LESSONS } from '$lib/features/guide/lessons';
import { openChallenge, readWin } from '$lib/features/play/challenge';
import { gameFrom } from '$lib/formats/transcript';
import { solve } from '$lib/solver/solve';
import { backUp, historyOf, movesOn, play, restore } from '../../support/phone';

export const VARIANTS = [variantOf('siegecraft'), variantOf('stronghold')];

/** Siegecraft 23 cannot be won. */
const DEALS = [1, 2, 23];
const LONG_DEAL = '4080477571';
const DAY_MS = 86_400_000;

const pick = (list, choice) => list[choice % list.length];
const shown = ({ app }) => positionOf(app.table.mode.game);
const playing = ({ app }) => (app.table.mode.kind === 'play' ? app.table.mode.save.id : null);
const startOf = ({ variant, positions }) => variant.key + positionKey(positions[0]);
const variantOn = ({ app }) => app.table.mode.game.variant;

const wins = new Map();

/** A win from that position, or no moves. Many scripts ask for the same. */
export function winFrom(variant, position) {
  const key = variant.key + positionKey(position);
  if (!wins.has(key)) wins.set(key, solve(variant, position, {}));
  return wins.get(key);
}

/** Tells the model of the game on the table. */
export function meet({ app, model }) {
  const { save, game, deal } = app.table.mode;
  model.open(save.id, { variant: game.variant, deal, start: startOf(game) });
  model.bringBack(save.id);
}

/** Opens a deal by some route, which must take up its unfinished game. */
async function open(world, route) {
  await route();
  const { game, win, kind } = world.app.table.mode;
  const unfinished = world.model
    .shown(game.variant)
    .filter((known) => known.start === startOf(game) && !known.win);
  expect([kind, win]).toEqual(['play', null]);
  if (unfinished.length > 0 && !world.isApart)
    expect(unfinished.map(({ id }) => id)).toContain(playing(world));
  world.comebacks.delete(playing(world));
  meet(world);
}

/** Shows the game that a variant has on its table, which is no opening unless it is a new deal. */
async function show(world, route) {
  await route();
  if (playing(world) && !world.model.games.has(playing(world))) meet(world);
}

function step(world, move, app = world.app) {
  const { game, kind, save } = app.table.mode;
  const after = applyMove(positionOf(game), move);
  if (kind === 'play' && app === world.app) meet(world);
  play(app, [move]);
  if (kind === 'play')
    world.model.step(save.id, [...game.steps.slice(0, game.cursor), [move]], isWon(after));
  return after;
}

/** An undo, a redo, a restart, or the taking up of an earlier try. */
function goBack(world) {
  if (!playing(world)) return;
  meet(world);
  world.model.games.get(playing(world)).undone = true;
}

async function fromHistory(world, choice, isWanted = () => true) {
  const entries = (await historyOf(world.app, variantOn(world))).filter(isWanted);
  return entries.length > 0 ? (await world.app.records()).recall(pick(entries, choice)) : null;
}

function isOwnWin({ model }, game) {
  const line = game.steps.flat().join();
  return model
    .shown(game.variant)
    .some(
      ({ start, win, lines }) =>
        start === startOf(game) && win?.moves === game.steps.length && lines.has(line),
    );
}

/** Help with a deal is also help with a game in progress that starts on its way, or passes its start. */
function noteHelp({ app, model }, game) {
  model.helped.add(startOf(game));
  const current = app.store.saved.current(game.variant.key);
  if (current?.helped) model.helped.add(model.games.get(current.id).start);
}

/** Goes on from a review that has just opened: declines it, or reads it, and perhaps plays on. */
async function readReview(world, choice, isOwn) {
  const { app, phone } = world;
  const review = app.table.mode;
  expect(review.kind).toBe('review');
  if (review.isWaiting && choice % 3 === 0) return show(world, () => app.games.returnToGame());
  if (review.isWaiting) review.analyse();
  await phone.settle();
  if (!isOwn) noteHelp(world, review.played);
  if (choice % 2 && !isWon(shown(world))) {
    const moves = movesOf(review.game);
    await open(world, async () => (await app.reviews()).playOn(review));
    expect(movesOf(app.table.mode.game)).toEqual(moves);
    world.model.helped.add(startOf(review.game));
  } else if (isOwn) {
    await show(world, () => app.games.returnToGame());
  }
}

/** These need no past game, and so can be done while the database is failing. */
const AT_THE_TABLE = {
  move(world, choice) {
    const moves = movesOn(world.app);
    if (moves.length === 0) return;
    const after = step(world, pick(moves, choice));
    expect(shown(world)).toEqual(after);
    // A review stays on its game's line for as long as the player's moves do.
    if (world.app.table.mode.kind !== 'review')
      expect(world.app.table.mode.actions.redo).toBeUndefined();
  },

  win(world) {
    if (playing(world))
      for (const move of winFrom(variantOn(world), shown(world)).moves) step(world, move);
  },

  async undo(world) {
    const { game, actions, save } = world.app.table.mode;
    const comeback = save?.played === 0 && !game.cursor && world.comebacks.get(save.id);
    if (!actions.undo) return expect(comeback).toBeFalsy();
    if (comeback && world.phone.broken) return;
    if (!comeback) goBack(world);
    actions.undo();
    if (game.cursor > 0) expect(shown(world)).toBe(game.positions[game.cursor - 1]);
    if (!comeback) return;
    await world.phone.settle();
    expect(playing(world)).toBe(comeback.id);
    comeback.liftLoss();
    meet(world);
  },

  redo(world) {
    const { game, actions } = world.app.table.mode;
    if (actions.redo) goBack(world);
    actions.redo?.();
    expect(shown(world)).toBe(game.positions[Math.min(game.cursor + 1, game.steps.length)]);
  },

  restart(world) {
    const { game, actions, win } = world.app.table.mode;
    if (win || !actions.restart) return;
    goBack(world);
    actions.restart();
    expect(shown(world)).toEqual(game.positions[0]);
  },

  earlierTry(world, choice) {
    const { game, actions, kind } = world.app.table.mode;
    const line = pick(earlierTries(game), choice);
    if (!line || kind === 'review' || isWon(line.positions.at(-1))) return;
    goBack(world);
    actions.takeUp(line);
    if (playing(world)) world.model.games.get(playing(world)).moved = true;
    expect(shown(world)).toEqual(line.positions.at(-1));
  },

  async newDeal(world, choice) {
    const { app, model, phone } = world;
    const id = playing(world);
    if (!id) return;
    const deal = phone.broken ? undefined : pick([undefined, ...DEALS], choice);
    await app.games.newDeal(app.table.mode, deal);
    if (deal) expect(app.table.mode.deal).toBe(deal);
    if (playing(world) === id) return meet(world);
    const liftLoss = app.table.mode.game.steps.length === 0 && model.giveUp(id);
    await open(world, () => {});
    if (liftLoss) world.comebacks.set(playing(world), { id, liftLoss });
  },

  async hint(world) {
    const { app, model, phone } = world;
    if (!app.coach.canAsk) return;
    app.coach.ask('hint');
    await phone.settle();
    if (playing(world)) model.helped.add(startOf(app.table.mode.game));
  },

  async switchGame(world, choice) {
    await show(world, () => world.app.games.openGame(pick(VARIANTS, choice)));
    expect(variantOn(world)).toBe(pick(VARIANTS, choice));
  },

  async lesson(world, choice) {
    const variant = pick(VARIANTS, choice);
    const lessons = LESSONS[variant.id];
    const index = (choice >> 1) % lessons.length;
    await (await world.app.trainer()).openLesson(variant.id, index + 1);
    expect(shown(world)).toEqual(positionIn(variant, lessons[index]));
  },

  leave({ app }) {
    app.games.returnToGame();
    expect(app.table.mode.kind).toBe('play');
  },

  /** Opens a second tab, and leaves the first frozen in the background. */
  async secondTab(world) {
    const { device, phone } = world;
    if (device.other) phone.kill(device.other);
    device.other = Object.assign(device.tab, { frozen: true });
    device.tab = phone.openTab();
    await world.app.games.openGame();
  },

  /** The frozen tab makes a move on whatever it last showed. */
  staleMove(world, choice) {
    const { app } = world.device.other ?? {};
    if (app?.table.mode.kind !== 'play' || world.phone.broken) return;
    const { game, save } = app.table.mode;
    const move = pick(movesOn(app), choice);
    if (!move || isWon(applyMove(positionOf(game), move))) return;
    if (world.app.store.saved.current(save.variant).id === save.id) meet({ ...world, app });
    step(world, move, app);
  },

  async reload(world, choice) {
    const { phone, app, device } = world;
    const { id, steps, cursor } = app.store.saved.inProgress.at(-1);
    phone.kill(device.tab);
    // A kill may take the last writes to localStorage with it.
    if (choice % 2 && !phone.broken) {
      for (const key of phone.local.keys()) if (!key.endsWith('settings')) phone.local.delete(key);
    }
    device.tab = phone.openTab();
    await world.app.games.openGame();
    expect(world.app.table.mode.save).toMatchObject({ id, steps, cursor });
  },

  /** One store at a time: with neither, there is nowhere to keep anything. */
  async storageFault({ phone, app }, choice) {
    phone.broken = phone.broken ? null : pick(['database', 'local'], choice);
    await app.store.refresh();
    await phone.pass(20_000);
  },

  setClock({ phone }, choice) {
    phone.now += (choice % 2 ? 3 : -2) * DAY_MS + 1;
  },
};

const WITH_THE_PAST = {
  async daily(world, choice) {
    const date = pick(['2026-03-08', '2026-03-09'], choice);
    await open(world, () => world.app.games.openDaily(variantOn(world), date));
    expect(world.app.table.mode.daily).toBe(date);
  },

  async link(world, choice) {
    const [variant, deal] = [pick(VARIANTS, choice >> 3), pick([...DEALS, LONG_DEAL], choice)];
    await open(world, () => world.app.games.openDeal(variant, deal));
    expect(world.app.table.mode).toMatchObject({ deal, game: { variant } });
  },

  /** New deal is pressed by mistake and undone, and the game is later set aside. */
  async slip(world, choice) {
    if (!playing(world)) return;
    AT_THE_TABLE.move(world, choice);
    await AT_THE_TABLE.newDeal(world, 0);
    await AT_THE_TABLE.undo(world);
    await WITH_THE_PAST.link(world, choice & 7);
  },

  async challenge(world, choice) {
    const [variant, deal] = [variantOn(world), pick(DEALS, choice)];
    const { moves } = winFrom(variant, dealPosition(variant, deal));
    const win = readWin(variant, deal, moves.join(''));
    if (!win.ok) return;
    await open(world, () => openChallenge(world.app, win.value, null));
    expect(world.app.table.mode).toMatchObject({ deal, target: { moves: moves.length } });
  },

  async watch(world) {
    const { app, model, phone } = world;
    const { save, kind } = app.table.mode;
    if (kind !== 'play' || !save.challenge) return;
    model.giveUp(save.id);
    await (await app.reviews()).ofChallenge(save);
    await phone.settle();
    if (!isOwnWin(world, app.table.mode.game)) noteHelp(world, app.table.mode.game);
    await app.games.returnToGame();
  },

  async pasteBoard(world, choice) {
    const { variant, positions } = world.app.table.mode.game;
    const position = choice % 2 ? positions[0] : pick(positions, choice);
    if (isWon(position)) return;
    await open(world, () => world.app.games.openBoard(variant, position));
    expect([shown(world), world.app.table.mode.game.positions[0]]).toContainEqual(position);
  },

  /** A deal with none, some or all of the moves of a win. */
  async pasteMoves(world, choice) {
    const [variant, deal] = [variantOn(world), pick(DEALS, choice >> 2)];
    const start = dealPosition(variant, deal);
    const moves = winFrom(variant, start).moves.slice(0, pick([0, 3, 999, 999, 999], choice));
    const game = gameFrom(variant, start, moves);
    await (await world.app.reviews()).ofTranscript({ game, deal });
    await readReview(world, choice, isOwnWin(world, game));
  },

  async review(world, choice) {
    const save = await fromHistory(world, choice >> 1, ({ moved }) => moved);
    if (!save) return;
    await (await world.app.reviews()).ofSave(save);
    await readReview(world, choice, save.win !== null);
  },

  async resume(world, choice) {
    const save = await fromHistory(world, choice, ({ won }) => !won);
    if (!save) return;
    await open(world, () => world.app.games.resume(save));
    expect(playing(world)).toBe(save.id);
  },

  async replay(world, choice) {
    const save = await fromHistory(world, choice);
    if (!save) return;
    await open(world, () => world.app.games.replay(save));
    const { game, save: now } = world.app.table.mode;
    if (now.beforeRestart) goBack(world);
    expect(game.cursor).toBe(0);
  },

  async reset(world, choice) {
    const { app, model } = world;
    const [records, variant] = [await app.records(), variantOn(world)];
    expect(await records[choice % 2 ? 'undoReset' : 'reset'](variant)).toBe(true);
    if (choice % 2) model.takeBackReset(variant);
    else model.reset(variant, app.store.saved.current(variant.key)?.id);
  },

  async backUp({ app, backups }) {
    backups.push(await backUp(app));
  },

  /** An earlier backup, which must change no figure. */
  async restore(world, choice) {
    const text = pick(world.backups, choice);
    if (text)
      await show(world, async () => expect((await restore(world.app, text)).stage).toBe('done'));
  },

  /** The player takes a backup to their other device, whose clock is its own, and goes on there. */
  async changeDevice(world) {
    if (world.isApart || world.phone.broken) return;
    const text = await backUp(world.app);
    world.app.table.setView('hidden');
    world.devices.reverse();
    world.app.table.setView('clear');
    await restore(world.app, text);
    await show(world, () => world.app.games.openGame());
  },
};

const WEIGHTS = {
  move: 8,
  win: 5,
  newDeal: 5,
  undo: 3,
  link: 3,
  replay: 2,
  challenge: 2,
  watch: 2,
  pasteMoves: 2,
  changeDevice: 3,
  slip: 2,
};

const NAMES = Object.keys({ ...AT_THE_TABLE, ...WITH_THE_PAST });

export function scripts(maxLength) {
  const name = fc.constantFrom(...NAMES.flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name)));
  return fc.array(fc.tuple(name, fc.nat(59)), { minLength: 1, maxLength, size: 'max' });
}

export function run(world, name, choice) {
  if (name in AT_THE_TABLE) return AT_THE_TABLE[name](world, choice);
  if (world.phone.broken !== 'database') return WITH_THE_PAST[name](world, choice);
}
