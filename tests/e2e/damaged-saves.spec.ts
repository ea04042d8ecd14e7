import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { board, button, open, presetSettings } from '../support/player';
import {
  database,
  expectLog,
  expectStored,
  gameOf,
  leaveApp,
  secondCopy,
  under,
} from '../support/storage';

const siegecraft = gameOf('siegecraft');
const stronghold = gameOf('stronghold');
const SLOT = 'game:siegecraft';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ context }) => presetSettings(context, { autoplay: false }));

async function begin(page: Page, game = siegecraft) {
  await open(page, game.link);
  await game.play(page, 0, 3);
  await expectStored(page, game.variant.key, 3);
}

const DAMAGE = [
  ['is cut short', (save) => JSON.stringify(save).slice(0, 90), /is damaged/],
  ['has an illegal move', (save) => ({ ...save, steps: '11,11,11' }), /is damaged/],
  ['comes from a newer version', (save) => ({ ...save, version: 2 }), /a newer version/],
] as const;

for (const [what, damage, message] of DAMAGE) {
  test(`a save that ${what} is named, kept and exported, and nothing else is touched`, async ({
    page,
  }) => {
    await begin(page, stronghold);
    await open(page, 'play/stronghold/?deal=31999');
    await begin(page);
    await leaveApp(page);
    const before = await database(page);
    const bad = damage(before[SLOT]);
    await database(page, { [SLOT]: bad });
    await secondCopy(page, { [SLOT]: JSON.stringify(bad) });

    await open(page, '/');
    await expect(page.getByRole('alert')).toHaveText(message);
    await button(page, 'Export').tap();
    const download = page.waitForEvent('download');
    await button(page.getByRole('group', { name: 'Unreadable data' }), 'Download').tap();
    const exported = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(Object.values(exported)).toEqual([bad, bad]);
    await begin(page);
    await expect(page.getByRole('alert')).toHaveCount(0);

    const after = await database(page);
    expect(under('unreadable:', after)).toEqual([bad]);
    expect(under('unreadable:', await secondCopy(page))).toEqual([JSON.stringify(bad)]);
    expect(under('past:', before)).toHaveLength(1);
    for (const prefix of ['game:stronghold', 'past:', 'log:']) {
      expect(under(prefix, after)).toEqual(under(prefix, before));
    }
  });
}

test('either copy of a game stands in for the other', async ({ page }) => {
  await begin(page);
  for (const store of [database, secondCopy]) {
    await leaveApp(page);
    await store(page, { [SLOT]: '{"version":1,"id' });
    await open(page, '/');
    await siegecraft.expectAfter(page, 3);
    await expectStored(page, 'siegecraft', 3);
  }
});

test('a save that is damaged while the game is open is kept too', async ({ page }) => {
  await begin(page);
  const bad = { ...(await database(page))[SLOT], steps: '11', revision: 99, writer: 'another' };
  await database(page, { [SLOT]: bad });
  await siegecraft.play(page, 3, 4);
  await expectStored(page, 'siegecraft', 4);
  expect(under('unreadable:', await database(page))).toEqual([bad]);
});

test('an unreadable copy is not overwritten for want of room to move it', async ({ page }) => {
  const bad = JSON.stringify({ version: 2, padding: 'x'.repeat(3_000_000) });
  await leaveApp(page);
  await secondCopy(page, { [SLOT]: bad });
  await begin(page);
  expect(Object.values(await secondCopy(page)).includes(bad)).toBe(true);
});

test('a damaged page of the history is made again from its games', async ({ page }) => {
  await begin(page);
  await open(page, 'play/siegecraft/?deal=31999');
  await expectLog(page, [{ deal: siegecraft.deal, moves: 3 }]);
  const key = Object.keys(await database(page)).find((key) => key.startsWith('log:'))!;
  await database(page, { [key]: { version: 1, entries: [7] } });

  await button(page, 'Menu').tap();
  await button(page, 'New game').tap();
  await button(page, 'New deal').tap();
  await expect(board(page)).not.toHaveAttribute('data-deal', '31999');
  await expectLog(page, [{ deal: siegecraft.deal, moves: 3 }]);
});
