import { distance, type Point } from './geometry';

/** How far a finger may wander, in pixels, and still have tapped. Time plays no part. */
export const TAP_SLOP = 14;

export interface PointerInput extends Point {
  readonly type: 'down' | 'move' | 'up' | 'cancel';
  readonly pointer: number;
}

/** One pointer that is down. */
export interface Gesture {
  readonly pointer: number;
  readonly from: Point;
  readonly at: Point;
  readonly dragging: boolean;
}

export interface GestureStep {
  readonly gesture: Gesture | null;
  /** The gesture that this input has completed: a drop if it was dragging, or else a tap. */
  readonly finished?: Gesture;
}

/** Mouse, pen and touch all pass through here. A second finger or a cancel ends with nothing done. */
export function track(gesture: Gesture | null, { type, pointer, x, y }: PointerInput): GestureStep {
  const at = { x, y };
  if (type === 'down') {
    const isSecond = gesture !== null && gesture.pointer !== pointer;
    return { gesture: isSecond ? null : { pointer, from: at, at, dragging: false } };
  }
  if (gesture?.pointer !== pointer) return { gesture };
  if (type === 'cancel') return { gesture: null };

  const dragging = gesture.dragging || distance(gesture.from, at) > TAP_SLOP;
  const moved = { ...gesture, at, dragging };
  return type === 'up' ? { gesture: null, finished: moved } : { gesture: moved };
}
