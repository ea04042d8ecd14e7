import type { Hint } from '$lib/coach/hint';
import type { Bounds } from '$lib/coach/turning-point';
import { seek, type Game } from '$lib/engine/game';
import { coach } from './coach.svelte';
import type { Sitting } from './table.svelte';

/** What the solver found in a game. */
export interface Findings {
  readonly bounds: Bounds;
  readonly settled: boolean;
  readonly summary: string;
  /** A move that would have kept the win, from the last winnable position. */
  readonly better: Hint | null;
}

/** A game that is being looked through. It has a cursor of its own, so looking changes nothing. */
class Review {
  #sitting: Sitting | null = $state.raw(null);
  #game: Game | null = $state.raw(null);
  findings: Findings | null = $state.raw(null);

  get sitting(): Sitting | null {
    return this.#sitting;
  }

  get game(): Game | null {
    return this.#game;
  }

  /** The better move, while the board shows the position that it belongs to. */
  get hint(): Hint | null {
    return this.findings?.bounds.lastWinnable === this.#game?.cursor
      ? (this.findings?.better ?? null)
      : null;
  }

  open(sitting: Sitting): void {
    this.#sitting = sitting;
    this.#game = sitting.game;
    this.findings = null;
  }

  seek(cursor: number): void {
    this.#game &&= seek(this.#game, cursor);
  }

  close(): void {
    if (!this.#sitting) return;
    this.#sitting = this.#game = this.findings = null;
    coach.dismiss();
  }
}

export const review = new Review();
