/**
 * Plays, hints, reloads and resumes in WebKitGTK, which shares Safari's engine: npm run test:webkit.
 * It leaves screenshots in test-results/webkit.
 */

import { mkdirSync, writeFileSync } from 'node:fs';
import { expect as base } from '@playwright/test';
import { followLine, winningLine } from '../support/player';
import { ownPort, startServer } from '../support/server';
import { openWebKit } from '../support/webdriver';

const SHOTS = 'test-results/webkit';
const WINDOWS = { portrait: [450, 900], landscape: [844, 430] };
const SHEETS = [
  [],
  ['New game'],
  ['This game'],
  ['Settings'],
  ['Statistics'],
  ['Statistics', 'Backup'],
];

const expect = base.configure({ timeout: 30_000 });
const line = winningLine('siegecraft');
const steps = [...followLine(line.start, line.moves)];

const server = await startServer();
const webkit = await openWebKit(ownPort() + 1).catch(async (error) => {
  await server.stop();
  throw error;
});

const attribute = (selector: string, name: string) =>
  webkit.evaluate(
    (selector, name) => document.querySelector(selector)?.getAttribute(name),
    selector,
    name,
  );
const status = () => attribute('[data-board]', 'data-status');
const text = () => webkit.evaluate(() => document.body.innerText);
const expectAt = ({ name, place }) =>
  expect.poll(() => attribute(`[data-card="${name}"]`, 'data-in')).toBe(place);
const clickPlace = (id: string) => webkit.click(`//*[@data-pile="${id}"]`);

async function stillness() {
  const isMoving = () => document.getAnimations().some(({ playState }) => playState === 'running');
  await expect.poll(() => webkit.evaluate(isMoving)).toBe(false);
}

async function press(name: string) {
  const path = `(//button[@aria-label="${name}" or .//text()[normalize-space()="${name}"]])[last()]`;
  await expect(() => webkit.find(path)).toPass();
  await stillness();
  await webkit.click(path);
}

async function shoot(name: string) {
  await stillness();
  writeFileSync(
    `${SHOTS}/${name.toLowerCase().replaceAll(' ', '-')}.png`,
    await webkit.screenshot(),
  );
}

async function play(moves: typeof steps) {
  for (const step of moves) {
    await clickPlace(step.move[0]);
    await clickPlace(step.place);
    await expectAt(step);
  }
}

const JOURNEY = {
  async 'opens a deal and caches the app'() {
    await webkit.goto(`${server.url}icons/icon.svg`);
    const settings = JSON.stringify({ version: 1, autoplay: false, tutorialSeen: true });
    await webkit.evaluate((text) => localStorage.setItem('open-castle:settings', text), settings);
    await webkit.resize(...WINDOWS.portrait);
    await webkit.goto(server.url + line.link);
    await expect.poll(status).toBe('playing');
    await expect.poll(text).toContain('Ready to play offline');
  },

  async plays() {
    await play(steps.slice(0, 6));
  },

  async 'resumes from the database with the server stopped, and undoes'() {
    await server.stop();
    await webkit.goto(`${server.url}icons/icon.svg`);
    await webkit.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(':save:'))
        .forEach((key) => localStorage.removeItem(key)),
    );
    await webkit.goto(server.url);
    await expectAt(steps[5]);
    await press('Undo');
    await expect.poll(text).toContain('5 moves');
    await webkit.reload();
    await expect.poll(text).toContain('5 moves');
    await press('Redo');
    await expectAt(steps[5]);
  },

  async hints() {
    await press('Hint');
    await expect.poll(() => attribute('[data-hint="from"]', 'data-card')).toBeTruthy();
    const name = await attribute('[data-hint="from"]', 'data-card');
    const place = await attribute('[data-hint="to"]', 'data-pile');
    await shoot('hint');
    await clickPlace(await attribute('[data-hint="from"]', 'data-in'));
    await clickPlace(place);
    await expectAt({ name, place });
    await press('Undo');
  },

  async wins() {
    await play(steps.slice(6));
    await expect.poll(text).toContain('You won!');
    await shoot('win');
    await press('Next deal');
    await expect.poll(status).toBe('playing');
  },

  async 'opens the sheets either way up'() {
    for (const [way, size] of Object.entries(WINDOWS)) {
      await webkit.resize(...size);
      await shoot(`${way}-board`);
      for (const names of SHEETS) {
        for (const name of ['Menu', ...names]) await press(name);
        await expect.poll(() => attribute('dialog', 'open')).toBe('');
        if (names.includes('Backup')) await expect.poll(text).toContain('1 past game');
        await shoot(`${way}-${names.at(-1) ?? 'menu'}`);
        await press('Close');
        await expect.poll(() => attribute('dialog', 'open')).toBeNull();
      }
    }
    expect(await text()).not.toContain('Not saving');
  },
};

try {
  mkdirSync(SHOTS, { recursive: true });
  console.log(await webkit.evaluate(() => navigator.userAgent));
  for (const [name, step] of Object.entries(JOURNEY)) {
    await step();
    console.log(`✓ ${name}`);
  }
} catch (error) {
  await shoot('failure');
  throw error;
} finally {
  webkit.close();
  await server.stop();
}
