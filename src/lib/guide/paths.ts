import type { PathnameWithSearchOrHash } from '$app/types';
import type { Variant } from '../engine/games';

export function rulesPath({ id }: Variant): PathnameWithSearchOrHash {
  return `/rules/${id}/`;
}
