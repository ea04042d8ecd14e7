import { expect, test } from 'vitest';
import { layOutScreen } from '$lib/board/layout/screen';
import { viewBoard } from '$lib/board/view';
import { formatCard } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { applyMove } from '$lib/engine/position';

const variant = variantOf('siegecraft');
const screen = { width: 390, height: 780, safe: { top: 0, right: 0, bottom: 0, left: 0 } };
const DEALT = {
  layout: layOutScreen(screen, variant, { leftHanded: false, foundationsBelow: false }).table,
  position: dealPosition(variant, 1),
  marks: { tintNeeded: true, played: [], found: [], pointed: [], hint: null },
  held: null,
  drag: null,
  open: [],
};

/** The places and cards whose views are new objects after the change. */
function redrawn(change) {
  const before = viewBoard(DEALT, []);
  const after = viewBoard({ ...DEALT, ...change }, before);
  expect(after).toEqual(viewBoard({ ...DEALT, ...change }, []));
  const kept = new Set([...before, ...before.flatMap(({ cards }) => cards)]);
  return after
    .flatMap((place) => [place, ...place.cards])
    .filter((view) => !kept.has(view))
    .map((view) => view.id ?? formatCard(view.card))
    .sort();
}

test('the same scene redraws nothing', () => {
  expect(redrawn({})).toEqual([]);
});

test('a selection redraws its card, and the places that can take it', () => {
  expect(redrawn({ held: { from: '3', count: 1 }, open: ['6', 'a'] })).toEqual(
    ['3', '8C', '6', '9C', 'a'].sort(),
  );
});

test('a move redraws its card, and the cards that it covers and uncovers', () => {
  expect(redrawn({ position: applyMove(DEALT.position, '36') })).toEqual(
    ['3', 'JH', '6', '9C', '8C'].sort(),
  );
});

test('banking a card moves the tint to the next of its suit', () => {
  const tinted = viewBoard({ ...DEALT, position: applyMove(DEALT.position, '7h') }, [])
    .flatMap(({ cards }) => cards)
    .filter((view) => view.tinted);
  expect(tinted.map(({ card }) => formatCard(card)).sort()).toEqual(['2C', '2D', '2S', '3H']);
});
