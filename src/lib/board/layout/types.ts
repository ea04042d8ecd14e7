import type { Point, Rect, Size } from '../geometry';
import type { PlaceId } from '../places';

/** The longest pile that any game can make: seven dealt cards, and twelve on a King. */
export const LONGEST_PILE = 19;

export interface Preferences {
  readonly leftHanded: boolean;
  readonly foundationsBelow: boolean;
  readonly largePrint: boolean;
  readonly spread: 'auto' | 'wings' | 'columns';
}

export interface PlaceLayout {
  readonly id: PlaceId;
  /** Where a touch means this place. The areas of a board leave no gap. */
  readonly area: Rect;
  /** Where the bottom card lies. */
  readonly slot: Point;
  /** How far from the slot the top card may lie: 0 where cards are stacked square. */
  readonly room: number;
}

/** In the board's own coordinates. */
export interface BoardLayout {
  readonly card: Size;
  readonly fan: 'down' | 'right';
  /** How much of a covered card shows in a pile that has room to spare. */
  readonly widestStrip: number;
  readonly places: readonly PlaceLayout[];
}
