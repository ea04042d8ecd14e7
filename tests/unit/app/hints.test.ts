import { beforeEach, expect, it } from 'vitest';
import { isSafeToBank } from '$lib/engine/autoplay';
import { formatCard } from '$lib/engine/cards';
import { positionOf } from '$lib/engine/game';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { isWon } from '$lib/engine/position';
import { adviceNotice } from '$lib/features/hints/notice';
import { describePar } from '$lib/words/moves';
import { cardName, cardSign } from '$lib/words/names';
import { brokenPromises } from '../../../src/tools/bench/follower';
import { Phone, play } from '../../support/phone';
import { reference } from '../../support/reference';
import { SOLVER } from '../../support/solver';
import { plain } from '../../support/words';

const STRONGHOLD = variantOf('stronghold');

let phone, app;

beforeEach(() => {
  phone = new Phone();
  ({ app } = phone.openTab());
});

async function pressHint() {
  app.coach.nudge();
  await phone.settle();
  const notice = adviceNotice(app.coach, app.table.mode);
  return { ...notice, text: plain(notice.text), labels: notice.buttons?.map(([label]) => label) };
}

/** Counts a card as the three words of its spoken name. */
const wordsIn = (text) => text.replace(/\p{Co}/gu, 'two of clubs').split(' ').length;

it('in every variant each hint is brief and drawn, a third have a reason, and "Play it" wins', async () => {
  app.settings.update({ autoplay: true });
  const shown = [];
  const rowsOf = (variant) => reference('lines').filter((row) => row.variant === variant);
  for (const { variant, deal } of VARIANTS.flatMap((variant) => rowsOf(variant).slice(0, 2))) {
    await app.games.openDeal(variant, deal);
    while (!isWon(positionOf(app.table.mode.game))) {
      app.coach.nudge();
      await phone.settle();
      const { text, spoken, shapes, why, goal, buttons, namesPiles } = adviceNotice(
        app.coach,
        app.table.mode,
      );
      const { cards, from, to } = app.coach.hint;
      expect(wordsIn(text)).toBeLessThanOrEqual(14);
      expect(text).not.toContain(cardSign(cards[0]));
      expect(spoken).toContain(cardName(cards[0]));
      expect(shapes.filter(({ move }) => move)).toMatchObject([{ move: { from, to } }]);
      expect(goal.name).toMatch(/^(home:\w\w|empty:[1-8]|cell|win)$/);
      expect(Boolean(namesPiles)).toBe(/pile \d/.test(text));
      if (why) {
        expect(Boolean(why.namesPiles)).toBe(/pile \d/.test(why.text));
        expect(wordsIn(why.text)).toBeLessThanOrEqual(35);
        expect(why.text).not.toMatch(/undefined|NaN| {2}| [.,]/);
        const ringed = why.shapes.flatMap(({ card }) => card ?? []);
        expect(new Set(ringed.map(cardSign))).toEqual(new Set(why.text.match(/\p{Co}/gu)));
        expect(why.shapes.filter(({ move }) => move).length).toBeGreaterThan(1);
      }
      shown.push(why);
      buttons[0][1]();
    }
  }
  expect(shown.filter(Boolean).length / shown.length).toBeGreaterThan(1 / 3);
});

it.each([true, false])(
  'in whole games, counts and arrows are exact, and a third of real choices have a reason (autoplay %s)',
  async (autoplay) => {
    app.settings.update({ autoplay });
    const hints = [];
    for (const variant of [variantOf('siegecraft'), STRONGHOLD]) {
      for (const { deal } of reference('lines')
        .filter((row) => row.variant === variant)
        .slice(0, 3)) {
        await app.games.openDeal(variant, deal);
        const game = [];
        for (
          let before = positionOf(app.table.mode.game);
          !isWon(before);
          before = game.at(-1).after
        ) {
          const { goal, why } = await pressHint();
          const { hint } = app.coach;
          expect(goal.steps).toBe(hint.steps);
          app.coach.follow();
          game.push({ before, hint, after: positionOf(app.table.mode.game) });
          // Without autoplay, many hints only send a safe card home, which needs no reason.
          if (!isSafeToBank(variant, before, hint.cards[0])) hints.push({ why });
        }
        expect(brokenPromises(variant, game)).toEqual([]);
      }
    }
    expect(hints.filter(({ why }) => why).length / hints.length).toBeGreaterThan(1 / 3);
  },
);

it('a nudge gives the goal, then the card, then the move, and is help from the first', async () => {
  app.settings.update({ nudge: true });
  await app.games.openDeal(STRONGHOLD, 617);
  expect(app.table.mode.advice).toBe('counts');
  const goal = await pressHint();
  const card = formatCard(app.coach.answer.hint.cards[0]);
  expect(goal).toMatchObject({ text: expect.not.stringContaining(card), labels: ['More'] });
  expect([app.coach.hint, app.table.mode.advice]).toEqual([null, 'free']);
  expect((await pressHint()).text).toContain(`Start with the ${card}.`);
  expect(app.coach.hint).toBeNull();
  expect((await pressHint()).labels).toEqual(['Play it']);
  app.coach.follow();
  expect((await pressHint()).labels).toEqual(['More']);
});

it('a hint warns of a natural move that loses, and does not wait to find it', async () => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  const solve = (variant, position, options) =>
    (options.shorten ? Promise.resolve() : held).then(() =>
      SOLVER.solve(variant, position, options),
    );
  phone.solver = { ...SOLVER, solve };
  app.settings.update({ autoplay: true });
  await app.games.openDeal(STRONGHOLD, 502);
  for (let made = 0; made < 3; made++) (await pressHint()).buttons[0][1]();
  expect(plain((await pressHint()).why.text)).not.toContain('lose');
  finish();
  await phone.settle();
  const { why } = adviceNotice(app.coach, app.table.mode);
  expect(plain(why.text)).toBe(
    'The 7D underneath makes a place for the 6H. Parking the 6H now would lose.',
  );
  expect(why.shapes.at(-1)).toMatchObject({ label: 'losing', move: { from: '2', to: 'a' } });
});

it('a hint in a lost position draws the losing move, and rings the cards of the reason', async () => {
  await app.games.openDeal(STRONGHOLD, 617);
  play(app, '83 53');
  const { text, shapes, why, verdict } = await pressHint();
  expect([text, verdict]).toEqual(['Move 2 lost the game.', 'unwinnable']);
  expect(shapes).toMatchObject([{ label: 'losing', move: { from: '5', to: '3' } }]);
  expect(plain(why.text)).toContain(formatCard(why.shapes[0].card));
  expect(wordsIn(why.text)).toBeLessThanOrEqual(35);

  play(app, '1a');
  const later = await pressHint();
  expect([later.text, later.shapes]).toEqual([
    expect.stringMatching(/^Move 2 lost: JC onto/),
    undefined,
  ]);
});

it.each([
  ['time', ['Think longer']],
  ['memory', []],
])('a hint that runs out of %s says so, and offers %j', async (limit, offered) => {
  phone.solver = { solve: async () => ({ verdict: 'unknown', limit, moves: [] }) };
  await app.games.openDeal(STRONGHOLD, 617);
  expect(await pressHint()).toMatchObject({
    text: expect.stringContaining(limit),
    labels: offered,
  });
});

it.each([
  ['a move', () => play(app, '83'), false],
  ['the app is hidden, until it is back', () => app.table.setView('hidden'), true],
])('an answer is not shown if it comes after %s', async (_, interrupt, comesBack) => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  phone.solver = { ...SOLVER, solve: (...asked) => held.then(() => SOLVER.solve(...asked)) };
  await app.games.openDeal(STRONGHOLD, 617);
  app.coach.nudge();
  await phone.settle();
  interrupt();
  finish();
  await phone.settle();
  expect(app.coach.answer).toBeNull();
  app.table.setView('clear');
  await phone.settle();
  expect(app.coach.hint !== null).toBe(comesBack);
});

it('par belongs to its deal, and is no help', async () => {
  await app.games.openDeal(STRONGHOLD, 617);
  app.par.find(app.table.mode.game);
  await phone.settle();
  expect(app.par.of(app.table.mode.game).moves.length).toBeGreaterThan(52);
  expect(app.table.mode.save.helped).toBe(false);
  await app.games.openDeal(STRONGHOLD, 618);
  expect(app.par.of(app.table.mode.game)).toBeNull();
});

it.each([70, 80, 90])(
  'a win in %i moves calls par the shortest possible only if proved',
  (moves) => {
    expect(describePar(moves, 80, false)).not.toContain('possible');
    if (moves >= 80) expect(describePar(moves, 80, true)).toContain('possible');
    else expect(describePar(moves, 80, false)).toContain('par of 80 by 10');
  },
);
