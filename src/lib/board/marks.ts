import type { Card } from '$lib/engine/cards';
import type { PlaceId } from './places';

/** What the board points out, besides the player's own selection. */
export interface Marks {
  readonly tintNeeded: boolean;
  /** The cards that the player's last move carried. */
  readonly played: readonly Card[];
  /** The finder's cards. While there are any, the others are dimmed. */
  readonly found: readonly Card[];
  /** The places that a first game's prompt speaks of. */
  readonly pointed: readonly PlaceId[];
  readonly hint: { readonly card: Card; readonly to: PlaceId } | null;
}
