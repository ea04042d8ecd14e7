import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seek } from '../../../src/lib/engine/game';
import { isUnfinished, loadSave, toSave } from '../../../src/lib/storage/save';
import { SEEDED, playedGames } from '../../support/games';
import { unwrap } from '../../support/reference';
import { savedGame } from '../../support/saves';

const sittingOf = (save) => unwrap(loadSave(save)).sitting;

it('brings any game back through JSON, with the steps that can be redone', () => {
  const save = savedGame('a', 0);
  const property = fc.property(playedGames, fc.nat(80), (played, cursor) => {
    const sitting = { ...sittingOf(save), game: seek(played, cursor) };
    expect(sittingOf(JSON.parse(JSON.stringify(toSave(sitting, save))))).toEqual(sitting);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

it.each([
  [{ steps: '1a,2a' }, /Step 2: Move 1 \(2a\) is not legal/],
  [{ steps: '1a,zz' }, /"zz", cannot be read/],
  [{ steps: '1a,,' }, /it has no move/],
  [{ cursor: 3 }, /2 steps, so it cannot stand at 3/],
  [{ board: ': AS' }, /^A saved game is damaged/],
  [{ variant: 'klondike' }, /bad variant/],
  [{ deal: 0 }, /bad deal/],
  [{ id: '<b>' }, /bad id/],
  [{ daily: 'Monday' }, /bad daily/],
  [{ playedAt: 9e15 }, /bad playedAt/],
])('refuses a save with %j', (fields, message) => {
  const { error } = loadSave({ ...savedGame('a', 2), ...fields });
  expect(error).toEqual({ code: 'corrupt', message: expect.stringMatching(message) });
});

it.each([
  ['an untouched deal', savedGame('a', 0), false],
  ['an untouched pasted board', savedGame('a', 0, { deal: null }), true],
  ['a game with a move', savedGame('a', 1), true],
  ['a game undone to its start', savedGame('a', 1, { cursor: 0 }), true],
  ['a win that was undone', savedGame('a', 'won', { cursor: 3 }), false],
])('knows whether %s is unfinished', (_, save, unfinished) => {
  expect(isUnfinished(sittingOf(save))).toBe(unfinished);
});
