/** The three ways to lay the places out on a board of a given size. */

import { CELLS, PILES } from '$lib/engine/places';
import { clamp, type Rect, type Size } from '../geometry';
import { FOUNDATIONS, type PlaceId } from '../places';
import { LONGEST_PILE, type BoardLayout, type PlaceLayout, type Preferences } from './types';

const EDGE = 4;
const WIDEST_CARD = 140;
const ROWS = 4;

/** How much of a covered card the large print needs, in card widths. */
const LARGE_STRIP = 0.7;

interface Stop {
  readonly id: PlaceId;
  /** Where the card starts along the line. */
  readonly at: number;
}

interface Line {
  readonly along: 'x' | 'y';
  /** The area that is divided among the line's places. */
  readonly area: Rect;
  /** Where the cards start across the line. */
  readonly across: number;
  readonly room?: number;
}

/** Places in a row or a column, each with the part of the line's area that is nearest to it. */
function lineUp(stops: readonly Stop[], card: Size, line: Line): PlaceLayout[] {
  const { along, area, across, room = 0 } = line;
  const side = along === 'x' ? 'width' : 'height';
  const border = (index: number): number => {
    if (index === 0) return area[along];
    if (index === stops.length) return area[along] + area[side];
    return Math.round((stops[index - 1].at + card[side] + stops[index].at) / 2);
  };
  return stops.map(({ id, at }, index) => ({
    id,
    area: { ...area, [along]: border(index), [side]: border(index + 1) - border(index) },
    slot: along === 'x' ? { x: at, y: across } : { x: across, y: at },
    room,
  }));
}

function evenly(ids: readonly PlaceId[], first: number, pitch: number): Stop[] {
  return ids.map((id, index) => ({ id, at: first + index * pitch }));
}

/** The gap between columns: least on a phone, which needs the width for its cards. */
function gapFor(pitch: number): number {
  return clamp((pitch - 30) * 0.18, 2.5, 10);
}

/** Eight columns, with the cells and foundations in a row above or below them. */
export function columns(
  { width, height }: Size,
  cells: number,
  preferences: Preferences,
): BoardLayout {
  const margin = Math.max(2, (width - 420) * 0.03);
  const widestPitch = (width - 2 * margin) / PILES.length;
  const cardWidth = Math.min(widestPitch - gapFor(widestPitch), WIDEST_CARD, height / 7.2);
  // When a low screen keeps the cards small, they stand further apart, which makes them easier to
  // hit.
  const gap = Math.min(widestPitch - cardWidth, cardWidth * 0.6);
  const card = {
    width: cardWidth,
    height: clamp(height * 0.128, cardWidth * 1.36, cardWidth * 1.7),
  };
  const pitch = cardWidth + gap;
  const left = (width - pitch * PILES.length + gap) / 2;

  const rowHeight = Math.round(card.height + EDGE + clamp(height * 0.03, 10, 32));
  const pilesHeight = height - rowHeight;
  const { leftHanded, foundationsBelow } = preferences;
  const pilesTop = foundationsBelow ? 0 : rowHeight;

  const cellStops = evenly(
    CELLS.slice(0, cells),
    left + (leftHanded ? 8 - cells : 0) * pitch,
    pitch,
  );
  const homeStops = evenly(FOUNDATIONS, left + (leftHanded ? 0 : 4) * pitch, pitch);
  const row = lineUp(
    leftHanded ? [...homeStops, ...cellStops] : [...cellStops, ...homeStops],
    card,
    {
      along: 'x',
      area: { x: 0, y: foundationsBelow ? pilesHeight : 0, width, height: rowHeight },
      across: foundationsBelow ? height - card.height - 2 * EDGE : EDGE,
    },
  );
  const piles = lineUp(evenly(PILES, left, pitch), card, {
    along: 'x',
    area: { x: 0, y: pilesTop, width, height: pilesHeight },
    across: pilesTop + EDGE,
    room: pilesHeight - card.height - 2 * EDGE,
  });

  const least = card.width * (preferences.largePrint ? LARGE_STRIP : 0.4);
  const widestStrip = clamp((pilesHeight - card.height) / 8, least, card.height * 0.72);
  return {
    card,
    fan: 'down',
    widestStrip,
    places: foundationsBelow ? [...piles, ...row] : [...row, ...piles],
  };
}

/** Eight columns at the full height of a wide screen, with the cells and foundations at their sides. */
export function flankedColumns(
  { width, height }: Size,
  cells: number,
  { leftHanded, largePrint }: Preferences,
): BoardLayout {
  const sides = cells > 0 ? 2 : 1;
  const tallest = (height - EDGE) / FOUNDATIONS.length - 1.5 * EDGE;
  const widestPitch = (width - 6 * EDGE) / (PILES.length + sides);
  const cardWidth = Math.min(widestPitch - gapFor(widestPitch) * 0.7, tallest / 1.28, WIDEST_CARD);
  const card = { width: cardWidth, height: Math.min(tallest, cardWidth * 1.42) };
  const pitch = Math.min(widestPitch, cardWidth * 1.3);
  const rowPitch = Math.min(tallest + 1.5 * EDGE, card.height * 1.1);
  const sideWidth = Math.round((width - pitch * PILES.length) / sides);

  const side = (ids: readonly PlaceId[], x: number): PlaceLayout[] =>
    lineUp(evenly(ids, EDGE, rowPitch), card, {
      along: 'y',
      area: { x, y: 0, width: sideWidth, height },
      across: x + (sideWidth - card.width) / 2,
    });
  const parked = CELLS.slice(0, cells);
  const [first, last] = leftHanded ? [FOUNDATIONS, parked] : [parked, FOUNDATIONS];
  const left = first.length > 0 ? sideWidth : 0;
  const piles = lineUp(evenly(PILES, left + (pitch - card.width) / 2, pitch), card, {
    along: 'x',
    area: { x: left, y: 0, width: width - sides * sideWidth, height },
    across: EDGE,
    room: height - card.height - 2 * EDGE,
  });
  const places = [...side(first, 0), ...piles, ...side(last, width - sideWidth)];
  const widestStrip = largePrint ? card.width * LARGE_STRIP : card.height * 0.46;
  return { card, fan: 'down', widestStrip, places };
}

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
