import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { BoardInput, DOUBLE_TAP_MS, LONG_PRESS_MS, dropTarget } from '$lib/board/input';
import { RESTING_MS } from '$lib/board/gesture';
import { placeCards } from '$lib/board/layout/cards';
import { columns } from '$lib/board/layout/arrangements';
import { parseCard } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { FIRST_VARIANT } from '$lib/engine/games';
import { applyMoves } from '$lib/engine/position';
import { planMove } from '$lib/engine/runs';
import { choicesFor } from '$lib/app/screen/choices';
import { SEEDED } from '../../support/games';

const layout = columns({ width: 390, height: 620 }, 1, {});

/** Siegecraft 1, whose top cards are 6C 3D 8C TC 6S 9C 2H 6H, under a scripted hand. */
function table(settings = {}) {
  const [moves, refused] = [[], []];
  let time = 0;
  const host = {
    layout,
    position: dealPosition(FIRST_VARIANT, 1),
    get choices() {
      return choicesFor(FIRST_VARIANT, this.position, { doubleTap: true, ...settings }, null);
    },
    onmove({ hand, to }) {
      const plan = planMove(FIRST_VARIANT, this.position, hand, to);
      (plan.ok ? moves : refused).push(hand.from + to);
      if (plan.ok) this.position = applyMoves(this.position, plan.value);
      return plan.ok;
    },
    onselect: (_, intent) => intent && refused.push(intent.hand.from + intent.to),
    onidle() {},
    onchange() {},
  };
  const input = new BoardInput(host);
  const on = (name, dx = 0, dy = 0) => {
    const { x, y } = placeCards(layout, host.position).find(({ card }) => card === parseCard(name));
    return { x: x + layout.card.width / 2 + dx, y: y + 20 + dy };
  };
  const send = (type, point, pointer = 1) =>
    input.pointer({ type, pointer, time: (time += 20), ...point });
  const drag = (from, ...path) => {
    send('down', from);
    for (const point of path) send('move', point);
    send('up', path.at(-1) ?? from);
  };
  return {
    host,
    input,
    moves,
    refused,
    on,
    send,
    drag,
    tap: (name) => drag(on(name)),
    wait: (ms) => (time += ms),
  };
}

describe('a touch', () => {
  it('is a tap if it ends on the pile where it began, however it slid', () => {
    const slides = fc.array(
      fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -60, max: 60 })),
    );
    const property = fc.property(slides, slides, (first, second) => {
      const { moves, on, drag } = table();
      drag(on('8C'), ...first.map((slide) => on('8C', ...slide)));
      drag(on('9C'), ...second.map((slide) => on('9C', ...slide)));
      expect(moves).toEqual(['36']);
    });
    fc.assert(property, SEEDED);
  });

  it.each([[[1, 2]], [[2, 1]]])(
    'that overlaps another is a tap, with the fingers lifting as %j',
    (order) => {
      const { moves, on, send } = table();
      const points = { 1: on('8C'), 2: on('9C') };
      for (const finger of [1, 2]) send('down', points[finger], finger);
      for (const finger of order) send('up', points[finger], finger);
      expect(moves).toEqual(['36']);
    },
  );

  it.each([0, RESTING_MS])(
    'counts beside a thumb that landed %i ms before, and the thumb does not',
    (ms) => {
      const { input, moves, on, send, tap, wait } = table();
      send('down', on('6C'), 9);
      wait(ms);
      tap('8C');
      tap('9C');
      send('up', on('6C'), 9);
      expect([moves, input.held]).toEqual([['36'], null]);
    },
  );

  it('waits no longer than that for a thumb that has just landed', () => {
    vi.useFakeTimers();
    const { input, on, send, tap } = table();
    send('down', on('6C'), 9);
    tap('8C');
    vi.advanceTimersByTime(RESTING_MS);
    vi.useRealTimers();
    expect(input.held).toEqual({ from: '3', count: 1 });
  });

  it.each([
    [100, ['36']],
    [2000, []],
  ])('of %i ms on the bare table under a pile makes the moves %j', (ms, expected) => {
    const { moves, on, send, wait } = table({ oneTap: true });
    send('down', on('8C', 0, 150));
    wait(ms);
    send('up', on('8C', 0, 150));
    expect(moves).toEqual(expected);
  });

  it('that is cancelled does nothing', () => {
    const { input, moves, on, send } = table();
    send('down', on('8C'));
    send('move', on('9C'));
    send('cancel', on('9C'));
    expect([moves, input.held]).toEqual([[], null]);
  });
});

describe('a drag', () => {
  it('is refused by the pile that it was aimed at, and does not slip to the one beside it', () => {
    const { moves, refused, on, drag } = table();
    drag(on('8C'), on('6S', 4));
    expect([moves, refused]).toEqual([[], ['35']]);
  });

  it('that begins on a buried card is judged at the finger', () => {
    const { moves, on, drag } = table();
    drag(on('JD'), { x: 20, y: 40 });
    expect(moves).toEqual(['1a']);
  });

  it.each([60, 240])('that comes back from %i px only picks the card up, even in one-tap', (px) => {
    const { input, moves, on, drag } = table({ oneTap: true });
    drag(on('8C'), on('8C', px), on('8C'));
    expect([moves, input.held.from]).toEqual([[], '3']);
  });

  it.each([0, 150])('is not spoilt by a thumb that has rolled %i px below a card', (px) => {
    const { input, moves, on, send, drag, wait } = table({ oneTap: true });
    send('down', on('TC', 0, px), 9);
    send('move', on('TC', 0, px + 18), 9);
    wait(RESTING_MS);
    drag(on('8C'), { x: 20, y: 40 });
    send('up', on('TC', 0, px + 18), 9);
    expect([moves, input.held]).toEqual([['3a'], null]);
  });

  it.each(['before', 'after'])('is not spoilt by another finger that lifts %s it', (when) => {
    const { input, moves, on, send, wait } = table({ oneTap: true });
    const [aim, stray] = [on('9C'), on('6H')];
    send('down', on('8C'));
    send('move', on('6S'));
    send('down', stray, 9);
    wait(RESTING_MS);
    if (when === 'before') send('up', stray, 9);
    send('up', aim);
    if (when === 'after') send('up', stray, 9);
    expect([moves, input.held]).toEqual([['36'], null]);
  });

  const over = (place, shift = 0) => {
    const { slot } = layout.places.find(({ id }) => id === place);
    return { ...layout.card, x: slot.x + shift * layout.card.width, y: slot.y };
  };

  it.each([
    ['the nearer of two legal places', over('3', 0.7), ['3', '4'], '4'],
    ['the legal one of two that it lies between', over('3', 0.5), ['4'], '4'],
    ['the place under it, and not a legal one that it brushes', over('3', 0.3), ['4'], '3'],
    ['home, from any foundation', over('hS'), ['h'], 'h'],
    ['nowhere from off the board', over('8', 3), ['8'], null],
  ])('is aimed at %s', (_, card, legal, expected) => {
    expect(dropTarget(layout, card, legal)).toBe(expected);
  });
});

it.each([
  ['sends its card home', '2H', 100, {}, ['7h']],
  ['puts it down if it is slow', '2H', DOUBLE_TAP_MS, {}, []],
  ['puts it down if it cannot go home', '8C', 100, {}, []],
  ['puts it down if double taps are off', '2H', 100, { doubleTap: false }, []],
])('a second tap %s', (_, card, pauseMs, settings, expected) => {
  const { input, moves, tap, wait } = table(settings);
  tap(card);
  expect(input.held).not.toBeNull();
  wait(pauseMs);
  tap(card);
  expect([moves, input.held]).toEqual([expected, null]);
});

it('one-tap goes on after a tap on a card that has no move', () => {
  const { moves, tap } = table({ oneTap: true });
  for (const card of ['2H', '6H', 'QS', '8C']) tap(card);
  expect(moves).toEqual(['7h', '8a', '36']);
});

describe('the tail of a double tap', () => {
  it('on a foundation does nothing, and a later tap there fetches the next card', () => {
    const { host, moves, refused, on, drag, tap, wait } = table();
    const foundation = on('AH');
    host.position = { ...host.position, piles: host.position.piles.with(7, [parseCard('3H')]) };
    tap('2H');
    drag(foundation);
    drag(foundation);
    expect([moves, refused]).toEqual([['7h'], []]);
    wait(1000);
    drag(foundation);
    expect(moves).toEqual(['7h', '8h']);
  });

  it('plays no second card in one-tap mode', () => {
    const { moves, on, drag, wait } = table({ oneTap: true });
    const point = on('2H');
    drag(point);
    drag(point);
    expect(moves).toEqual(['7h']);
    wait(1000);
    drag(point);
    expect(moves).toHaveLength(2);
  });
});

describe('a long press', () => {
  function press(name) {
    vi.useFakeTimers();
    const hand = table();
    hand.send('down', hand.on(name));
    vi.advanceTimersByTime(LONG_PRESS_MS - 1);
    expect(hand.input.pressed).toBeNull();
    vi.advanceTimersByTime(1);
    vi.useRealTimers();
    expect(hand.input.pressed).toBe(parseCard(name));
    return hand;
  }

  it('names even a buried card while it is held, and is a tap when it lifts', () => {
    const { input, on, send } = press('JD');
    send('up', on('JD'));
    expect([input.pressed, input.held]).toEqual([null, { from: '1', count: 1 }]);
  });

  it('ends as the card is dragged', () => {
    const { input, on, send } = press('6C');
    send('move', on('6C', 80, 0));
    expect([input.pressed, input.offset?.x]).toEqual([null, 80]);
  });
});
