import { dealPosition } from '../../lib/engine/deals';
import type { Variant } from '../../lib/engine/games';
import { solve } from '../../lib/solver/solve';

/** What is known of deals 1 to `last`. Each that neither list names has been won. */
export interface Findings {
  readonly last: number;
  readonly unwinnable: readonly number[];
  readonly undecided: readonly number[];
}

export const NO_FINDINGS: Findings = { last: 0, unwinnable: [], undecided: [] };

/** A bound for safety. The survey limits states, so that it ends alike on every machine. */
const MAX_BYTES = 8_000_000_000;

/** Solves the next deal, or tries an undecided one again. */
export function withDeal(
  findings: Findings,
  variant: Variant,
  deal: number,
  maxStates: number,
): Findings {
  const limits = { maxStates, maxBytes: MAX_BYTES };
  const { verdict } = solve(variant, dealPosition(variant, deal), limits);
  const update = (deals: readonly number[], belongs: boolean): readonly number[] => {
    const others = deals.includes(deal) ? deals.filter((other) => other !== deal) : deals;
    return belongs ? [...others, deal].sort((a, b) => a - b) : others;
  };
  return {
    last: Math.max(findings.last, deal),
    unwinnable: update(findings.unwinnable, verdict === 'unwinnable'),
    undecided: update(findings.undecided, verdict === 'unknown'),
  };
}
