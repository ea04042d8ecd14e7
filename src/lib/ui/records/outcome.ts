import type { Entry } from '$lib/stores/statistics';

export type Outcome = 'won' | 'helped' | 'unfinished';

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  won: 'Won',
  helped: 'Won with help',
  unfinished: 'Set aside',
};

export function outcomeOf({ won, helped }: Entry): Outcome {
  if (!won) return 'unfinished';
  return helped ? 'helped' : 'won';
}
