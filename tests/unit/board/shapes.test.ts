import { expect, it } from 'vitest';
import { contains, overlap } from '$lib/board/geometry';
import { placeCards } from '$lib/board/layout/cards';
import { columns, flankedColumns, wings } from '$lib/board/layout/arrangements';
import { arrow, rings } from '$lib/board/shapes';
import { layOutShapes } from '$lib/board/shapes-layout';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { applyMove, topCard } from '$lib/engine/position';

const START = dealPosition(variantOf('stronghold'), 617);
const PARKED = applyMove(START, '8a');
const CARD = topCard(START, '8');

const LAYOUTS = [
  ['columns', columns, { width: 390, height: 620 }],
  ['flanked columns', flankedColumns, { width: 760, height: 330 }],
  ['wings', wings, { width: 1100, height: 700 }],
].flatMap((layout) =>
  [false, true].map((leftHanded) => [layout[0], leftHanded, ...layout.slice(1)]),
);

it.each(LAYOUTS)('in %s (left-handed: %s), a plan follows its card', (_, leftHanded, lay, size) => {
  const layout = lay(size, 1, { leftHanded });
  const shapes = [
    ...rings([CARD]),
    arrow(START, { cards: [CARD], from: '8', to: 'a' }, 1),
    arrow(PARKED, { cards: [CARD], from: 'a', to: '3' }, 2),
  ];
  const drawing = layOutShapes({ layout, size, position: START, largePrint: false }, shapes);
  const boxOf = (card, position) => {
    const { x, y } = placeCards(layout, position).find((spot) => spot.card === card);
    return { x, y, ...layout.card };
  };
  const [first, second] = drawing.arrows;
  expect(drawing.rings).toEqual([boxOf(CARD, START)]);
  expect(contains(boxOf(CARD, START), first.tail)).toBe(true);
  expect(contains(boxOf(CARD, PARKED), first.tip)).toBe(true);
  expect(second.tail).toEqual(first.tip);
  expect(contains(boxOf(topCard(START, '3'), START), second.tip)).toBe(true);

  const side = drawing.labelSize;
  for (const { x, y } of drawing.arrows.map(({ labelAt }) => labelAt)) {
    const label = { x: x - side / 2, y: y - side / 2, width: side, height: side };
    expect(drawing.indexes.filter((index) => overlap(index, label) > 0)).toEqual([]);
  }
});
