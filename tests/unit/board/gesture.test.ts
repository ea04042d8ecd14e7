import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dropTarget } from '../../../src/lib/board/drop';
import { TAP_SLOP, track } from '../../../src/lib/board/gesture';
import { columns } from '../../../src/lib/board/layout/columns';
import { SEEDED } from '../../support/games';

/** The gestures that these inputs complete. */
function finishedBy(inputs) {
  let gesture = null;
  return inputs.flatMap((input) => {
    const step = track(gesture, { pointer: 1, x: 0, y: 0, ...input });
    gesture = step.gesture;
    return step.finished ?? [];
  });
}

const within = (reach) => fc.integer({ min: -reach, max: reach });
const paths = (reach) =>
  fc.array(fc.record({ type: fc.constant('move'), x: within(reach), y: within(reach) }));
const DOWN = { type: 'down' };
const UP = { type: 'up' };

describe('a gesture', () => {
  it('is a tap, however long it wobbles near where it began', () => {
    const wobbles = paths(Math.floor(TAP_SLOP / Math.SQRT2));
    fc.assert(
      fc.property(wobbles, (path) => {
        expect(finishedBy([DOWN, ...path, UP])).toMatchObject([{ dragging: false }]);
      }),
      SEEDED,
    );
  });

  it('is a drag once it has gone further, even if it comes back', () => {
    const away = { type: 'move', x: TAP_SLOP + 1 };
    expect(finishedBy([DOWN, away, UP])).toMatchObject([{ dragging: true, at: { x: 0, y: 0 } }]);
  });

  it.each([
    ['a cancel', [{ type: 'cancel' }, UP]],
    ['a second finger that lifts last', [{ ...DOWN, pointer: 2 }, UP, { ...UP, pointer: 2 }]],
    ['a second finger that lifts first', [{ ...DOWN, pointer: 2 }, { ...UP, pointer: 2 }, UP]],
  ])('ends with nothing done after %s', (_, ending) => {
    fc.assert(
      fc.property(paths(300), (path) => {
        expect(finishedBy([DOWN, ...path, ...ending])).toEqual([]);
        expect(finishedBy([DOWN, ...path, ...ending, DOWN, UP])).toHaveLength(1);
      }),
      SEEDED,
    );
  });

  it('ignores a pointer that only passes over', () => {
    const passing = { type: 'move', pointer: 2, x: 200 };
    expect(finishedBy([DOWN, passing, UP])).toMatchObject([{ dragging: false }]);
  });
});

describe('a drop', () => {
  const layout = columns({ width: 390, height: 620 }, 1, {});
  const over = (place, shift = 0) => {
    const { slot } = layout.places.find(({ id }) => id === place);
    return { ...layout.card, x: slot.x + shift * layout.card.width, y: slot.y };
  };

  it.each([
    ['the place under the card', over('3'), ['3', '4'], '3'],
    ['the nearer of two legal places', over('3', 0.7), ['3', '4'], '4'],
    ['a legal place that the card only brushes', over('3', 0.2), ['4'], '4'],
    ['a place that refuses it, so that the player hears why', over('3'), ['7'], '3'],
    ['home, from any foundation', over('hS'), ['h'], 'h'],
    ['nowhere when it is mostly back on its own pile', over('1', 0.2), ['2'], null],
    ['nowhere from off the board', over('8', 3), ['8'], null],
  ])('goes to %s', (_, card, legal, expected) => {
    expect(dropTarget(layout, card, '1', legal)).toBe(expected);
  });
});
