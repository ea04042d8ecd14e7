/** How short the solver's wins are: a hint's line, par, and the shortest that 5 s can find. */

import { dealPosition } from '../../../lib/engine/deals';
import { variantOf, type Variant } from '../../../lib/engine/games';
import { finish } from '../../../lib/solver/budget';
import { findingPar } from '../../../lib/solver/solve';
import type { ShortestWin } from '../../../lib/solver/types';
import { atMost, formatTable, percentile, sum, type Section } from '../report';
import { runOurs } from './programs';

const VARIANTS = [variantOf('siegecraft'), variantOf('stronghold')];
const DEALS = 25;
const CAP_MS = 5000;

type Timed = ShortestWin & { readonly ms: number };

interface Lines {
  readonly hint: Timed;
  readonly par: Timed;
  readonly shortest: Timed;
}

function timePar(variant: Variant, deal: number): Timed {
  const startedAt = performance.now();
  const par = finish(findingPar(variant, dealPosition(variant, deal)));
  return { ...par, ms: performance.now() - startedAt };
}

function linesOf(variant: Variant, first: number): Lines[] {
  const args = ['--time-limit', `${CAP_MS}`, '--deals', `${first}-${first + DEALS - 1}`];
  const ask = (flag: string): readonly Timed[] =>
    runOurs<ShortestWin>(variant, [flag, ...args]).answers;
  const hints = ask('--shorten');
  return ask('--shortest').flatMap((shortest, index) =>
    shortest.verdict === 'winnable'
      ? { hint: hints[index], par: timePar(variant, first + index), shortest }
      : [],
  );
}

const movesOf = (deals: readonly Lines[], kind: keyof Lines): number =>
  sum(deals.map((lines) => lines[kind].moves.length)) / deals.length;
const excessOf = (deals: readonly Lines[], kind: keyof Lines): number =>
  100 * (movesOf(deals, kind) / movesOf(deals, 'shortest') - 1);
const provedIn = (deals: readonly Lines[], kind: keyof Lines): number =>
  deals.filter((lines) => lines[kind].optimal).length;
const medianMs = (deals: readonly Lines[], kind: keyof Lines): number =>
  percentile(
    deals.map((lines) => lines[kind].ms),
    0.5,
  );

export function checkShortest(first: number): Section {
  const games = VARIANTS.map((variant) => ({ variant, deals: linesOf(variant, first) }));
  const rows = games.flatMap(({ variant, deals }) =>
    (['hint', 'par', 'shortest'] as const).map((kind) => [
      `${variant.key}, ${kind}`,
      movesOf(deals, kind).toFixed(2),
      `${excessOf(deals, kind).toFixed(2)}%`,
      `${provedIn(deals, kind)} of ${deals.length}`,
      medianMs(deals, kind).toFixed(0),
    ]),
  );
  const all = games.flatMap(({ deals }) => deals);
  return {
    table: formatTable(['Line', 'Mean moves', 'Over the shortest', 'Proved', 'Median ms'], rows),
    targets: [
      atMost(
        'Shortest wins not proved, %',
        100 - (100 * provedIn(all, 'shortest')) / all.length,
        20,
      ),
      atMost('Par over the shortest found, %', excessOf(all, 'par'), 1.5),
      atMost('Par, median ms', medianMs(all, 'par'), 1000),
      atMost("A hint's line, median ms", medianMs(all, 'hint'), 100),
    ],
  };
}
