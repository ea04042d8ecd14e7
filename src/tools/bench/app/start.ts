/** From the start of an offline navigation to a resumed board that takes input. */

import { setTimeout } from 'node:timers/promises';
import { atMost, formatSpread, formatTable, percentile, type Section } from '../report';
import { RELEASE, releaseSite } from './baselines';
import { playedPhone, type Phone, type Phones } from './phone';

const ROUNDS = 31;
/** A tab that is still closing could slow the next phone's start, so each start is followed by a pause. */
const CLOSING_MS = 400;

interface Start {
  readonly readyMs: number;
  readonly drawnMs: number;
  readonly shift: number;
}

function readStart(): Start {
  const [ready, drawn] = ['ready', 'drawn'].map((name) => performance.getEntriesByName(name)[0]);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  return { readyMs: ready.startTime, drawnMs: drawn.startTime, shift };
}

async function start(phone: Phone): Promise<Start> {
  const page = await phone.open('');
  const measured = await page.evaluate(readStart);
  await page.close();
  await setTimeout(CLOSING_MS);
  return measured;
}

/** Measures the phones in turn, so that changes in the machine's load affect them equally. */
export async function measureStart(phones: Phones): Promise<Section> {
  const named = {
    'an empty page': phones.empty,
    [`release ${RELEASE}`]: await playedPhone(0, releaseSite()),
    'a resumed game': phones.novice,
    '10,000 past games': phones.veteran,
  };
  const series = Object.entries(named).map(([name, phone]) => ({
    name,
    phone,
    starts: [] as Start[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { phone, starts } of series) starts.push(await start(phone));
  }

  const [empty, release, ...apps] = series;
  await release.phone.browser.close();
  const timesOf = (starts: Start[], key: keyof Start): number[] => starts.map((one) => one[key]);
  const ratioOf = (starts: Start[], key: keyof Start): number =>
    percentile(timesOf(starts, key), 0.5) / percentile(timesOf(empty.starts, key), 0.5);
  return {
    table: formatTable(
      ['Offline start', 'Takes input: median / 95% / worst, ms', 'Ratio', 'Drawn, ms', 'Ratio'],
      series.map(({ name, starts }) => [
        name,
        ...(['readyMs', 'drawnMs'] as const).flatMap((key) => [
          formatSpread(timesOf(starts, key)),
          ratioOf(starts, key).toFixed(2),
        ]),
      ]),
    ),
    targets: [
      atMost(
        `Start, ratio to ${RELEASE}`,
        ratioOf(apps[0].starts, 'readyMs') / ratioOf(release.starts, 'readyMs'),
        1,
      ),
      ...apps.map(({ name, starts }) =>
        atMost(`Start, ratio to the empty page: ${name}`, ratioOf(starts, 'readyMs'), 1.3),
      ),
      atMost(
        'Layout shift',
        Math.max(...apps.flatMap(({ starts }) => timesOf(starts, 'shift'))),
        0,
      ),
    ],
  };
}
