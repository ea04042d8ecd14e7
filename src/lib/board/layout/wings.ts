import { CELLS, PILES } from '$lib/engine/places';
import { clamp, type Size } from '../geometry';
import { FOUNDATIONS, type PlaceId } from '../places';
import { evenly, lineUp } from './lines';
import { LONGEST_PILE, type BoardLayout, type PlaceLayout, type Preferences } from './types';

const ROWS = 4;
const WIDEST_CARD = 140;

/** The castle's own shape: four piles each side of a tower of foundations, and the cells beside it. */
export function wings(
  { width, height }: Size,
  cells: number,
  { leftHanded }: Preferences,
): BoardLayout {
  const gap = clamp(width / 160, 4, 12);
  const towers = cells > 0 ? 2 : 1;

  // The cards get the width that is left once the longest piles can still be read.
  const leastStrip = clamp(width / 55.5, 7, 24.5);
  const spare = width - 2 * (LONGEST_PILE - 1) * leastStrip - (towers + 5) * gap;
  const tallest = (height - gap) / ROWS - gap;
  const cardWidth = Math.max(1, Math.min(spare / (towers + 2), tallest / 1.28, WIDEST_CARD));
  const card = { width: cardWidth, height: Math.min(tallest, cardWidth * 1.5) };
  const rowPitch = Math.min((height - gap) / ROWS, card.height * 1.2);

  const towerWidth = Math.round(card.width + gap);
  const wingWidth = Math.round((width - towers * towerWidth) / 2);
  const widestStrip = card.width * 0.66;
  const room = Math.min(wingWidth - card.width - 2.5 * gap, widestStrip * 10);

  const stack = (
    ids: readonly PlaceId[],
    x: number,
    areaWidth: number,
    across: number,
    room = 0,
  ): PlaceLayout[] => {
    const top = (height - (ids.length - 1) * rowPitch - card.height) / 2;
    const area = { x, y: 0, width: areaWidth, height };
    return lineUp(evenly(ids, top, rowPitch), card, { along: 'y', area, across, room });
  };
  const parked = CELLS.slice(0, cells);
  const middle = (leftHanded ? [parked, FOUNDATIONS] : [FOUNDATIONS, parked])
    .filter((ids) => ids.length > 0)
    .flatMap((ids, tower) => {
      const x = wingWidth + tower * towerWidth;
      return stack(ids, x, towerWidth, x + gap / 2);
    });
  const right = wingWidth + towers * towerWidth;
  const places = [
    ...stack(PILES.slice(0, ROWS), 0, wingWidth, wingWidth - 1.25 * gap - card.width - room, room),
    ...middle,
    ...stack(PILES.slice(ROWS), right, width - right, right + 1.25 * gap, room),
  ];
  return { card, fan: 'right', widestStrip, places };
}
