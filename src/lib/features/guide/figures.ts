import * as t from '$catalogue';
import summary from '$lib/book/summary.json';
import { CITATION, PUBLISHED, intervalOf } from '$lib/book/winnability';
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

interface Survey {
  readonly source: string;
  /** Each is a term and its value. */
  readonly facts: readonly string[][];
}

/** Our survey and the paper's. `inFull` adds our counts of winnable and impossible deals. */
export function surveysOf(variant: Variant, inFull: boolean): Survey[] {
  const [ours, theirs] = [surveyOf(variant), PUBLISHED[variant.id]];
  const terms = t.rules.winnability;
  const factsOf = ({ deals, undecided }: Tally | PublishedFigure, interval: string): string[][] => [
    [terms.interval({ confidence: formatPercent(CONFIDENCE, 0) }), interval],
    [terms.deals(), formatCount(deals)],
    [terms.undecided(), formatCount(undecided)],
  ];
  const own = factsOf(ours, formatInterval(ours));
  if (inFull) {
    own.push([terms.winnable(), formatCount(ours.winnable)]);
    own.push([terms.impossible(), formatCount(ours.unwinnable)]);
  }
  return [
    { source: t.guide.survey.ours(), facts: own },
    { source: CITATION.authors, facts: factsOf(theirs, formatPublished(theirs)) },
  ];
}
