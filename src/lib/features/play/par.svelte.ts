import type { Par } from '$lib/coach/prover';
import type { Game } from '$lib/engine/game';
import { positionKey } from '$lib/engine/position';
import type { SolverTasks } from '$lib/table/solver-tasks.svelte';

function keyOf({ variant, positions }: Game): string {
  return variant.key + positionKey(positions[0]);
}

/** Finds par in the background, for one start at a time. It tells of no move, so it is not help. */
export class ParStore {
  readonly #tasks: SolverTasks;
  #wanted = '';
  #found: { key: string; par: Par | null } | null = $state.raw(null);

  constructor(tasks: SolverTasks) {
    this.#tasks = tasks;
  }

  /** Null until `find` has found it. */
  of(game: Game): Par | null {
    return this.#found?.key === keyOf(game) ? this.#found.par : null;
  }

  /** Whether the search has ended without one. */
  isMissing(game: Game): boolean {
    return this.#found?.key === keyOf(game) && this.#found.par === null;
  }

  find(game: Game): void {
    const key = keyOf(game);
    if (key === this.#wanted) return;
    this.#wanted = key;
    this.#tasks.set('par', {
      run: async ({ proverFor }) => {
        const par = await proverFor(game.variant).par(game.positions[0]);
        this.#found = { key, par };
      },
    });
  }
}
