import { expect, test } from 'vitest';
import { columns } from '$lib/board/layout/arrangements';
import { viewPlace } from '$lib/board/view';
import { formatCard } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { FIRST_VARIANT } from '$lib/engine/games';
import { applyMove } from '$lib/engine/position';

const DEALT = {
  layout: columns({ width: 390, height: 620 }, 1, {}),
  position: dealPosition(FIRST_VARIANT, 1),
  marks: { tintNeeded: true, played: [], found: [], hint: null },
  held: null,
  drag: null,
  open: [],
};

const cardsOf = (scene) =>
  scene.layout.places.flatMap((place) => viewPlace(scene, place, false).cards);
const namesOf = (views) => views.map(({ card }) => formatCard(card)).sort();

/** The cards that the painter must touch after the change. */
function redrawn(change) {
  const looks = new Set(cardsOf(DEALT).map((view) => JSON.stringify(view)));
  return namesOf(
    cardsOf({ ...DEALT, ...change }).filter((view) => !looks.has(JSON.stringify(view))),
  );
}

test('a selection redraws its card, and the card that can take it', () => {
  expect(redrawn({ held: { from: '3', count: 1 }, open: ['6', 'a'] })).toEqual(['8C', '9C']);
});

test('a move redraws its card, and the cards that it covers and uncovers', () => {
  expect(redrawn({ position: applyMove(DEALT.position, '36') })).toEqual(['8C', '9C', 'JH']);
});

test('an outlook is given only to the places that can take the card', () => {
  const outlook = (_, to) => (to === 'a' ? 'unwinnable' : 'winnable');
  const marks = { ...DEALT.marks, outlook };
  const scene = { ...DEALT, marks, held: { from: '3', count: 1 }, open: ['6', 'a'] };
  const marked = scene.layout.places
    .map((place) => [place.id, viewPlace(scene, place, false).outlook])
    .filter(([, shown]) => shown);
  expect(Object.fromEntries(marked)).toEqual({ 6: 'winnable', a: 'unwinnable' });
});

test('banking a card moves the tint to the next of its suit', () => {
  const cards = cardsOf({ ...DEALT, position: applyMove(DEALT.position, '7h') });
  expect(namesOf(cards.filter(({ look }) => look.includes('tinted')))).toEqual([
    '2C',
    '2D',
    '2S',
    '3H',
  ]);
});
