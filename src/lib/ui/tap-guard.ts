import { on } from 'svelte/events';
import { contains, distance, type Point } from '$lib/board/geometry';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;
const CONTROLS = 'button, a, input, label, select, textarea, dialog[open]';

interface Tap extends Point {
  at: number;
  readonly control: Element | null;
  /** What the control's sheet or panel covered. */
  readonly cover: DOMRect | undefined;
  /** The controls that could be tapped then. */
  readonly known: readonly Element[];
}

/**
 * Keeps the tail of a double tap from whatever its first half has brought up or uncovered. Gives
 * the function that ends the guard.
 */
export function guardTaps(): () => void {
  let last: Tap | undefined;
  let isDropped = false;

  function isTail(point: Point, at: number, control: Element | null): boolean {
    if (!last || at - last.at > DOUBLE_TAP_MS || distance(last, point) > DOUBLE_TAP_PX)
      return false;
    const isUncovered = last.cover && !last.control?.isConnected && contains(last.cover, point);
    return isUncovered || (control !== null && !last.known.includes(control));
  }

  function onDown({ clientX: x, clientY: y, timeStamp: at, target }: PointerEvent): void {
    const control = (target as Element).closest(CONTROLS);
    isDropped = isTail({ x, y }, at, control);
    if (isDropped) return;
    const sheet = document.querySelector('dialog[open]');
    const known = [...(sheet ?? document).querySelectorAll(CONTROLS), ...(sheet ? [sheet] : [])];
    const cover = control?.closest('section, dialog')?.getBoundingClientRect();
    last = { x, y, at, control, cover, known };
  }

  function onEvent(event: MouseEvent): void {
    if (event.type === 'pointerdown') onDown(event as PointerEvent);
    if (event.type === 'pointerup' && last && !isDropped) last.at = event.timeStamp;
    // A click from a key or a screen reader has no `detail`, and is no part of a tap.
    if (!isDropped || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const types = ['pointerdown', 'pointerup', 'mousedown', 'click'] as const;
  const stops = types.map((type) => on(window, type, onEvent, { capture: true }));
  return () => stops.forEach((stop) => stop());
}
