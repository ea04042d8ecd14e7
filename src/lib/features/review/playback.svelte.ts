import { PACE_MS } from '$lib/features/hints/demo.svelte';
import type { Services } from '$lib/features/services';
import { stopAll } from '$lib/signal';
import type { Mode } from '$lib/table/mode';

interface Needs extends Pick<Services, 'table' | 'clock'> {
  readonly mode: Pick<Mode, 'actions'>;
  /** Called for each position that the player sees. */
  readonly onShown: () => void;
}

/** Plays a friend's win through, a move at a time. */
export class Playback {
  isPlaying: boolean = $state(false);
  readonly #needs: Needs;
  #cancelStep: (() => void) | undefined;
  #stopListening: (() => void) | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  begin(): void {
    const { table, onShown } = this.#needs;
    this.#stopListening = stopAll(
      table.changed.listen(onShown),
      table.interrupted.listen(() => this.pause()),
    );
    onShown();
    this.play();
  }

  end(): void {
    this.pause();
    this.#stopListening?.();
  }

  /** Plays on, or from the start again if the win has come to its end. */
  play(): void {
    const { clock, mode } = this.#needs;
    if (!mode.actions.redo) mode.actions.seek(0);
    this.#cancelStep?.();
    this.isPlaying = true;
    this.#cancelStep = clock.after(PACE_MS, () => {
      mode.actions.redo?.();
      if (mode.actions.redo) this.play();
      else this.pause();
    });
  }

  pause(): void {
    this.isPlaying = false;
    this.#cancelStep?.();
  }
}
