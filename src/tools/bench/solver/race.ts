/** Our solver against Freecell Solver's batch program, on the same deals. */

import { VARIANTS, type GameId, type Variant } from '../../../lib/engine/games';
import { atMost, formatSpread, formatTable, type Section } from '../report';
import { runBaseline, runOurs } from './programs';

/** How many deals of each game are raced, and the share of the baseline's time that is our target. */
const HEATS: Partial<Record<GameId, { readonly deals: number; readonly target?: number }>> = {
  stronghold: { deals: 3000, target: 0.05 },
  'streets-and-alleys': { deals: 500 },
  freecell: { deals: 10_000, target: 2 },
};

function heat(variant: Variant, first: number): { row: string[]; targets: Section['targets'] } {
  const { deals, target } = HEATS[variant.id] ?? { deals: 500 };
  const last = first + deals - 1;
  const { answers, seconds, peakMB } = runOurs(variant, ['--deals', `${first}-${last}`]);
  // The baseline deals all 52 cards, so it cannot start with the Aces home.
  const theirs = variant.acesHome ? null : runBaseline(variant, first, last);
  const undecided = answers.filter(({ verdict }) => verdict === 'unknown').length;
  const row = [
    `${variant.key} ${first}-${last}`,
    `${seconds.toFixed(2)} (${undecided})`,
    theirs ? `${theirs.seconds.toFixed(2)} (${theirs.undecided})` : '-',
    theirs ? (seconds / theirs.seconds).toFixed(3) : '-',
    formatSpread(answers.map(({ ms }) => ms)),
    peakMB.toFixed(0),
  ];
  const targets = [atMost(`${variant.key}, deals undecided`, undecided, 0)];
  if (theirs && target) {
    targets.push(atMost(`${variant.key}, ratio to the baseline`, seconds / theirs.seconds, target));
  }
  return { row, targets };
}

export function race(first: number): Section {
  const heats = VARIANTS.filter(({ isSetting }) => !isSetting).map((game) => heat(game, first));
  const header = [
    'Deals',
    'Ours, CPU s (undecided)',
    'Baseline, CPU s (undecided)',
    'Ratio',
    'Median / 95% / worst, ms',
    'Peak MB',
  ];
  return {
    table: formatTable(
      header,
      heats.map(({ row }) => row),
    ),
    targets: heats.flatMap(({ targets }) => targets),
  };
}
