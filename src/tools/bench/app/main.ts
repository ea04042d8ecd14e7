// `npm run bench:app [-- PART...]`: the built app's speed on a slow phone, offline.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printReport, type Section } from '../report';
import { buildEmptySite } from './empty-site';
import { seedHistory } from './history-seed';
import { THROTTLE, install, type Phone } from './phone';
import { measureStart } from './start';
import { measureTaps } from './taps';
import { measureHints, measureStatistics } from './waits';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** A phone with a game under way, and `pastGames` behind it. */
async function playedPhone(pastGames: number): Promise<Phone> {
  const phone = await install(join(ROOT, 'build'));
  const page = await phone.open('play/siegecraft/?deal=1', 1);
  await page.keyboard.type('7h76272h3a43461641814824');
  await seedHistory(page, pastGames);
  await page.close();
  return phone;
}

async function compareStart(): Promise<Section> {
  const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
  const empty = await install(buildEmptySite(ROOT, folder));
  rmSync(folder, { recursive: true });
  const phones = { 'an empty page': empty, 'a resumed game': phone, '10,000 past games': veteran };
  return measureStart(phones).finally(empty.close);
}

const PARTS: Record<string, () => Promise<Section>> = {
  start: compareStart,
  taps: () => measureTaps(phone, veteran),
  statistics: () => measureStatistics(phone, veteran),
  hints: () => measureHints(phone),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const phone = await playedPhone(0);
const veteran = await playedPhone(10_000);
await printReport(
  `The app in Chromium ${phone.browser.browser()!.version()}, at ${THROTTLE}x CPU throttle`,
  asked.map((name) => PARTS[name]),
).finally(() => Promise.all([phone.close(), veteran.close()]));
