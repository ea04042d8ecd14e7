import { describe, expect, test } from 'vitest';
import { unpack } from '../../../src/lib/book/book-file';
import { dealPosition } from '../../../src/lib/engine/deals';
import { VARIANTS } from '../../../src/lib/engine/games';
import { replay } from '../../../src/lib/engine/moves';
import { isWon } from '../../../src/lib/engine/position';
import { SCORES, graderFor } from '../../../src/tools/book/files';
import { readJson } from '../../../src/tools/script';
import { Player, scoreOf, triesAt } from '../../../src/tools/book/player';
import { unwrap } from '../../support/reference';

const DEALS = Array.from({ length: 16 }, (_, index) => 32_000 - index * 1999);

describe.each(VARIANTS)('the simple player of $key', (variant) => {
  const player = new Player(variant);

  test('wins by the rules', () => {
    const ends = DEALS.flatMap((deal) =>
      triesAt(player, deal)
        .filter(({ win }) => win)
        .map(({ win }) => unwrap(replay(variant, dealPosition(variant, deal), win))),
    );
    expect(ends.length).toBeGreaterThan(0);
    expect(ends.every(isWon)).toBe(true);
  });

  test('still earns the scores that are kept', () => {
    const kept = unpack(readJson(SCORES)[variant.key], 6);
    const scores = DEALS.map((deal) => scoreOf(triesAt(player, deal)));
    expect(scores).toEqual(DEALS.map((deal) => kept[deal - 1]));
  });
});

test('more effort, giving up, and giving up further from the win each score higher', () => {
  const scores = [
    { win: [], effort: 200, shortfall: 0 },
    { win: [], effort: 3000, shortfall: 0 },
    { win: null, effort: 3500, shortfall: 0.2 },
    { win: null, effort: 3500, shortfall: 1 },
  ].map((attempt) => scoreOf([attempt]));
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  expect(scores.at(-1)).toBe(63);
});

test('scores are graded in thirds, and equal scores alike', () => {
  const grade = graderFor([1, 2, 2, 2, 5, 6, 8, 9, 9]);
  expect([1, 2, 5, 6, 8, 9].map(grade).join()).toBe('easy,easy,medium,medium,hard,hard');
});
