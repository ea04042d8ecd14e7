import type { PlaceId } from '$lib/board/places';
import type { Shape } from '$lib/board/shapes';
import type { Intent } from '$lib/board/taps';
import type { Card } from '$lib/engine/cards';
import { positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import { GLIDE_MS } from '$lib/board/glide';

import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import type { Table } from '$lib/table/table.svelte';

const SPEEDS = { slow: 2, normal: 1, fast: 0.5, off: 0 };

export type Tool = 'steps' | 'finder' | 'demo';

/** What the player last did on the board, if it changed no game. */
export interface Attempt {
  /** What they hold after it. */
  readonly hand: Hand | null;
  /** The move that they asked for, or may have meant. */
  readonly refused?: Intent;
  /** Whether they surely did ask for it. */
  readonly wasMove?: boolean;
  /** The place where they found nothing to pick up. */
  readonly idle?: PlaceId;
  /** Whether they tried to drag a card from there. */
  readonly wasDrag?: boolean;
}

/** What the parts of the game screen tell each other. Make one as the screen is set up. */
export class ScreenState {
  /** The tool that the player has opened under the board. */
  tool: Tool | null = $state(null);
  /** The room that the tool takes from the board. */
  toolHeight: number = $state(0);
  /** The finder's cards. */
  found: readonly Card[] = $state.raw([]);
  /** What the notice draws. */
  shapes: readonly Shape[] = $state.raw([]);
  /** Whether the text on show calls a pile by number or a cell by letter. */
  namesPiles: boolean = $state(false);
  attempt: Attempt | null = $state.raw(null);

  readonly #settings: SettingsStore;

  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(table: Table, settings: SettingsStore) {
    this.#settings = settings;

    $effect(() =>
      table.changed.listen((change) => {
        const { mode } = table;
        const hasWon = change === 'played' && mode?.kind === 'play' && isWon(positionOf(mode.game));
        if (change === 'dealt' || change === 'opened' || hasWon) this.tool = null;
        this.attempt = null;
      }),
    );
  }

  /** How long a card takes to glide, or 0 if cards do not. */
  get glideMs(): number {
    return this.#stillness.matches ? 0 : GLIDE_MS * SPEEDS[this.#settings.current.animation];
  }
}
