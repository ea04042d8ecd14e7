/** All that is drawn of each place and card, as plain data. */

import { rankOf, suitOf } from '$lib/engine/cards';
import type { Position } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import type { Point } from './geometry';
import { spotsIn, type Spot } from './layout/cards';
import type { BoardLayout, PlaceLayout } from './layout/types';
import type { Marks } from './marks';
import { cardsIn, type PlaceId } from './places';

export interface Scene {
  readonly layout: BoardLayout;
  readonly position: Position;
  readonly marks: Marks;
  readonly held: Hand | null;
  /** How far the held cards have been dragged. */
  readonly drag: Point | null;
  /** Where they can go. */
  readonly open: readonly PlaceId[];
}

/** Its `x` and `y` are from the corner of its place's area. */
export interface CardView extends Spot {
  readonly fan: BoardLayout['fan'];
  /** `lead` is the card that the player chose, and `rider` one that lies on it. */
  readonly held: 'lead' | 'rider' | null;
  readonly drag: Point | null;
  /** The held card can go on this one. */
  readonly host: boolean;
  readonly tinted: boolean;
  readonly played: boolean;
  readonly hinted: boolean;
  /** Null while the finder is not in use. */
  readonly found: boolean | null;
}

export interface PlaceView extends PlaceLayout {
  readonly cards: readonly CardView[];
  readonly held: boolean;
  readonly open: boolean;
  readonly hinted: boolean;
  /** A first game's prompt speaks of it. */
  readonly pointed: boolean;
}

/** The earlier value, if the new one holds nothing else. */
function reuse<T extends object>(now: T, before: T | undefined): T {
  for (const key in now) if (now[key] !== before?.[key]) return now;
  return before ?? now;
}

function viewPlace(scene: Scene, place: PlaceLayout, before: PlaceView | undefined): PlaceView {
  const { layout, position, marks, held, drag } = scene;
  const { id, area, slot, room } = place;
  const spots = spotsIn(layout, place, cardsIn(position, id));
  const lead = spots.length - (held?.from === id ? held.count : 0);
  const open = scene.open.includes(id);
  const cards = spots.map(({ card, index, x, y, strip }) =>
    reuse<CardView>(
      {
        card,
        place: id,
        index,
        x: x - area.x,
        y: y - area.y,
        strip,
        fan: layout.fan,
        held: index < lead ? null : index === lead ? 'lead' : 'rider',
        drag: index < lead ? null : drag,
        host: open && strip === null,
        tinted: marks.tintNeeded && position.foundations[suitOf(card)] + 1 === rankOf(card),
        played: marks.played.includes(card),
        hinted: marks.hint?.card === card,
        found: marks.found.length > 0 ? marks.found.includes(card) : null,
      },
      before?.cards[index],
    ),
  );
  return reuse(
    {
      id,
      area,
      slot,
      room,
      cards: cards.length === before?.cards.length ? reuse(cards, before.cards) : cards,
      held: lead < spots.length,
      open,
      hinted: marks.hint?.to === id,
      pointed: lead === spots.length && !marks.hint && marks.pointed.includes(id),
    },
    before,
  );
}

/**
 * Whatever looks as it did in the view `before` is the very same object. So a tap costs only the
 * few cards that it changes.
 */
export function viewBoard(scene: Scene, before: readonly PlaceView[]): PlaceView[] {
  return scene.layout.places.map((place, index) => viewPlace(scene, place, before[index]));
}
