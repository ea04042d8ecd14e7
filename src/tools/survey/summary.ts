import { PUBLISHED, intervalOf } from '../../lib/book/winnability';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { formatTable } from '../bench/report';
import type { Findings } from './findings';
import type { Survey } from './survey-file';

const HEADER = [
  'Game',
  'Deals',
  'Unwinnable',
  'Undecided',
  'Winnable',
  '95% interval',
  'Blake and Gent',
  'Their undecided',
  'Overlap',
];

function rowOf(variant: Variant, { last, unwinnable, undecided }: Findings): (string | number)[] {
  const wins = last - unwinnable.length - undecided.length;
  const interval = intervalOf({
    deals: last,
    winnable: wins,
    unwinnable: unwinnable.length,
    undecided: undecided.length,
  });
  const [low, high] = [100 * interval.low, 100 * interval.high];
  const ours = [
    variant.key,
    last,
    unwinnable.length,
    undecided.length,
    `${((100 * wins) / last).toFixed(3)}%`,
    `${low.toFixed(3)} to ${high.toFixed(3)}%`,
  ];
  if (variant.isSetting) return [...ours, '', '', ''];
  const { percent, margin, decimals, ...sample } = PUBLISHED[variant.id];
  return [
    ...ours,
    `${percent.toFixed(decimals)} ± ${margin.toFixed(decimals)}%`,
    `${((100 * sample.undecided) / sample.deals).toFixed(3)}%`,
    low <= percent + margin && percent - margin <= high ? 'yes' : 'NO',
  ];
}

export function summarise(survey: Survey): string {
  const surveyed = VARIANTS.filter(({ key }) => survey[key]?.last > 0);
  return formatTable(
    HEADER,
    surveyed.map((variant) => rowOf(variant, survey[variant.key])),
  );
}
