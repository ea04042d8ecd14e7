import { afterEach, expect, test, vi } from 'vitest';
import { parseCard } from '$lib/engine/cards';

import { variantByKey } from '$lib/engine/games';
import { restart, words } from '$lib/solver/packed-board';
import { Budget, Lease } from '$lib/solver/budget';
import { faceOf, setUp } from '$lib/solver/layout';
import { Marks } from '$lib/solver/marks';
import { NONE, StateTable } from '$lib/solver/state-table';
import { sketch } from '../../support/games';

function emptyTable(marks) {
  const table = new StateTable(marks, new Lease(new Budget({})));
  return () => table.find() === NONE && table.add(NONE, 0) !== NONE;
}

function tableOfPiles() {
  const isNew = emptyTable(null);
  return (...piles) => {
    words.fill(0).set(piles);
    return isNew();
  };
}

afterEach(() => vi.restoreAllMocks());

test.each([false, true])('positions are told apart in full (all hashes equal: %s)', (collide) => {
  if (collide) vi.spyOn(Math, 'imul').mockReturnValue(0);
  const isNew = tableOfPiles();
  expect(isNew(100, 101, 1, 2, 2)).toBe(true);
  expect(isNew(100, 101, 2, 1, 2), 'piles with no base, in another order').toBe(false);
  expect(isNew(100, 101, 0, 2, 2, 1), 'and in other places').toBe(false);
  expect(isNew(100, 101, 2, 1, 1), 'other piles').toBe(true);
  expect(isNew(101, 100, 1, 2, 2), 'piles with bases, in another order').toBe(true);
  expect(isNew(100, 101, 1, 2, 2, 0, 0, 0, 1), 'other foundations').toBe(true);
});

test.each([
  ['stronghold-2', '', [true, false, false]],
  ['freecell', '', [true, false, true]],
  ['freecell', '9S', [true, true, true]],
])('in %s, with "%s" marked, an exchange of twins is not new', (id, marked, expected) => {
  const variant = variantByKey(id);
  let isNew;
  const answers = ['9S 9C 9H', '9C 9S 9H', '9H 9C 9S'].map((nines) => {
    const [first, ...parked] = nines.split(' ');
    setUp(
      variant,
      sketch([first], [...parked, '-', '-'].slice(0, variant.cells).join(' '), [8, 8, 8, 8]),
    );
    restart();
    isNew ??= emptyTable(new Marks(marked ? [faceOf(parseCard(marked))] : []));
    return isNew();
  });
  expect(answers).toEqual(expected);
});

test('it remembers every position as it grows', () => {
  const isNew = tableOfPiles();
  const piles = Array.from({ length: 7000 }, (_, index) => (index << 8) | 100);
  expect(piles.every((word) => isNew(word))).toBe(true);
  expect(piles.some((word) => isNew(word))).toBe(false);
});
