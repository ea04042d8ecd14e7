import { distance, type Point } from './geometry';

/** How far a finger may wander, in pixels, before it drags. */
const TAP_SLOP = 14;

/** A finger that stays down for longer than this, while another one taps, is only resting. */
export const RESTING_MS = 350;

export interface PointerInput extends Point {
  readonly type: 'down' | 'move' | 'up' | 'cancel';
  readonly pointer: number;
  readonly time: number;
}

/** One finger, pen or mouse button, from its landing. */
export interface Touch {
  readonly from: Point;
  readonly landedAt: number;
  at: Point;
  /** When it lifted. Null while it is down. */
  liftedAt: number | null;
  dragging: boolean;
}

/**
 * Follows each pointer by itself, and gives the touches back in the order in which they landed. So
 * two taps may overlap, and a thumb may rest on the table.
 */
export class Touches {
  #down = new Map<number, Touch>();
  #queue: Touch[] = [];

  /** The one touch that is carrying a card, if any. */
  get drag(): Touch | undefined {
    return this.#queue.find(({ dragging, liftedAt }) => dragging && liftedAt === null);
  }

  /** Whether a finished touch waits to see if an earlier one is a tap too. */
  get isWaiting(): boolean {
    return this.#queue.some(({ liftedAt }) => liftedAt !== null);
  }

  clear(): void {
    this.#down.clear();
    this.#queue = [];
  }

  /** Gives the touches that are now over. */
  track({ type, pointer, time, x, y }: PointerInput): Touch[] {
    const at = { x, y };
    const touch = this.#down.get(pointer);
    if (type !== 'move') this.#down.delete(pointer);
    if (type === 'down' || type === 'cancel')
      this.#queue = this.#queue.filter((each) => each !== touch);
    if (type === 'down') {
      const landed = { from: at, at, landedAt: time, liftedAt: null, dragging: false };
      this.#down.set(pointer, landed);
      this.#queue.push(landed);
    } else if (touch) {
      touch.at = at;
      touch.dragging ||= !this.drag && distance(touch.from, at) > TAP_SLOP;
      if (type === 'up') touch.liftedAt = time;
    }
    return this.release(time);
  }

  /** The touches that are over by that time. Those that were only resting are forgotten. */
  release(time: number): Touch[] {
    const over: Touch[] = [];
    for (let [first] = this.#queue; first; [first] = this.#queue) {
      const lifted = this.#queue.filter(({ liftedAt }) => liftedAt !== null);
      const isResting =
        lifted.length > 1 || (lifted.length > 0 && time - first.landedAt >= RESTING_MS);
      if (first.liftedAt !== null) over.push(first);
      else if (!isResting) break;
      this.#queue.shift();
    }
    return over;
  }
}
