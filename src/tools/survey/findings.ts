/** What the survey has found: how it is added to, stored and summed up. */

import { existsSync, mkdirSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { PUBLISHED, intervalOf, type Summary, type Tally } from '../../lib/book/winnability';
import type { Variant } from '../../lib/engine/games';
import type { Verdict } from '../../lib/solver/types';
import { formatTable } from '../bench/report';
import { readJson, writeJson } from '../script';

export interface Outcome {
  readonly deal: number;
  readonly verdict: Verdict;
  readonly states: number;
}

/** What is known of deals 1 to `last`. A deal in neither of the first two lists has been won. */
export interface Findings {
  readonly last: number;
  readonly unwinnable: readonly number[];
  readonly undecided: readonly number[];
  /** The decided deals that took the most positions, the hardest first. */
  readonly hardest: readonly Outcome[];
}

export const NO_FINDINGS: Findings = { last: 0, unwinnable: [], undecided: [], hardest: [] };

const HARDEST_KEPT = 20;

/** Adds the next deals, or new tries of old ones. */
export function withOutcomes(findings: Findings, outcomes: readonly Outcome[]): Findings {
  const tried = new Set(outcomes.map(({ deal }) => deal));
  const merge = (known: readonly number[], verdict: Verdict): number[] =>
    [
      ...known.filter((deal) => !tried.has(deal)),
      ...outcomes.filter((outcome) => outcome.verdict === verdict).map(({ deal }) => deal),
    ].sort((a, b) => a - b);
  return {
    last: outcomes.reduce((last, { deal }) => Math.max(last, deal), findings.last),
    unwinnable: merge(findings.unwinnable, 'unwinnable'),
    undecided: merge(findings.undecided, 'unknown'),
    hardest: [...findings.hardest.filter(({ deal }) => !tried.has(deal)), ...outcomes]
      .filter(({ verdict }) => verdict !== 'unknown')
      .sort((a, b) => b.states - a.states)
      .slice(0, HARDEST_KEPT),
  };
}

/** It holds a file for each variant, so that several can be surveyed at once. */
const SURVEY = new URL('../data/survey/', import.meta.url);

interface SurveyFile extends Omit<Findings, 'unwinnable'> {
  readonly version: 2;
  /** Bit `n % 8` of byte `n / 8` is set if deal `n` is lost. The bytes are deflated, in base 64. */
  readonly unwinnable: string;
}

function packSet(deals: readonly number[], last: number): string {
  const bytes = new Uint8Array((last >> 3) + 1);
  for (const deal of deals) bytes[deal >> 3] |= 1 << (deal & 7);
  return deflateSync(bytes, { level: 9 }).toString('base64');
}

function unpackSet(text: string): number[] {
  const bytes = inflateSync(Buffer.from(text, 'base64'));
  const deals: number[] = [];
  for (let deal = 0; deal < 8 * bytes.length; deal++) {
    if (bytes[deal >> 3] & (1 << (deal & 7))) deals.push(deal);
  }
  return deals;
}

export function readFindings({ key }: Variant, folder = SURVEY): Findings {
  const file = new URL(`${key}.json`, folder);
  if (!existsSync(file)) return NO_FINDINGS;
  const { version, unwinnable, ...rest } = readJson<SurveyFile>(file);
  if (version !== 2) throw new Error(`The survey of ${key} has the unknown version ${version}.`);
  return { ...rest, unwinnable: unpackSet(unwinnable) };
}

export function writeFindings({ key }: Variant, found: Findings, folder = SURVEY): Promise<void> {
  const { last, undecided, hardest } = found;
  const file = {
    version: 2,
    last,
    undecided,
    hardest,
    unwinnable: packSet(found.unwinnable, last),
  };
  mkdirSync(folder, { recursive: true });
  return writeJson(new URL(`${key}.json`, folder), file);
}

function tallyOf({ last, unwinnable, undecided }: Findings): Tally {
  const winnable = last - unwinnable.length - undecided.length;
  return { deals: last, winnable, unwinnable: unwinnable.length, undecided: undecided.length };
}

export function summaryOf(findings: Findings): Summary {
  const [{ deal, verdict }] = findings.hardest;
  const hardest = { deal, winnable: verdict === 'winnable' };
  return { ...tallyOf(findings), hardest, firstLoss: findings.unwinnable[0] ?? null };
}

function rowOf(variant: Variant, findings: Findings): string[] {
  const tally = tallyOf(findings);
  const { low, high } = intervalOf(tally);
  const [won, least, most] = [tally.winnable / tally.deals, low, high].map((share) => 100 * share);
  const counts = [tally.deals, tally.unwinnable, tally.undecided].join(' / ');
  const interval = `${least.toFixed(3)} to ${most.toFixed(3)}%`;
  const ours = [variant.key, counts, `${won.toFixed(3)}%`, interval];
  if (variant.isSetting) return [...ours, '', ''];
  const { percent, margin } = PUBLISHED[variant.id];
  const overlaps = least <= percent + margin && percent - margin <= most;
  return [...ours, `${percent} ± ${margin}%`, overlaps ? 'yes' : 'NO'];
}

/** A table that sets our figures beside the published ones. */
export function summarise(survey: readonly (readonly [Variant, Findings])[]): string {
  const rows = survey.filter(([, { last }]) => last > 0).map((entry) => rowOf(...entry));
  const ours = ['Game', 'Deals / lost / undecided', 'Winnable', '95% interval'];
  return formatTable([...ours, 'Blake and Gent', 'Overlap'], rows);
}
