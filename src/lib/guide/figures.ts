import summary from '../book/summary.json';
import { intervalOf, type PublishedFigure, type Tally } from '../book/winnability';
import type { Variant } from '../engine/games';

const TALLIES: Record<string, Tally> = summary;

export function surveyOf({ key }: Variant): Tally {
  return TALLIES[key];
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** One decimal, or as many as it takes not to show a share short of all as 100%. */
function decimalsFor(share: number): number {
  return share < 1 ? Math.max(1, Math.ceil(-Math.log10(100 - 100 * share))) : 0;
}

function percent(share: number, round: (number: number) => number): string {
  const decimals = decimalsFor(share);
  return `${(round(share * 10 ** (decimals + 2)) / 10 ** decimals).toFixed(decimals)}%`;
}

/** The share of the surveyed deals that were proved winnable. */
export function formatShare({ winnable, deals }: Tally): string {
  return percent(winnable / deals, Math.round);
}

/** Rounded outward, so that it never looks narrower than it is. */
export function formatInterval(tally: Tally): string {
  const { low, high } = intervalOf(tally);
  return `${percent(low, Math.floor)} to ${percent(high, Math.ceil)}`;
}

/** As the paper prints them. */
export function formatPublished(figure: PublishedFigure): { share: string; margin: string } {
  const { percent, margin, decimals } = figure;
  return { share: `${percent.toFixed(decimals)}%`, margin: `±\u00a0${margin.toFixed(decimals)}%` };
}
