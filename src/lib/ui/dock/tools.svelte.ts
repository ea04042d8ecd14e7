import type { Card } from '$lib/engine/cards';
import { review } from '$lib/stores/review.svelte';
import type { Sitting } from '$lib/stores/table.svelte';

export type Tool = 'steps' | 'finder' | 'demo' | 'review';

/** The tool that the player has opened under the board. There is one at a time. */
class Tools {
  #chosen: Tool | null = $state(null);
  found: readonly Card[] = $state.raw([]);
  /** The room that the open tool takes from the board. */
  height: number = $state(0);

  get current(): Tool | null {
    return review.sitting ? 'review' : this.#chosen;
  }

  open(tool: Exclude<Tool, 'review'>): void {
    this.close();
    this.#chosen = tool;
  }

  review(sitting: Sitting): void {
    this.close();
    review.open(sitting);
  }

  close(): void {
    this.#chosen = null;
    this.found = [];
    review.close();
  }
}

export const tools = new Tools();
