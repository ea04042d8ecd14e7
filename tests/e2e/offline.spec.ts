import { expect, type Page } from '@playwright/test';
import { downloadEnded, offlineNotice, test, visitUntilCached } from '../support/offline';
import { board, button, centreOf, open, placePoints } from '../support/player';

test('"Ready to play offline" waits until the last file has come', async ({ host, page }) => {
  const url = await host.deploy();
  const cut = host.cutOff('train/siegecraft/index.html');
  await open(page, url);
  await cut;
  await downloadEnded(page);
  await expect(offlineNotice(page)).toBeHidden();

  await host.deploy();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(offlineNotice(page)).toBeVisible();
});

// Chromium compiles a script at every start if it is a module preload. Older versions also do if it
// is cached under a revision.
test('an installed app serves its scripts so that their compiled code can be kept', async ({
  host,
  page,
}) => {
  await visitUntilCached(page, await host.deploy());
  const cached = await page.$$eval('link[rel=preload][as=script]', (links) =>
    Promise.all(
      links.map(async ({ href }) => Boolean(await caches.match(href, { ignoreVary: true }))),
    ),
  );
  expect(new Set(cached)).toEqual(new Set([true]));
});

/** Waits for a hint, and gives a point on its card and the id of its place. */
async function shownHint(page: Page) {
  const hint = await page.waitForFunction(() => {
    const from = document.querySelector('[data-hint="from"]')?.getBoundingClientRect();
    const to = document.querySelector<HTMLElement>('[data-hint="to"]')?.dataset.pile;
    return from && { x: from.x + from.width / 2, y: from.y + 6, to };
  });
  return hint.jsonValue();
}

test('the app can be installed, and after a cold offline start hints alone win a deal', async ({
  host,
  restartPhone,
}) => {
  const url = await host.deploy();
  let page = await restartPhone();
  await visitUntilCached(page, url);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await host.stop();

  page = await restartPhone();
  await open(page, `${url}play/siegecraft/?deal=3`);
  const places = await placePoints(page);
  const hintButton = await centreOf(button(page, 'Hint'));
  const status = () => page.evaluate(() => document.querySelector('[data-board]').dataset.status);
  for (let hints = 0; hints < 150 && (await status()) === 'playing'; hints++) {
    await page.touchscreen.tap(hintButton.x, hintButton.y);
    const hint = await shownHint(page);
    for (const { x, y } of [hint, places[hint.to]]) await page.touchscreen.tap(x, y);
  }
  await expect(board(page)).toHaveAttribute('data-status', 'won');
});
