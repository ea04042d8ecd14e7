/** The main thread's time for taps and whole moves, and the frames dropped in glides. */

import { GLIDE_MS } from '../../../lib/board/glide';
import { atMost, formatSpread, formatTable, mean, sum, type Section } from '../report';
import { RELEASE, releaseSite } from './baselines';
import { playedPhone, type Phones } from './phone';
import { MOVES, inputsIn, onMainThread, play, tapAll, type Trace } from './traces';

const ROUNDS = 4;

/** The processor time of the main thread's tasks between two times, in milliseconds. */
function costBetween(trace: Trace, from: number, to: number): number {
  const tasks = onMainThread(trace, 'RunTask').filter(
    ({ ts, dur = 0 }) => ts + dur >= from && ts <= to,
  );
  return sum(tasks.map(({ tdur = 0 }) => tdur)) / 1000;
}

/** For each tap, from the finger's landing to the first frame after it has lifted. */
function tapCosts(trace: Trace): number[] {
  const [ups, frames] = [inputsIn(trace, 'pointerup'), onMainThread(trace, 'Commit')];
  return inputsIn(trace, 'pointerdown').map((down, tap) =>
    costBetween(trace, down.ts, frames.find(({ ts }) => ts > ups[tap].ts)!.ts),
  );
}

function moveCost(trace: Trace): number {
  return costBetween(trace, inputsIn(trace, 'pointerdown')[0].ts, Infinity) / MOVES;
}

export async function measureTaps({ empty }: Phones): Promise<Section> {
  const page = await empty.open('');
  const { x, y } = (await page.getByRole('button').boundingBox())!;
  const baseline = tapCosts(await tapAll(page, Array(MOVES).fill({ x: x + 5, y: y + 5 })));
  await page.close();
  const series = Object.entries({
    'a new game': tapCosts(await play(await playedPhone(0))),
    '1,000 moves in': tapCosts(await play(await playedPhone(0), 1000)),
    '10,000 past games': tapCosts(await play(await playedPhone(10_000))),
  });
  const ratioOf = (costs: number[]): number => mean(costs) / mean(baseline);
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

/** The two builds take turns, so that changes in the machine's load affect them equally. */
export async function measureMoves(): Promise<Section> {
  const [theirs, ours]: Trace[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(await play(await playedPhone(0, releaseSite())));
    ours.push(await play(await playedPhone(0)));
  }
  const rows = [
    { name: 'A whole move', costOf: moveCost, most: 0.7 },
    { name: 'A tap, to its first frame', costOf: (trace: Trace) => mean(tapCosts(trace)), most: 1 },
  ].map((row) => ({ ...row, costs: [ours.map(row.costOf), theirs.map(row.costOf)] }));
  return {
    table: formatTable(
      ['Main thread', 'This build in each round, ms', `${RELEASE}, ms`],
      rows.map(({ name, costs }) => [name, ...costs.map((each) => each.map(Math.round).join(' '))]),
    ),
    targets: rows.map(({ name, costs, most }) =>
      atMost(`${name}, ratio to ${RELEASE}`, sum(costs[0]) / sum(costs[1]), most),
    ),
  };
}

export async function measureGlides(): Promise<Section> {
  const trace = await play(await playedPhone(0), 0, [
    'disabled-by-default-devtools.timeline.frame',
  ]);
  const moves = inputsIn(trace, 'pointerup').filter((_, tap) => tap % 2 === 1);
  const first = (wanted: string, after: number): number =>
    trace.find(({ name, ts }) => name === wanted && ts > after)?.ts ?? Infinity;
  // A glide begins with the first frame that is drawn of its move.
  const frames = moves.flatMap((move): Trace => {
    const start = first('DrawFrame', first('Commit', move.ts));
    return trace.filter(({ ts }) => ts >= start && ts < start + GLIDE_MS * 1000);
  });
  const drawn = frames.filter(({ name }) => name === 'DrawFrame').length;
  // A partial frame lacks only the main thread's work, and the card moves in it all the same.
  const dropped = frames.filter(
    ({ name, args }) => name === 'DroppedFrame' && !args.hasPartialUpdate,
  ).length;
  return {
    table: formatTable(
      ['Glides', 'Frames drawn', 'Frames dropped'],
      [[moves.length, drawn, dropped].map(String)],
    ),
    targets: [atMost('Frames dropped in glides', drawn > 0 ? dropped : Infinity, 0)],
  };
}
