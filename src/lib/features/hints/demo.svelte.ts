import type { Services } from '$lib/features/services';
import { stopAll } from '$lib/signal';

/** Long enough to read a hint's line, and to see which card is about to go where. */
export const PACE_MS = 2500;

export type DemoNeeds = Pick<Services, 'table' | 'coach' | 'clock'>;

/** "Show me the win". It follows the hints, so the player can take over at any move. */
export class Demo {
  playing: boolean = $state(false);
  readonly #needs: DemoNeeds;
  readonly #stopListening: () => void;
  /** Whether a move is to be made as soon as its hint comes. */
  #owesStep = false;
  #cancelStep: (() => void) | undefined;

  constructor(needs: DemoNeeds) {
    this.#needs = needs;
    this.#stopListening = stopAll(
      needs.coach.answered.listen(() => this.#onAnswer()),
      needs.table.interrupted.listen(() => this.pause()),
    );
  }

  play(): void {
    this.playing = true;
    this.#ask();
  }

  pause(): void {
    this.playing = this.#owesStep = false;
    this.#cancelStep?.();
  }

  step(): void {
    this.pause();
    this.#owesStep = true;
    this.#ask();
  }

  end(): void {
    this.pause();
    this.#stopListening();
  }

  #ask(): void {
    const { coach } = this.#needs;
    if (coach.hint) this.#onAnswer();
    else if (coach.canAsk) coach.ask('hint');
    else this.pause();
  }

  #onAnswer(): void {
    this.#cancelStep?.();
    if (!this.#needs.coach.hint) this.pause();
    else if (this.#owesStep) this.#move();
    else if (this.playing) this.#cancelStep = this.#needs.clock.after(PACE_MS, () => this.#move());
  }

  #move(): void {
    // The demo's own move pauses it, as any move does.
    const { playing } = this;
    this.#owesStep = false;
    this.#needs.coach.follow();
    this.playing = playing;
    this.#ask();
  }
}
