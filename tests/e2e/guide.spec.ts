import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { dealPosition } from '../../src/lib/engine/deals';
import { variantOf } from '../../src/lib/engine/games';
import { applyMoves } from '../../src/lib/engine/position';
import { FAMILY } from '../../src/lib/features/guide/family';
import { positionIn } from '../../src/lib/features/guide/layout';
import { LESSONS } from '../../src/lib/features/guide/lessons';
import { axeFaults } from '../support/accessible';
import { board, button, choose, expectPosition, open } from '../support/player';
import { presetSettings, tapMoves, winningLine } from '../support/player';
import { BUILD } from '../support/server';

const PAGES = ['about/', 'rules/', ...FAMILY.map(({ id }) => `rules/${id}/`)];

const link = (page, name) => page.getByRole('link', { name, exact: true });
const unfold = (page) => page.$$eval('details', (all) => all.forEach((each) => (each.open = true)));
const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

const WORDS = readJson('../../src/lib/words/en/guide.json');
const tryIt = (page, { id }) => link(page, `Try it: ${WORDS.lessons[id].title}`);

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ context }) => presetSettings(context, { autoplay: false }));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every page has its own tags, a Play button and a way back', async ({ page }) => {
    const titles = new Set();
    for (const address of PAGES) {
      await page.goto(address);
      titles.add(await page.title());
      for (const tag of ['name="description"', 'property="og:title"']) {
        await expect(page.locator(`meta[${tag}]`)).toHaveAttribute('content', /\w/);
      }
      const image = await page.locator('meta[property="og:image"]').getAttribute('content');
      await expect(await page.request.get(image)).toBeOK();
      await expect(page.getByRole('banner').getByRole('link')).toHaveText([/Back to/, /Play/]);
    }
    expect(titles.size).toBe(PAGES.length);
  });

  test('the rules can be read, with their answers and figures', async ({ page }) => {
    await page.goto('rules/stronghold/');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      'Goal',
      'Set-up',
      'Rules',
      'Strategy',
      'Questions',
      'Family',
      'Winnability',
    ]);
    await expect(page.getByRole('img', { name: /Pile 1: Jack of diamonds, King/ })).toBeVisible();

    await page.getByText('Do suits matter?').tap();
    await expect(page.getByText('Only on the foundations')).toBeVisible();

    const { winnable } = readJson('../../src/lib/book/summary.json').stronghold;
    for (const text of ['perfect play', winnable.toLocaleString('en'), '97.379%']) {
      await expect(page.locator('#winnability')).toContainText(text);
    }
  });

  test('each position to try is a plain link, and its answer is read out by cards', async ({
    page,
  }) => {
    await page.goto('rules/siegecraft/');
    for (const [index, lesson] of LESSONS.siegecraft.entries()) {
      await expect(tryIt(page, lesson)).toHaveAttribute(
        'href',
        `/play/siegecraft/?lesson=${index + 1}`,
      );
    }
    await page.getByText('The answer').first().tap();
    const plays = page.locator('#strategy ol').first().getByRole('listitem');
    await expect(plays).toHaveText([
      'Q♦ onto K♠',
      '3♠ to the cell',
      '9♠ onto 10♠',
      '2♠ home',
      '3♠ home',
    ]);
  });

  test('About gives the version and the licences', async ({ page }) => {
    await page.goto('about/');
    const { version } = readJson('../../package.json');
    for (const text of [`Version ${version}`, 'Permission is hereby', 'END OF TERMS', 'PREAMBLE']) {
      await expect(page.getByRole('main')).toContainText(text);
    }
  });
});

/** The five pages of rules are one template, and Stronghold's uses every part of it. */
const TEMPLATES = ['about/', 'rules/', 'rules/stronghold/'];

for (const [colorScheme, addresses] of [
  ['light', TEMPLATES],
  ['dark', ['rules/stronghold/']],
] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const address of addresses) {
      await page.goto(address);
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await unfold(page);
      expect(await axeFaults(page)).toEqual([]);
    }
  });
}

test('at 320 px nothing scrolls sideways, and no button is under 44 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const address of [...TEMPLATES, 'rules/beleaguered-castle/']) {
    await page.goto(`${address}?deal=2147483647`);
    await unfold(page);
    const measured = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      small: [...document.querySelectorAll<HTMLElement>('a:not(p a), summary')]
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ textContent }) => textContent),
    }));
    expect(measured, address).toEqual({ width: 320, small: [] });
  }
});

test.describe('from a game in progress', () => {
  const { link: address, deal, start, moves } = winningLine('siegecraft');
  const played = applyMoves(start, moves.slice(0, 3));

  test.beforeEach(async ({ page }) => {
    await open(page, address);
    await tapMoves(page, moves.slice(0, 3));
    await expectPosition(page, played);
    await choose(page, 'Help');
    await link(page, 'Rules of Siegecraft').tap();
    await expect(page.getByRole('heading', { name: 'Goal' })).toBeVisible();
  });

  test('reading and returning loses nothing', async ({ page }) => {
    await link(page, 'About Open Castle').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('About');
    await link(page, 'Back to the board').tap();
    await expectPosition(page, played);
    await button(page, 'Undo').tap();
    await expectPosition(page, applyMoves(start, moves.slice(0, 2)));
  });

  test("the browser's Back returns to the board, and then leaves the app", async ({ page }) => {
    await page.goBack();
    await expectPosition(page, played);
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });

  test('the same deal in a relative, and a position to try, leave the game as it is', async ({
    page,
  }) => {
    await link(page, `Deal ${deal} in Beleaguered Castle`).tap();
    await expectPosition(page, dealPosition(variantOf('beleaguered-castle'), deal));
    await page.goBack();
    const [lesson] = LESSONS.siegecraft;
    await tryIt(page, lesson).tap();
    await expectPosition(page, positionIn(variantOf('siegecraft'), lesson));
    await expect(page.getByRole('banner')).toContainText(WORDS.lessons[lesson.id].task);
    await page.goBack();
    await link(page, 'Play Siegecraft').tap();
    await expectPosition(page, played);
  });
});

test('each position to try on a page opens on the board', async ({ page }) => {
  await page.goto('rules/freecell/');
  for (const lesson of LESSONS.freecell) {
    await tryIt(page, lesson).tap();
    await expect(board(page)).toHaveAttribute('data-game', 'freecell');
    await expectPosition(page, positionIn(variantOf('freecell'), lesson));
    await page.goBack();
  }
});

test('a bad game or deal in the address is named', async ({ page }) => {
  await page.goto('rules/klondike/');
  await expect(page.getByRole('alert')).toContainText('Unknown game "klondike"');
  await page.goto('rules/freecell/?deal=<b>0');
  await expect(page.getByRole('alert')).toContainText('There is no deal "<b>0"');
});

test('the pages add at most 110 KB gzipped, and none of it to the first screen', () => {
  const read = (file) => readFileSync(join(BUILD, file), 'utf8');
  const filesOf = (address) => read(`${address}index.html`).match(/_app\/[\w./-]+\.(js|css)/g);
  const game = new Set(filesOf(''));
  const own = new Set(PAGES.flatMap(filesOf).filter((file) => !game.has(file)));
  const files = [...own, ...PAGES.map((address) => `${address}index.html`)];
  const size = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1000;
  console.log(`The guide: ${size.toFixed(1)} KB, gzipped`);
  expect(size).toBeLessThanOrEqual(110);

  const hasGuide = (file) => /Back to the board.+All pages|perfect play/s.test(read(file));
  expect([...own].some(hasGuide)).toBe(true);
  expect([...game].filter(hasGuide)).toEqual([]);
});
