/** The table's short ways, and the place of its messages. */

import { expect, expectMoves, selected, test } from '../support/game-test';
import {
  DEAL_1,
  board,
  button,
  card,
  centreOf,
  choose,
  fingers,
  open,
  pile,
} from '../support/player';
import { tapMoves, winningLine } from '../support/player';

test.use({ settings: { autoplay: false } });

/** The cards, cells and foundations that a message lies over. */
function covered(page) {
  return page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => [
        element,
        element.getBoundingClientRect(),
      ]);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes('[data-card], .slot')
      .filter(([, box]) => boxes('[data-message]').some(([, message]) => meet(box, message)))
      .map(([element]) => element.dataset.card ?? 'a place');
  });
}

test('messages cover no card, move nothing, and let no tap through', async ({ page }) => {
  await open(page, 'play/siegecraft/?deal=617');
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1180, 820],
    [390, 780],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await board(page).boundingBox()).width)
      .toBeGreaterThan(width - 100);
    await expect
      .poll(async () => (await board(page).boundingBox()).width)
      .toBeLessThanOrEqual(width);
    const before = await board(page).boundingBox();
    await button(page, 'Hint').tap();
    await expect(page.locator('[data-message="hint"]')).toBeVisible();
    for (const name of ['6C', 'QH']) await card(page, name).tap();
    await expect(page.locator('[data-message="refusal"]')).toContainText('cannot go on');
    expect([await covered(page), await board(page).boundingBox()]).toEqual([[], before]);
    await page.locator('[data-message="refusal"]').tap();
    await expect(selected(page)).toHaveAttribute('data-in', '4');
    await page.keyboard.press('Escape');
  }
  await expectMoves(page, 0);
});

test('under a long pile on a small phone, a hint and a remark are both shown whole', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, 'play/siegecraft/?deal=1');
  await tapMoves(page, '7h 76 27 2h 3a 43 46 16 41 81 48 24'.split(' '));
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-message="hint"]')).toBeVisible();
  const cutOff = () =>
    page.$$eval('[data-message]', (bars) =>
      bars.map((bar) => bar.scrollHeight - bar.clientHeight > 2),
    );
  expect([await cutOff(), await covered(page)]).toEqual([[false, false], []]);

  for (const name of ['6C', '4H']) await card(page, name).tap();
  await expect(page.locator('[data-message="refusal"]')).toContainText('cannot go on');
  expect([await cutOff(), await covered(page)]).toEqual([[false, false], []]);

  // A tablet has room for both under the cards.
  await page.setViewportSize({ width: 820, height: 1180 });
  for (const name of ['JS', '6H']) await card(page, name).tap();
  const refusal = page.locator('[data-message="refusal"]');
  await expect.poll(async () => (await refusal.boundingBox()).y).toBeGreaterThan(900);
});

test('a position with no move is announced, and is still being played', async ({ page }) => {
  await open(page, 'play/siegecraft/?deal=9317');
  await tapMoves(page, ['51', '7a', '53']);
  const stuck = page.locator('[data-stuck]');
  await expect(stuck).toContainText('No card can move');
  await expect(board(page)).toHaveAttribute('data-status', 'playing');
  await button(stuck, 'Restart').tap();
  await expectMoves(page, 0);
});

test('a long press lights a rank, and a right click or a foundation sends a card home', async ({
  page,
}) => {
  await open(page, DEAL_1);
  const touch = await fingers(page);
  await touch('Start', await centreOf(card(page, '6C')));
  await expect(page.locator('[data-found]')).toHaveCount(4);
  await expect(card(page, '6D')).toHaveAttribute('data-found');
  await touch('End');
  await expect(page.locator('[data-found]')).toHaveCount(0);
  await expect(selected(page)).toHaveAttribute('data-card', '6C');

  await pile(page, '7').click({ button: 'right' });
  await expect(card(page, '2H')).toHaveAttribute('data-in', 'hH');
  await button(page, 'Undo').tap();
  await pile(page, 'hH').tap();
  await expect(card(page, '2H')).toHaveAttribute('data-in', 'hH');
});

test('a drag from the edge that Android takes for Back does not leave the app', async ({
  page,
}) => {
  // Android hands its Back to the newest close watcher, if there is one.
  await page.addInitScript(() => {
    window.watchers = 0;
    window.CloseWatcher = class {
      watching = window.watchers++;
      destroy = () => window.watchers--;
    };
  });
  await open(page, DEAL_1);
  const touch = await fingers(page);
  const watchers = () => page.evaluate(() => window.watchers);
  await touch('Start', await centreOf(card(page, '6C')));
  await expect.poll(watchers).toBe(1);
  await touch('End');
  await expect.poll(watchers).toBe(0);
  await touch('Start', await centreOf(card(page, '6H')));
  await touch('Cancel');
  expect(await watchers()).toBe(1);
  await expect.poll(watchers).toBe(0);
});

test('the win panel takes no tap until the player has paused, and then installing is offered once', async ({
  page,
}) => {
  const { link, moves } = winningLine('siegecraft');
  await page.clock.install();
  await open(page, link);
  await expect(page.getByRole('banner')).toContainText('Hard');
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() {} })),
  );
  await page.keyboard.type(moves.slice(0, -1).join(''));
  await expect(button(page, 'Install')).toBeHidden();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.keyboard.type(moves.at(-1));
  await expect(async () => {
    await page.clock.runFor(50);
    await expect(button(page, 'Next deal')).toBeDisabled({ timeout: 100 });
  }).toPass();
  await page.clock.resume();
  await expect(button(page, 'Install')).toBeVisible();
  await button(page, 'Next deal').tap();
  await expectMoves(page, 0);
  await expect(button(page, 'Install')).toBeHidden();
});

test('the menu and New are short', async ({ page }) => {
  await open(page, DEAL_1);
  await choose(page);
  await expect(page.getByRole('dialog').locator('.body').locator('button, a')).toHaveCount(6);
  await button(page, 'Close').tap();
  await choose(page, 'New');
  await expect(button(page, 'New deal')).toBeVisible();
  expect((await page.getByRole('dialog').innerText()).split(/\s+/).length).toBeLessThanOrEqual(30);
});
