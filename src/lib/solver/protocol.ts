import type { Variant } from '../engine/games';
import type { Position } from '../engine/position';
import type { Liveness, Solution } from './types';

export interface Question {
  readonly kind: 'solve' | 'shorten' | 'dead';
  readonly variant: Variant;
  readonly position: Position;
  readonly timeMs: number;
}

/** Every request ends the search before it. One without a question only does that. */
export interface Request {
  readonly id: number;
  readonly question?: Question;
}

export type Reply =
  | { readonly id: number; readonly states: number }
  | { readonly id: number; readonly answer: Solution | Liveness }
  /** The search threw this. It is text, as not every browser can post an Error. */
  | { readonly id: number; readonly fault: string };
