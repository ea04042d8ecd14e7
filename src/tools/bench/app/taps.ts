/** The main thread's time for each tap of a game, read from the browser's trace. */

import type { Page } from '@playwright/test';
import type { Point } from '../../../lib/board/geometry';
import { reference } from '../reference';
import { atMost, formatSpread, formatTable, sum, type Section } from '../report';
import type { Phone, Phones } from './phone';

/** A fast player's pace. A glide has ended by then. */
const PAUSE_MS = 300;
const MOVES = 40;

/** In microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly args: { readonly data?: { readonly type?: string } };
}

/** For each tap, every task from the finger's landing to the first frame after it has lifted. */
function costsIn(trace: readonly TraceEvent[]): number[] {
  const inputs = (type: string): TraceEvent[] =>
    trace.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === type);
  const [downs, ups] = [inputs('pointerdown'), inputs('pointerup')];
  const onMain = (wanted: string): TraceEvent[] =>
    trace.filter(({ name, tid }) => name === wanted && tid === downs[0].tid);
  const [tasks, frames] = [onMain('RunTask'), onMain('Commit')];
  return downs.map((down, tap) => {
    const frame = frames.find(({ ts }) => ts > ups[tap].ts)!;
    const own = tasks.filter(({ ts, dur = 0 }) => ts + dur >= down.ts && ts <= frame.ts);
    return sum(own.map(({ dur = 0 }) => dur)) / 1000;
  });
}

async function tapAll(page: Page, points: readonly Point[]): Promise<number[]> {
  const browser = page.context().browser()!;
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await browser.startTracing(page, { categories });
  for (const { x, y } of points) {
    await page.touchscreen.tap(x, y);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  const trace: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  return costsIn(trace.sort((a, b) => a.ts - b.ts));
}

async function pointsFor(page: Page, moves: readonly string[]): Promise<Point[]> {
  const points = await page.$$eval('[data-pile]', (places) =>
    Object.fromEntries(
      places.map((place) => {
        const { left, top, width, height } = place.getBoundingClientRect();
        return [place.dataset.pile, { x: left + width / 2, y: top + height / 2 }];
      }),
    ),
  );
  return [...moves.join('')].map((place) => points[place === 'h' ? 'hC' : place]);
}

/** Plays the start of a reference win. Its second card first makes `shuffles` moves via the cell. */
async function play(phone: Phone, shuffles: number): Promise<number[]> {
  const { game, deal, moves } = reference('lines')[0];
  await (await phone.open(`play/${game}/?deal=${deal + 1}`, 1)).close();
  const quick = await phone.open(`play/${game}/?deal=${deal}`, 1);
  const [first, second, ...rest] = moves.split(' ');
  await quick.keyboard.type(first + second + `${second[1]}aa${second[1]}`.repeat(shuffles / 2));
  await quick.close();
  const page = await phone.open('');
  const costs = await tapAll(page, await pointsFor(page, rest.slice(0, MOVES)));
  await page.getByText(`${2 + shuffles + MOVES} moves`).waitFor();
  await page.close();
  return costs;
}

/** What a tap costs when all that it does is to change the text of a button. */
async function tapEmptyPage(phone: Phone): Promise<number[]> {
  const page = await phone.open('');
  const { x, y } = (await page.getByRole('button').boundingBox())!;
  const costs = await tapAll(page, Array(MOVES).fill({ x: x + 5, y: y + 5 }));
  await page.close();
  return costs;
}

export async function measureTaps({ empty, novice, veteran }: Phones): Promise<Section> {
  const baseline = await tapEmptyPage(empty);
  const series = Object.entries({
    'a new game': await play(novice, 0),
    '1,000 moves in': await play(novice, 1000),
    '10,000 past games': await play(veteran, 0),
  });
  const ratioOf = (costs: number[]): number =>
    sum(costs) / costs.length / (sum(baseline) / baseline.length);
  const rowOf = (name: string, costs: number[]): string[] => [
    name,
    ...[0, 1].map((turn) => formatSpread(costs.filter((_, tap) => tap % 2 === turn))),
    ratioOf(costs).toFixed(2),
  ];
  return {
    table: formatTable(
      ['Main thread', 'First tap: median / 95% / worst, ms', 'Second tap, ms', 'Ratio of means'],
      [rowOf('an empty page', baseline), ...series.map(([name, costs]) => rowOf(name, costs))],
    ),
    targets: series.map(([name, costs]) =>
      atMost(`A tap, ratio to the empty page: ${name}`, ratioOf(costs), 1.5),
    ),
  };
}
