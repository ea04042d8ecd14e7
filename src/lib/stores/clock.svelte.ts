/** A stopwatch that keeps no timer. Whatever shows it asks for the time. */
export class Clock {
  #banked: number = $state(0);
  #since: number | null = $state(null);

  get running(): boolean {
    return this.#since !== null;
  }

  get elapsedMs(): number {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set(elapsedMs: number, running: boolean): void {
    this.#banked = elapsedMs;
    this.#since = running ? performance.now() : null;
  }
}
