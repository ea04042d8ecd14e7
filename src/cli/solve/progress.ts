export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A run that ends sooner needs no bar. */
const DELAY_MS = 500;
const WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** A progress bar on a terminal's last line. Anywhere else it writes nothing. */
export class Progress {
  private readonly startedAt: number;
  private isDrawn = false;

  constructor(
    private readonly total: number,
    private readonly terminal: Terminal = process.stderr,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.startedAt = now();
  }

  draw(done: number): void {
    const elapsed = this.now() - this.startedAt;
    if (!this.terminal.isTTY || elapsed < DELAY_MS) return;
    const bar = '█'.repeat((WIDTH * done) / this.total).padEnd(WIDTH, '░');
    const left = Math.ceil(((elapsed / done) * (this.total - done)) / 1000);
    this.terminal.write(`${ERASE_LINE}${bar} ${done}/${this.total}, about ${left} s left`);
    this.isDrawn = true;
  }

  /** Makes way for other output. */
  erase(): void {
    if (this.isDrawn) this.terminal.write(ERASE_LINE);
    this.isDrawn = false;
  }
}
