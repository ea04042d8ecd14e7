import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSafeToBank } from '../../../src/lib/engine/autoplay';
import { readStep } from '../../../src/lib/engine/action';
import { describeAction } from '../../../src/lib/words/moves';
import { destinations, sensibleTarget } from '../../../src/lib/engine/destinations';
import { positionOf } from '../../../src/lib/engine/game';
import { variantOf } from '../../../src/lib/engine/games';
import { legalMoves } from '../../../src/lib/engine/moves';
import { sourcesOf, topCard } from '../../../src/lib/engine/position';
import { SEEDED, playedGames, sketch } from '../../support/games';
import { positionIn, reference } from '../../support/reference';

const one = (from) => ({ from, count: 1 });

it('gives a single card exactly its legal moves', () => {
  fc.assert(
    fc.property(playedGames, (game) => {
      const position = positionOf(game);
      const moves = sourcesOf(position).flatMap((from) =>
        destinations(game.variant, position, one(from)).map((to) => from + to),
      );
      expect(moves).toEqual(legalMoves(game.variant, position));
    }),
    SEEDED,
  );
});

describe('the sensible place for a card', () => {
  const FILLER = ['KC', 'KD', 'KH', 'KS', 'QC', 'QD', 'QH'];

  it.each([
    ['home, when that is safe', ['9D 2C', '3H', ''], '-', 'h'],
    ['a host, before an empty pile', ['9D 7C', '', '8H'], '-', '3'],
    ['the host that buries no lower card', ['9D 7C', '4S 8C', 'JS 8H'], '-', '3'],
    ['an empty pile, before the cell', ['9D 7C', ''], '-', '2'],
    ['the cell, and not from one empty pile to another', ['7C', ''], '-', 'a'],
    ['the cell, before banking an unsafe card', ['9D 5S'], '-', 'a'],
    ['home, for an unsafe card with no other move', ['9D 5S'], 'JD', 'h'],
    ['none, for a card with no move', ['9D 7C'], 'JD', null],
  ])('is %s', (_, piles, cell, expected) => {
    const position = sketch([...piles, ...FILLER], cell, [1, 1, 1, 4]);
    expect(sensibleTarget(variantOf('siegecraft'), position, one('1'))).toBe(expected);
  });

  it('is never home for an unsafe card that has another move', () => {
    const unsafe = [...reference('positions'), ...reference('traps')].flatMap((row) => {
      const position = positionIn(row);
      return sourcesOf(position)
        .filter((from) => {
          const legal = destinations(row.variant, position, one(from));
          const hasChoice = legal.includes('h') && legal.length > 1;
          return hasChoice && !isSafeToBank(row.variant, position, topCard(position, from));
        })
        .map((from) => sensibleTarget(row.variant, position, one(from)));
    });
    expect(unsafe.length).toBeGreaterThan(10);
    expect(unsafe).not.toContain('h');
  });
});

describe('a step in words', () => {
  const position = sketch(['2C 8H 7S', '9C', '', '2D'], '- - - -', [1, 1, 1, 1]);

  it.each([
    ['1a 12 a2 1h 4h', '8 of hearts and 1 more onto the 9 of clubs in pile 2', 2],
    ['13', '7 of spades to empty pile 3', 0],
    ['1b', '7 of spades to cell B', 0],
    ['4h', '2 of diamonds to its foundation', 0],
  ])('reads %s', (moves, words, banked) => {
    const step = readStep(position, moves.split(' '));
    expect([describeAction(position, step), step.banked]).toEqual([words, banked]);
  });
});
