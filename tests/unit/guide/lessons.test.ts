import * as t from '$catalogue';
import { describe, expect, test } from 'vitest';
import { safeMoves } from '../../../src/lib/engine/autoplay';
import { parseCard } from '../../../src/lib/engine/cards';
import { variantOf } from '../../../src/lib/engine/games';
import { replay } from '../../../src/lib/engine/moves';
import { FAMILY } from '../../../src/lib/features/guide/family';
import { positionIn } from '../../../src/lib/features/guide/layout';
import { LESSONS, playsOf } from '../../../src/lib/features/guide/lessons';
import { formatBoard } from '../../../src/lib/formats/board-format';
import { parseBoard } from '../../../src/lib/formats/board-text';
import { solve } from '../../../src/lib/solver/solve';
import { unwrap } from '../../support/reference';

describe.each(FAMILY)('the strategy of $id', (variant) => {
  describe.each(LESSONS[variant.id])('$id', (lesson) => {
    const start = positionIn(variant, lesson);
    const after = (moves) => unwrap(replay(variant, start, moves));

    test('the position holds each card once', () => {
      expect(unwrap(parseBoard(variant, formatBoard(start)))).toEqual(start);
    });

    test('the right line keeps the win', () => {
      expect(solve(variant, after(lesson.right)).verdict).toBe('winnable');
    });

    test('the wrong line loses', () => {
      expect(solve(variant, after(lesson.wrong)).verdict).toBe('unwinnable');
    });

    test('autoplay leaves both lines as they are written', () => {
      expect(safeMoves(variant, start)).toEqual([]);
      for (const moves of [lesson.right, lesson.wrong]) {
        for (let made = 1; made < moves.length; made++) {
          const automatic = safeMoves(variant, after(moves.slice(0, made)));
          const rest = moves.slice(made);
          expect(automatic.slice(0, rest.length)).toEqual(rest.slice(0, automatic.length));
        }
      }
    });
  });
});

test('each lesson has words of its own, and the catalogue has no others', () => {
  const ids = Object.values(LESSONS).flatMap((lessons) => lessons.map(({ id }) => id));
  expect(ids.sort()).toEqual(Object.keys(t.lessons).sort());
});

test('a line is read out by its cards and their places', () => {
  const [dig, , , trade] = LESSONS.siegecraft;
  const plays = (lesson) => playsOf(positionIn(variantOf('siegecraft'), lesson), lesson.right);
  expect(plays(dig).at(-1)).toEqual({ card: parseCard('3S'), to: 'home' });
  expect(plays(trade)).toEqual([
    { card: parseCard('TS'), to: 'cell' },
    { card: parseCard('KD'), to: 'empty' },
    { card: parseCard('QD'), to: parseCard('KD') },
    { card: parseCard('9D'), to: 'home' },
  ]);
});
