import { beforeEach, describe, expect, it } from 'vitest';
import { gradeOf } from '$lib/book/book';
import { variantOf } from '$lib/engine/games';
import { STAGES } from '$lib/features/course/stages';
import { puzzleNotice } from '$lib/features/training/notice';
import { readCourse } from '$lib/storage/course';
import { Phone, backUp, movesOn, play, restore } from '../../support/phone';
import { unwrap } from '../../support/reference';
import { formatFixture } from '../../support/saves';

const SIEGECRAFT = variantOf('siegecraft');

let phone, app, course;

async function openTab(on = phone) {
  const { app } = on.openTab();
  return { app, course: await app.course() };
}

async function act(run, on = phone) {
  await run();
  await on.settle();
}

const noticeOn = ({ table } = app) => puzzleNotice(table.mode);

/** Opens a step, and plays what Hint marks until there is a result. */
async function followHints(place, tab = { app, course }, on = phone) {
  await act(() => tab.course.open(place), on);
  const { mode } = tab.app.table;
  for (let hints = 0; hints < 80 && mode.actions.hint; hints++) {
    await act(mode.actions.hint, on);
    await act(() => play(tab.app, [mode.marked.from + mode.marked.to]), on);
  }
  return noticeOn(tab.app).answer;
}

beforeEach(async () => {
  phone = new Phone();
  ({ app, course } = await openTab());
  await act(() => app.games.openDeal(SIEGECRAFT, 617));
});

describe('the course', () => {
  it.each([true, false])(
    'is led to its end by Hint, with autoplay %s',
    async (autoplay) => {
      app.settings.update({ autoplay });
      for (let steps = STAGES.flatMap((stage) => stage.steps).length; steps > 0; steps--)
        expect(await followHints(course.next)).toBe('right');
      expect(course.next).toBeUndefined();
    },
    60_000,
  );

  it('stores its progress, and nothing in the games or the training', async () => {
    await act(() => course.open({ stage: 1, step: 1 }));
    const before = structuredClone([phone.data, phone.local]);
    await followHints({ stage: 3, step: 2 });
    expect(phone.data.get('course')).toEqual({ version: 1, solved: ['3.2'] });
    phone.data.delete('course');
    phone.local.delete('open-castle:course');
    expect([phone.data, phone.local]).toEqual(before);
  });

  it('counts a step that is solved after a wrong move, and not before', async () => {
    await act(() => course.open({ stage: 5, step: 1 }));
    await act(() => play(app, '5h'));
    expect([noticeOn().answer, course.solvedIn(5)[0]]).toEqual(['wrong', false]);
    app.table.mode.tryAgain();
    await act(() => play(app, '35 3h'));
    expect([noticeOn().answer, course.solvedIn(5)[0]]).toEqual(['right', true]);
  });

  it('accepts another way than its arrows show, and draws none along it', async () => {
    const arrows = () => noticeOn().shapes.filter(({ kind }) => kind === 'arrow').length;
    await act(() => course.open({ stage: 1, step: 4 }));
    expect(arrows()).toBe(1);
    await act(() => play(app, '2a'));
    expect(arrows()).toBe(0);
    await act(() => play(app, '21 2h'));
    expect(noticeOn().answer).toBe('right');
  });

  it('takes back only the losing move where the goal is a whole win', async () => {
    await act(() => course.open({ stage: 10, step: 2 }));
    await act(() => play(app, '2a a2 1a'));
    expect(noticeOn().answer).toBe('wrong');
    const { mode } = app.table;
    const { cursor } = mode.finding;
    mode.tryAgain();
    expect([cursor > 1, mode.game.cursor]).toEqual([true, cursor - 1]);
  });

  it('is joined between devices by a backup', async () => {
    await followHints({ stage: 1, step: 1 });
    const tablet = new Phone('tablet');
    const other = await openTab(tablet);
    await followHints({ stage: 2, step: 1 }, other, tablet);
    const backup = await backUp(app);
    await act(() => restore(other.app, backup), tablet);
    await other.course.refresh();
    expect(other.course.progress.current.solved).toEqual(['1.1', '2.1']);
  });

  it('opens the progress of version 1', () => {
    const stored = JSON.parse(formatFixture('course-1'));
    expect(unwrap(readCourse(stored)).solved).toEqual(stored.solved);
  });
});

describe('a newcomer', () => {
  async function gradesOfDeals(count, settings = {}) {
    phone = new Phone();
    ({ app } = await openTab());
    app.settings.update(settings);
    const book = await app.book(SIEGECRAFT);
    const grades = [];
    await act(() => app.games.openGame(SIEGECRAFT));
    while (grades.push(gradeOf(book, app.table.mode.deal)) < count) {
      await act(() => play(app, [movesOn(app)[0]]));
      await act(() => app.games.newDeal(app.table.mode));
    }
    return grades;
  }

  it('gets easy deals at first, and then any', async () => {
    const grades = await gradesOfDeals(12);
    expect(grades.slice(0, 3)).toEqual(['easy', 'easy', 'easy']);
    expect(new Set(grades.slice(3)).size).toBeGreaterThan(1);
  });

  it('gets the difficulty that they chose', async () => {
    expect(await gradesOfDeals(2, { difficulty: 'hard' })).toEqual(['hard', 'hard']);
  });
});

it('a lesson says that the cell is free only once it is', async () => {
  app.settings.update({ autoplay: true });
  await act(async () => (await app.trainer()).openLesson('stronghold', 2));
  await act(() => play(app, '5a'));
  expect(noticeOn().answer).toBe('right');
  expect(noticeOn().text).toMatch(/^The cell was for the/);
  await act(() => play(app, 'a5'));
  expect(noticeOn().text).toContain('the cell is free again');
});
