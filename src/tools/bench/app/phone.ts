/** A slow phone with the app installed: Chromium with touch, its own profile, and no network. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BrowserContext, Page } from '@playwright/test';
import { launchPhone } from '../../../../tests/support/browser';
import { serveSite } from '../../../cli/serve-site';
import { seedHistory } from './history-seed';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const THROTTLE = 4;

const SCRATCH = mkdtempSync(join(tmpdir(), 'open-castle-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** Makes a folder that is deleted when the program ends. */
export function newFolder(): string {
  return mkdtempSync(join(SCRATCH, 'part-'));
}

/** The first twelve moves of deal 1's reference win. */
export const OPENING = '7h76272h3a43461641814824';

/** A player looks at a screen before tapping on it. Cards and sheets have come to rest by then. */
const GLANCE_MS = 800;

export interface Phone {
  readonly browser: BrowserContext;
  /** Opens an address of the site in a new tab, and waits until the board takes input. */
  open(address: string, throttle?: number): Promise<Page>;
}

/** One with the empty page, and two with the app: with no past games, and with 10,000. */
export type Phones = Record<'empty' | 'novice' | 'veteran', Phone>;

/** tsx names the functions that are sent to a page with a helper, which the page lacks. */
const NAME_HELPER = 'globalThis.__name = (named) => named';

/** Marks when the board takes input, and when that has been drawn. */
function markStart(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-status]')) return;
    observer.disconnect();
    performance.mark('ready');
    requestAnimationFrame(() => setTimeout(() => console.debug(performance.mark('drawn').name)));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] });
}

/** Visits the site once, and stops its server. The reference lines need autoplay off. */
export async function install(site: string): Promise<Phone> {
  const { url, server } = await serveSite(site, 0, '127.0.0.1');
  const browser = await launchPhone(newFolder(), url);
  await browser.addInitScript(NAME_HELPER);
  await browser.addInitScript(markStart);
  const page = await browser.newPage();
  await page.goto('');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.evaluate(() => {
    const settings = { version: 1, tutorialSeen: true, autoplay: false };
    localStorage.setItem('open-castle:settings', JSON.stringify(settings));
  });
  await page.close();
  server.close().closeAllConnections();

  return {
    browser,
    async open(address, rate = THROTTLE) {
      const page = await browser.newPage();
      await (await browser.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
      // Playwright's own ways to wait would run their scripts in the page as it starts.
      const drawn = page.waitForEvent('console', (message) => message.text() === 'drawn');
      await Promise.all([drawn, page.goto(address, { waitUntil: 'commit' })]);
      return page;
    },
  };
}

/** A phone with a game under way, and `pastGames` behind it. */
export async function playedPhone(
  pastGames: number,
  site: string = join(ROOT, 'build'),
): Promise<Phone> {
  const phone = await install(site);
  const page = await phone.open('play/siegecraft/?deal=1', 1);
  await page.keyboard.type(OPENING);
  await seedHistory(page, pastGames);
  await page.close();
  return phone;
}

/** Milliseconds from a tap on the button until the frame that first shows the selector is drawn. */
export async function timeTap(
  page: Page,
  name: string,
  selector: string,
  glanceMs = GLANCE_MS,
): Promise<number> {
  const button = page.getByRole('button', { name, exact: true });
  await button.waitFor();
  await page.waitForTimeout(glanceMs);
  const { x, y } = (await button.boundingBox())!;
  const stopwatch = await page.evaluateHandle((selector) => {
    let tappedAt = 0;
    addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp), { once: true });
    const ms = new Promise<number>((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - tappedAt);
        requestAnimationFrame(() => port2.postMessage('drawn'));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    return { ms };
  }, selector);
  await page.touchscreen.tap(x + 20, y + 20);
  return stopwatch.evaluate(({ ms }) => ms);
}
