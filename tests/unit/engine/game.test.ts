import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from '$lib/engine/board-text';
import { DECK, rankOf, suitOf } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import {
  moveCount,
  movesOf,
  playStep,
  positionOf,
  restoreGame,
  seek,
  startGame,
} from '$lib/engine/game';
import { FIRST_VARIANT } from '$lib/engine/games';
import { legalMoves, replay } from '$lib/engine/moves';
import { formatMoves, parseMoves } from '$lib/engine/notation';
import { SEEDED, playedGames } from '../../support/games';
import { unwrap } from '../../support/reference';

const forEveryGame = (check) => fc.assert(fc.property(playedGames, check), SEEDED);

test('the 52 cards are conserved', () => {
  forEveryGame((game) => {
    const { piles, cells, foundations } = positionOf(game);
    const home = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
    const cards = [...piles.flat(), ...cells.filter((card) => card !== null), ...home];
    expect(cards.sort((a, b) => a - b)).toEqual(DECK);
  });
});

test('undo inverts a move, and redo makes it again', () => {
  forEveryGame((game) => {
    const before = structuredClone(positionOf(game));
    for (const move of legalMoves(game.variant, before)) {
      const played = playStep(game, [move]);
      const undone = seek(played, played.cursor - 1);
      expect(positionOf(undone)).toEqual(before);
      expect(positionOf(seek(undone, played.cursor))).toEqual(
        unwrap(replay(game.variant, before, [move])),
      );
    }
  });
});

test('boards and moves round-trip through text', () => {
  forEveryGame((game) => {
    expect(unwrap(parseBoard(game.variant, formatBoard(positionOf(game))))).toEqual(
      positionOf(game),
    );
    expect(unwrap(parseMoves(formatMoves(movesOf(game))))).toEqual(movesOf(game));
  });
});

test('a game is restored from its start, steps and cursor', () => {
  forEveryGame((game) => {
    expect(unwrap(restoreGame(game.variant, game.positions[0], game.steps, game.cursor))).toEqual(
      game,
    );
  });
});

const start = dealPosition(FIRST_VARIANT, 1);

test('a new step replaces the redo history, and the count goes by moves', () => {
  const game = playStep(playStep(startGame(FIRST_VARIANT, start), ['7h', '76']), ['27']);
  expect(moveCount(game)).toBe(3);
  expect(playStep(seek(game, 1), ['1a']).steps).toEqual([['7h', '76'], ['1a']]);
  expect([seek(game, -1).cursor, seek(game, 9).cursor]).toEqual([0, 2]);
});

test('an illegal step spoils a restored game, also past the cursor', () => {
  expect(restoreGame(FIRST_VARIANT, start, [['7h'], ['1h']], 1).error.code).toBe('not-next');
  expect(restoreGame(FIRST_VARIANT, start, [['7h']], 2).error.code).toBe('cursor');
});
