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
  /** What ran out. Set exactly when the verdict is `unknown`. A cap on positions counts as time. */
  readonly limit?: 'time' | 'memory';
}

export interface ShortestWin extends Solution {
  /** Whether it is proved that no win has fewer moves. False for the other verdicts. */
  readonly optimal: boolean;
}

/** A position's verdict, and the verdict after each of its legal single-card moves. */
export interface Analysis {
  readonly verdict: Verdict;
  readonly outlook: Partial<Record<Move, Verdict>>;
  readonly states: number;
  /** What ran out. Set exactly when some verdict is `unknown`. */
  readonly limit?: Solution['limit'];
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

/** For a question that is answered in one call. */
export interface RunOptions extends Limits {
  /** Called about every millisecond of the search. It must not use the solver. */
  readonly onPause?: () => void;
}

export interface SolveOptions extends RunOptions {
  /** Asks for a short line that a player can follow, and not the first one found. */
  readonly shorten?: boolean;
}
