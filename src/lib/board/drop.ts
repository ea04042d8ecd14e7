import type { Source, Target } from '$lib/engine/places';
import { overlap, type Rect } from './geometry';
import type { BoardLayout } from './layout/types';
import { targetAt } from './places';

/**
 * Where a dragged card is dropped: the legal place that it overlaps most. With none, the place that
 * it overlaps most, so that the player hears why not. Null if it was mostly back where it came from.
 */
export function dropTarget(
  layout: BoardLayout,
  card: Rect,
  from: Source,
  legal: readonly Target[],
): Target | null {
  const under = layout.places
    .map(({ id, area }) => ({ target: targetAt(id), shared: overlap(area, card) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .map(({ target }) => target);
  if (under.length === 0 || under[0] === from) return null;
  return under.find((target) => legal.includes(target)) ?? under[0];
}
