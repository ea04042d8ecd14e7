import * as t from '$catalogue';
import summary from '$lib/book/summary.json';
import { PUBLISHED, intervalOf } from '$lib/book/winnability';
import type { PublishedFigure, Summary, Tally } from '$lib/book/winnability';
import type { Variant } from '$lib/engine/games';
import { formatCount, formatPercent } from '$lib/words/format';

const SUMMARIES: Record<string, Summary> = summary;

export function surveyOf({ key }: Variant): Summary {
  return SUMMARIES[key];
}

/** The confidence level of every interval, ours and the paper's. */
const CONFIDENCE = 0.95;

/** One decimal, or as many more as keep a share below 100% from rounding to it. */
function decimalsFor(share: number): number {
  return share < 1 ? Math.max(1, Math.ceil(-Math.log10(100 - 100 * share))) : 0;
}

function percent(share: number, round: (number: number) => number): string {
  const decimals = decimalsFor(share);
  const scale = 10 ** (decimals + 2);
  return formatPercent(round(share * scale) / scale, decimals);
}

/** The share of the surveyed deals that were proved winnable. */
export function formatShare({ winnable, deals }: Tally): string {
  return percent(winnable / deals, Math.round);
}

/** Formats the interval rounded outward, so that it never looks narrower than it is. */
export function formatInterval(tally: Tally): string {
  const { low, high } = intervalOf(tally);
  return t.guide.survey.range({ low: percent(low, Math.floor), high: percent(high, Math.ceil) });
}

/** Formats a published figure as the paper prints it. */
export function formatPublished({ percent, margin, decimals }: PublishedFigure): string {
  const reach = t.guide.survey.margin({ margin: formatPercent(margin / 100, decimals) });
  return `${formatPercent(percent / 100, decimals)} ${reach}`;
}

/** Each row has a name, our figure and the paper's. `inFull` adds the two that only we have. */
export function surveyRows(variant: Variant, inFull: boolean): string[][] {
  const [ours, theirs] = [surveyOf(variant), PUBLISHED[variant.id]];
  const names = t.rules.winnability;
  const confidence = formatPercent(CONFIDENCE, 0);
  const verdicts = [
    [names.winnable(), formatCount(ours.winnable), '–'],
    [names.impossible(), formatCount(ours.unwinnable), '–'],
  ];
  return [
    [names.interval({ confidence }), formatInterval(ours), formatPublished(theirs)],
    [names.deals(), formatCount(ours.deals), formatCount(theirs.deals)],
    ...(inFull ? verdicts : []),
    [names.undecided(), formatCount(ours.undecided), formatCount(theirs.undecided)],
  ];
}
