/** Plays a game by touch, and gives the browser's trace of it. */

import type { Page } from '@playwright/test';
import type { Point } from '../../../lib/board/geometry';
import { reference } from '../reference';
import { OPENING, type Phone } from './phone';

/** A fast player's pace. A glide has ended by then. */
const PAUSE_MS = 400;
export const MOVES = 40;

/** In microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` in which the thread had a processor. */
  readonly tdur?: number;
  readonly args: {
    readonly data?: { readonly type?: string };
    readonly hasPartialUpdate?: boolean;
  };
}

export type Trace = readonly TraceEvent[];

export function inputsIn(trace: Trace, type: string): Trace {
  return trace.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === type);
}

export function onMainThread(trace: Trace, wanted: string): Trace {
  const [{ tid: main }] = inputsIn(trace, 'pointerdown');
  return trace.filter(({ name, tid }) => name === wanted && tid === main);
}

export async function tapAll(
  page: Page,
  points: readonly Point[],
  more: string[] = [],
): Promise<Trace> {
  const browser = page.context().browser()!;
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline', ...more];
  await browser.startTracing(page, { categories });
  for (const { x, y } of points) {
    await page.touchscreen.tap(x, y);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  const trace: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  return trace.sort((a, b) => a.ts - b.ts);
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

/**
 * Plays the start of a reference win on a new `playedPhone`, which it then closes. The second card
 * first makes `shuffles` moves via the cell.
 */
export async function play(phone: Phone, shuffles = 0, categories: string[] = []): Promise<Trace> {
  const { game, deal, moves } = reference('lines')[0];

  const quick = await phone.open(`play/${game}/?deal=${deal}`, 1);
  const [first, second, ...rest] = moves.split(' ');
  await quick.keyboard.type('z'.repeat(OPENING.length / 2));
  await quick.keyboard.type(first + second + `${second[1]}aa${second[1]}`.repeat(shuffles / 2));
  await quick.close();
  const page = await phone.open('');
  const trace = await tapAll(page, await pointsFor(page, rest.slice(0, MOVES)), categories);
  await page.getByText(`${2 + shuffles + MOVES} moves`).waitFor();
  await phone.browser.close();
  return trace;
}
