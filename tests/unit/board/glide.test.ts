import { expect, it } from 'vitest';
import { planDeal, planGlides } from '../../../src/lib/board/glide';
import { placeCards } from '../../../src/lib/board/layout/cards';
import { columns } from '../../../src/lib/board/layout/arrangements';
import { formatCard, parseCard } from '../../../src/lib/engine/cards';
import { applyMoves } from '../../../src/lib/engine/position';
import { sketch } from '../../support/games';

const layout = columns({ width: 390, height: 620 }, 1, {});
const start = sketch(['3C 2C 9D', 'TH'], '-', [1, 1, 1, 1]);
const before = placeCards(layout, start);
const after = placeCards(layout, applyMoves(start, ['12', '1h', '1h']));

const inOrder = (glides) =>
  glides.toSorted((a, b) => a.delayMs - b.delayMs).map(({ card }) => formatCard(card));

it("glides the player's card first, then autoplay's from the lowest, and no other", () => {
  expect(inOrder(planGlides(before, after, [parseCard('9D')]))).toEqual(['9D', '2C', '3C']);
});

it('runs an undo the other way', () => {
  expect(inOrder(planGlides(after, before, []))).toEqual(['3C', '2C', '9D']);
});

it('starts each card from where it lay', () => {
  for (const { card, offset } of planGlides(before, after, [])) {
    const [from, to] = [before, after].map((spots) => spots.find((spot) => spot.card === card));
    expect(to.x + offset.x).toBeCloseTo(from.x);
    expect(to.y + offset.y).toBeCloseTo(from.y);
  }
});

it('deals every card from the pack, each after the one under it', () => {
  const order = inOrder(planDeal(before, { x: 0, y: 0 }));
  expect(order).toHaveLength(before.length);
  expect(order.filter((name) => ['3C', '2C', '9D'].includes(name))).toEqual(['3C', '2C', '9D']);
});
