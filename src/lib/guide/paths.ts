import type { PathnameWithSearchOrHash } from '$app/types';
import { formatBoard } from '../engine/board-text';
import type { Variant } from '../engine/games';
import type { Position } from '../engine/position';

export function rulesPath({ id }: Variant): PathnameWithSearchOrHash {
  return `/rules/${id}/`;
}

/** The game where it was left, or a new deal. */
export function playPath({ id }: Variant): PathnameWithSearchOrHash {
  return `/play/${id}/`;
}

export function dealPath(
  { id, isSetting, cells }: Variant,
  deal: number,
): PathnameWithSearchOrHash {
  return `/play/${id}/?${isSetting ? `cells=${cells}&` : ''}deal=${deal}`;
}

export function boardPath({ id }: Variant, position: Position): PathnameWithSearchOrHash {
  return `/play/${id}/?board=${encodeURIComponent(formatBoard(position))}`;
}
