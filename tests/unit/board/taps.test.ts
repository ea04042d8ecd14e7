import { describe, expect, it } from 'vitest';
import { placeLabel } from '../../../src/lib/board/labels';
import { resolveTap } from '../../../src/lib/board/taps';
import { variantOf } from '../../../src/lib/engine/games';
import { choicesFor } from '../../../src/lib/app/screen/choices';
import { sketch } from '../../support/games';

const one = (from) => ({ from, count: 1 });

function tapper(id, position, { oneTap = false, hint = null } = {}) {
  const choices = choicesFor(variantOf(id), position, { oneTap }, hint);
  return (held, place, depth = 1, refusedBy = null) =>
    resolveTap(position, choices, held, { place, depth }, refusedBy);
}

describe('in a castle game', () => {
  const piles = ['KD 8C 7H', '8S', '4D', '', '2C'];
  const tap = tapper('siegecraft', sketch(piles, '-', [1, 1, 1, 1]));
  const tapWithFullCell = tapper('siegecraft', sketch(piles, 'QS', [1, 1, 1, 1]));

  it('selects the top card from anywhere on its pile, and deselects it from anywhere', () => {
    for (const depth of [1, 2, 3, null]) {
      expect(tap(null, '1', depth)).toEqual({ select: one('1') });
      expect(tap(one('1'), '1', depth)).toEqual({ select: null });
    }
  });

  it('selects nothing on an empty place, or on a foundation whose next card is not free', () => {
    for (const place of ['4', 'a', 'hD']) expect(tap(null, place, 0)).toEqual({ select: null });
  });

  it('sends a foundation its next card, when nothing is picked up', () => {
    expect(tap(null, 'hC')).toEqual({ move: { hand: one('5'), to: 'h' } });
    expect(tap(one('1'), 'hC')).toEqual({ move: { hand: one('1'), to: 'h' } });
  });

  it('moves to a host, an empty pile or the cell', () => {
    for (const to of ['2', '4', 'a']) {
      expect(tap(one('1'), to)).toEqual({ move: { hand: one('1'), to } });
    }
  });

  it('sends the card home from any foundation', () => {
    expect(tap(one('5'), 'hS')).toEqual({ move: { hand: one('5'), to: 'h' } });
  });

  it('selects the top card of a pile that cannot take the held one', () => {
    expect(tap(one('1'), '3')).toEqual({ select: one('3'), refused: { hand: one('1'), to: '3' } });
  });

  it("lets a full cell refuse once, and then picks up the cell's card", () => {
    expect(tapWithFullCell(one('1'), 'a')).toEqual({ move: { hand: one('1'), to: 'a' } });
    expect(tapWithFullCell(one('1'), 'a', 1, 'a')).toEqual({ select: one('a') });
  });
});

describe('in FreeCell', () => {
  const piles = ['KD 9C 8H 7S', 'TD', '9S', '', '4D'];
  const tap = tapper('freecell', sketch(piles, '- - - -'));

  it('selects the run from the touched card, or the top card where that is no run', () => {
    expect(tap(null, '1', 3)).toEqual({ select: { from: '1', count: 3 } });
    expect(tap(null, '1', 4)).toEqual({ select: one('1') });
  });

  it('takes more or less of the run on a tap within it', () => {
    expect(tap(one('1'), '1', 2)).toEqual({ select: { from: '1', count: 2 } });
  });

  it('offers a run that fits but has no room, so that the player hears how many can move', () => {
    const crowded = sketch(['9C 8H 7S', 'TD', 'AC', 'AD', 'AH', 'AS', '2C', '2D'], 'KC KD KH KS');
    const hand = { from: '1', count: 3 };
    expect(tapper('freecell', crowded)(hand, '2')).toEqual({ move: { hand, to: '2' } });
  });

  it('takes the run to its host, though only its top card was tapped', () => {
    expect(tap(one('1'), '2').move.hand.count).toBe(3);
  });

  it('lets keys carry the run to a host, and one card to an empty pile', () => {
    expect(tap(one('1'), '2', null).move.hand.count).toBe(3);
    expect(tap(one('1'), '4', null).move.hand.count).toBe(1);
  });
});

describe('in one-tap mode', () => {
  const position = sketch(['KD 5C', '6H', 'QS'], '-', [4, 1, 1, 1]);
  const tap = tapper('siegecraft', position, { oneTap: true });

  it('moves a tapped card at once', () => {
    expect(tap(null, '1')).toEqual({ move: { hand: one('1'), to: '2' } });
  });

  it('banks an unsafe card when its foundation is tapped', () => {
    expect(tap(null, 'hC')).toEqual({ move: { hand: one('1'), to: 'h' } });
    expect(tap(null, 'hD')).toEqual({ select: null });
  });

  it('follows a hint', () => {
    const hint = { from: '1', to: 'a', cards: position.piles[0].slice(1) };
    expect(tapper('siegecraft', position, { oneTap: true, hint })(null, '1').move.to).toBe('a');
  });

  it('leaves keys to name both places', () => {
    expect(tap(null, '1', null)).toEqual({ select: one('1') });
  });
});

it('reads out every card of a place, from the top down', () => {
  const [pile] = sketch(['KD TC 7H']).piles;
  expect(placeLabel('3', pile)).toBe('Pile 3: 7 of hearts, on 10 of clubs, King of diamonds');
  expect(placeLabel('a', [])).toBe('Cell A: empty');
  expect(placeLabel('hC', [0, 4])).toBe('Foundation of clubs: 2 of clubs');
});

it.each([1, 2, 3, null])(
  'a tap at depth %s of a hinted pile takes up the hinted cards',
  (depth) => {
    const position = sketch(['KH QS JH TC', 'KD'], '- - - -');
    const hint = { from: '1', to: '3', cards: position.piles[0].slice(-2) };
    expect(tapper('freecell', position, { hint })(null, '1', depth)).toEqual({
      select: { from: '1', count: 2 },
    });
  },
);
