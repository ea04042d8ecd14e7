import { beforeEach, describe, expect, it } from 'vitest';
import { parseCard } from '$lib/engine/cards';
import { positionOf } from '$lib/engine/game';
import { variantOf } from '$lib/engine/games';
import { MOST_FROM_A_DEAL } from '$lib/features/training/mistakes';
import { puzzleNotice } from '$lib/features/training/notice';
import { puzzleAt } from '$lib/features/training/puzzles/book';
import { cardSign } from '$lib/words/names';
import { Phone, backUp, play, puzzlesOf, restore } from '../../support/phone';
import { SOLVER } from '../../support/solver';

const STRONGHOLD = variantOf('stronghold');
const BOOK = puzzlesOf(STRONGHOLD);
const { start: START, line: LINE, trap } = puzzleAt(BOOK, 1);
const TRAP = [trap.from + trap.to];
const DAY_MS = 86_400_000;

let phone, tab, app, trainer;

async function openTab(on = phone) {
  const opened = on.openTab();
  return { ...opened, tab: opened, trainer: await opened.app.trainer() };
}

async function act(run) {
  await run();
  await phone.settle();
}

/** Plays the moves one by one, until one has a result. */
async function playOut(moves) {
  for (const move of moves) {
    await act(() => play(app, [move]));
    if (app.table.mode.finding.code !== 'open') break;
  }
  return app.table.mode.finding.code;
}

/** Starts the app again at the puzzle's address. */
async function reload() {
  const query = new URLSearchParams(app.table.mode.path.split('?')[1]);
  phone.kill(tab);
  ({ tab, app, trainer } = await openTab());
  await act(() => trainer.openLink(STRONGHOLD, query));
}

const results = ({ progress } = trainer) => progress.current.attempts.map(({ solved }) => solved);

beforeEach(async () => {
  phone = new Phone();
  ({ tab, app, trainer } = await openTab());
  await act(() => app.games.openDeal(STRONGHOLD, 617));
  await act(() => trainer.open(STRONGHOLD, 1));
});

describe('a puzzle', () => {
  it('is dated by the clock, whatever that said at an earlier attempt', async () => {
    const today = phone.now;
    phone.now += 400 * DAY_MS;
    await playOut(TRAP);
    phone.now = today;
    for (const number of [1, 2]) {
      await act(() => trainer.open(STRONGHOLD, number));
      await playOut(puzzleAt(BOOK, number).line);
      expect(app.table.mode.first.change > 0).toBe(number === 2);
    }
    const days = trainer.progress.current.attempts.map(({ at }) =>
      Math.round((at - today) / DAY_MS),
    );
    expect(days).toEqual([0, 0, 400]);
  });

  it('solved at the first try raises the rating, and stores nothing else', async () => {
    const before = structuredClone([phone.data, phone.local]);
    expect(await playOut(LINE)).toBe('right');
    expect(app.table.mode.finding.idea).toBeDefined();
    expect(app.table.mode.first.change).toBeGreaterThan(0);
    expect(phone.data.delete('training')).toBe(true);
    expect(phone.local.delete('open-castle:training')).toBe(true);
    expect([phone.data, phone.local]).toEqual(before);
  });

  it('is missed by a wrong move, and a later solution is not rated', async () => {
    expect(await playOut(TRAP)).toBe('wrong');
    expect(app.table.mode.first.change).toBeLessThan(0);
    app.table.mode.tryAgain();
    expect([positionOf(app.table.mode.game), app.table.mode.finding]).toEqual([START, null]);
    expect(await playOut(LINE)).toBe('right');
    expect(results()).toEqual([false]);

    await phone.pass(-DAY_MS);
    await act(() => trainer.open(STRONGHOLD, 1));
    await playOut(LINE);
    expect(app.table.mode.first).toEqual({ solved: true, change: null });
  });

  it('takes moves while it judges, and counts a wrong one that was undone by then', async () => {
    const { solve } = SOLVER;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    phone = new Phone();
    phone.solver = { ...SOLVER, solve: (...asked) => held.then(() => solve(...asked)) };
    ({ app, trainer } = await openTab());
    await act(() => trainer.open(STRONGHOLD, 1));

    play(app, TRAP);
    app.table.mode.actions.undo();
    await act(() => play(app, LINE));
    expect([app.table.mode.game.cursor, app.table.mode.finding]).toEqual([LINE.length, null]);
    await act(release);
    expect([app.table.mode.finding.code, results()]).toEqual(['right', [false]]);
  });

  it('is led to its end by hints, even from a wrong move', async () => {
    await playOut(TRAP);
    for (let left = LINE.length; left > 0 && app.table.mode.actions.hint; left--) {
      await act(app.table.mode.actions.hint);
      const { from, to } = app.table.mode.marked;
      await act(() => play(app, [from + to]));
    }
    expect(app.table.mode.finding.code).toBe('right');
  });

  it.each([
    ['a hint', () => app.table.mode.actions.hint()],
    ['Show me', () => app.table.mode.showAnswer()],
    ['a question to the solver', () => app.coach.ask('verdict')],
  ])('earns no rating after %s', async (_, help) => {
    await act(help);
    await act(() => app.table.mode.tryAgain());
    expect(await playOut(LINE)).toBe('right');
    expect(results()).toEqual([false]);
  });

  it('shows its answer step by step, by Redo or by hand', async () => {
    await act(() => app.table.mode.showAnswer());
    expect(app.table.mode.marked).toMatchObject({ from: LINE[0][0], to: LINE[0][1] });
    play(app, [LINE[0]]);
    await act(() => app.table.mode.actions.seek(Infinity));
    expect(app.table.mode).toMatchObject({
      isShowing: true,
      marked: null,
      finding: { code: 'right' },
    });
  });

  it('gives no result for a move that the solver cannot judge', async () => {
    phone = new Phone();
    phone.solver = { ...SOLVER, solve: async () => ({ verdict: 'unknown', limit: 'time' }) };
    ({ app, trainer } = await openTab());
    await act(() => trainer.open(STRONGHOLD, 1));
    expect([await playOut(TRAP), results()]).toEqual(['unknown', []]);
  });

  it('that is passed over is not offered next, and counts as nothing', async () => {
    const numbers = new Set();
    for (let turn = 0; turn < 3; turn++) {
      await act(() => trainer.openNext(STRONGHOLD, 'twin'));
      numbers.add(app.table.mode.origin.number);
      expect(app.table.mode.problem.theme).toBe('twin');
    }
    expect([numbers.size, results()]).toEqual([3, []]);
  });
});

describe('what is said of a solved puzzle', () => {
  const signs = (text) => text.split(' ').map((card) => cardSign(parseCard(card)));
  async function noticeAfter(number, moves) {
    await act(() => trainer.open(variantOf('siegecraft'), number));
    expect(await playOut(moves.split(' '))).toBe('right');
    return puzzleNotice(app.table.mode);
  }

  it("says that the trap's move lost only as the first, if the player made it later", async () => {
    const [king, two] = signs('KD 2S');
    const { text, why } = await noticeAfter(23, '42 43 23 52 5h');
    expect(text).toBe(`The order mattered. Moving the ${king} uncovers the ${two}.`);
    expect(why.text).toContain(`Played first, this move loses: ${king} to empty pile 2.`);
  });

  it("is of the player's moves, and not of the solver's way on from them", async () => {
    const [ten, two] = signs('TD 2C');
    const { text } = await noticeAfter(801, 'a4 6a 6h');
    expect(text).toBe(`Moving the ${ten} uncovers the ${two}.`);
  });

  it('sums up a set after its fifth puzzle, and only then', async () => {
    const headings = [];
    for (let turn = 0; turn < 6; turn++) {
      await act(() => trainer.openNext(STRONGHOLD));
      if (turn === 1) await act(app.table.mode.actions.hint);
      await playOut(app.table.mode.problem.line);
      headings.push(puzzleNotice(app.table.mode).heading);
    }
    const summary = 'Solved! Set done: 4 of 5 at the first try.';
    expect(headings).toEqual([...Array(4).fill('Solved!'), summary, 'Solved!']);
  });
});

describe('a reload', () => {
  const missIt = () => playOut([app.table.mode.problem.trap].map(({ from, to }) => from + to));

  it.each([
    ['a wrong move', missIt],
    ['one that was passed over', () => act(() => trainer.openNext(STRONGHOLD, 'twin'))],
    ['a change of level', () => app.settings.update({ puzzleLevel: 'harder' })],
  ])('keeps the puzzle and its theme after %s', async (_, run) => {
    app.games.returnToGame();
    await act(() => trainer.openNext(STRONGHOLD, 'twin'));
    expect(app.table.mode.path).toBe('/train/stronghold/?theme=twin');
    await run();
    const { number } = app.table.mode.origin;
    await reload();
    expect(app.table.mode.origin).toMatchObject({ number, focus: 'twin' });
  });
});

describe('an attempt', () => {
  it.each([null, 'database', 'local'])('outlasts a kill, with %s broken', async (broken) => {
    phone.broken = broken;
    await playOut(TRAP);
    phone.kill(tab);
    phone.broken = null;
    const later = (await openTab()).trainer;
    await later.read(STRONGHOLD);
    expect(results(later)).toEqual([false]);
  });

  it('reaches a second tab', async () => {
    const other = (await openTab()).trainer;
    await playOut(LINE);
    expect(results(other)).toEqual([true]);
  });

  it('joins those of another device through a backup', async () => {
    await playOut(LINE);
    const text = await backUp(app);
    phone = new Phone('b');
    phone.now += DAY_MS;
    ({ app, trainer } = await openTab());
    await act(() => trainer.open(STRONGHOLD, 1));
    await playOut(TRAP);
    await restore(app, text);
    await trainer.read(STRONGHOLD);
    expect(results()).toEqual([true, false]);
  });

  it('does not overwrite training that cannot be read', async () => {
    phone.data.set('training', { version: 99 });
    await playOut(LINE);
    expect(phone.data.get('training')).toEqual({ version: 99 });
    expect([tab.events.includes('newer'), results()]).toEqual([true, [true]]);
  });
});

describe('a mistake', () => {
  const nextKind = async () => {
    await act(() => trainer.openNext(STRONGHOLD, 'mistakes'));
    return app.table.mode.origin.kind;
  };
  let save, game;

  beforeEach(async () => {
    await app.games.openDeal(STRONGHOLD, 21);
    play(app, '43 1a');
    ({ save, game } = app.table.mode);
    await act(() => trainer.mistakes.keep(save, [{ line: game, cursor: 1 }]));
  });

  it('waits while its deal is in progress, even from its start', async () => {
    expect(await nextKind()).toBe('puzzle');
    await app.games.openDeal(STRONGHOLD, 1);
    await app.games.replay(save);
    expect([app.table.mode.game.cursor, await nextKind()]).toEqual([0, 'puzzle']);
  });

  it('comes back later after a miss, and no more once it is solved', async () => {
    await app.games.openDeal(STRONGHOLD, 1);
    expect(await nextKind()).toBe('mistake');
    expect(await playOut(['1a'])).toBe('wrong');
    expect(app.table.mode.first.change).toBeNull();
    expect(await nextKind()).toBe('puzzle');

    await phone.pass(DAY_MS);
    expect(await nextKind()).toBe('mistake');
    expect(await playOut(app.table.mode.problem.line)).toBe('right');
    await phone.pass(100 * DAY_MS);
    expect(await nextKind()).toBe('puzzle');
  });

  async function countDue() {
    await act(() => trainer.mistakes.setUpDue(STRONGHOLD));
    return trainer.mistakes.count(STRONGHOLD).due;
  }

  it('is counted only if the solver proves it, and opens even after it is passed over', async () => {
    await act(() => trainer.mistakes.keep(save, [{ line: game, cursor: 0 }]));
    await app.games.openDeal(STRONGHOLD, 1);
    expect(await countDue()).toBe(1);
    expect(await nextKind()).toBe('mistake');
    await act(() => trainer.openNext(STRONGHOLD));
    expect([app.table.mode.origin.kind, await nextKind()]).toEqual(['puzzle', 'mistake']);
    expect(app.table.mode.problem.start).toEqual(game.positions[1]);
  });

  it('is neither counted nor offered if its goal is far away', async () => {
    await app.games.openDeal(STRONGHOLD, 43);
    app.settings.update({ autoplay: true });
    play(app, '38 56 43 18');
    const far = app.table.mode;
    await act(() => trainer.mistakes.keep(far.save, [{ line: far.game, cursor: 3 }]));
    await act(() => app.games.openDeal(STRONGHOLD, 21));
    expect([await countDue(), await nextKind()]).toEqual([0, 'puzzle']);
    expect(trainer.progress.current.dropped).toHaveLength(1);
  });

  it('stays dropped after a restart, and when an older backup is restored', async () => {
    await app.games.openDeal(STRONGHOLD, 1);
    const older = await backUp(app);
    await nextKind();
    await act(() => trainer.mistakes.drop(STRONGHOLD, app.table.mode.origin.id));
    await reload();
    await restore(app, older);
    expect([await nextKind(), await countDue(), results()]).toEqual(['puzzle', 0, []]);
  });

  it('outlasts a reload after a miss, and still comes back if it is solved then', async () => {
    await app.games.openDeal(STRONGHOLD, 1);
    await nextKind();
    await playOut(['1a']);
    await reload();
    expect(app.table.mode.origin.kind).toBe('mistake');
    expect([await playOut(app.table.mode.problem.line), results()]).toEqual(['right', [false]]);
  });

  it('is kept once, and a deal gives only a few', async () => {
    const moves = [1, 1, 0].map((cursor) => ({ line: game, cursor }));
    await act(() => trainer.mistakes.keep(save, moves));
    expect(trainer.progress.current.mistakes).toHaveLength(2);
    await act(() => trainer.open(STRONGHOLD, 1));
    play(app, LINE);
    const line = app.table.mode.game;
    await act(() =>
      trainer.mistakes.keep(
        save,
        [0, 1].map((cursor) => ({ line, cursor })),
      ),
    );
    expect(trainer.progress.current.mistakes).toHaveLength(MOST_FROM_A_DEAL);
  });
});
