import type { Move } from '../engine/places';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** `dead` when no sequence of moves brings another card to a foundation. A won game is `alive`. */
export type Liveness = 'dead' | 'alive' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** The whole win in single-card moves. Empty for the other verdicts. */
  readonly moves: Move[];
  /** How many positions the searches met. */
  readonly states: number;
}

/** What a question may cost. Past any of these, the answer is `unknown`. */
export interface Limits {
  /** No limit by default. */
  readonly timeMs?: number;
  /** No limit by default. */
  readonly maxStates?: number;
  /** 128 MB by default. */
  readonly maxBytes?: number;
}

export interface SolveOptions extends Limits {
  /** Asks for a short line that a player can follow, and not the first one found. */
  readonly shorten?: boolean;
}
