import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { allLines, playStep, positionOf, seek, startGame } from '$lib/engine/game';
import { FIRST_VARIANT } from '$lib/engine/games';
import { legalMoves } from '$lib/engine/moves';
import { union } from '$lib/engine/tree';
import { reconcile } from '$lib/storage/reconcile';
import { gameOf, linesOf, newSave, readSave } from '$lib/storage/save';
import { SEEDED } from '../../support/games';
import { linesIn } from '../../support/phone';
import { NOON, savedGame } from '../../support/saves';

const START = startGame(FIRST_VARIANT, dealPosition(FIRST_VARIANT, 1));
const small = fc.nat(2);

/** Copies of one game. Their moves are drawn from a few, so that their trees overlap. */
const copies = fc
  .tuple(
    fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 14 }),
    fc.record({
      played: small,
      revision: small,
      elapsedMs: small,
      earlierMs: small,
      order: small,
      playedAt: small,
      kept: fc.boolean(),
      helped: fc.boolean(),
      unwinnable: fc.boolean(),
      daily: fc.constantFrom(null, '2026-03-08', '2026-03-09'),
      lostAt: fc.option(small),
      beforeRestart: fc.option(
        fc.record({ cursor: small, elapsedMs: small }, { noNullPrototype: true }),
      ),
      win: fc.option(
        fc.record(
          { at: small, elapsedMs: small, moves: small, helped: fc.boolean() },
          { noNullPrototype: true },
        ),
      ),
    }),
  )
  .map(([turns, details]) => {
    const game = turns.reduce((game, turn) => {
      const move = legalMoves(game.variant, positionOf(game))[turn];
      return move ? playStep(game, [move]) : seek(game, game.cursor + turn);
    }, START);
    return newSave(game, { id: 'a', ...details });
  });

/** A tree can be split between `steps` and `tries` in more than one way. */
const meaningOf = (save) => ({ ...save, tries: allLines(gameOf(save)) });

const holds = (check) =>
  fc.assert(fc.property(copies, copies, copies, check), { ...SEEDED, numRuns: 1000 });

it('is commutative', () => holds((a, b) => void expect(reconcile(a, b)).toEqual(reconcile(b, a))));

it('is associative', () =>
  holds((a, b, c) => {
    expect(meaningOf(reconcile(reconcile(a, b), c))).toEqual(
      meaningOf(reconcile(a, reconcile(b, c))),
    );
  }));

it('is idempotent', () =>
  holds((a, b) => {
    const joined = reconcile(a, b);
    expect(reconcile(a, structuredClone(a))).toBe(a);
    expect(reconcile(joined, b)).toBe(joined);
  }));

it('keeps exactly the steps of both, as a legal save', () =>
  holds((a, b) => {
    const joined = reconcile(a, b);
    expect(linesIn(joined)).toEqual(new Set([...linesIn(a), ...linesIn(b)]));
    expect(readSave(joined).ok).toBe(true);
  }));

it('never takes back help, a win or a loss', () =>
  holds((a, b) => {
    for (const fact of ['helped', 'win', 'lostAt']) {
      const has = (save) => save[fact] !== null && save[fact] !== false;
      expect(has(reconcile(a, b))).toBe(has(a) || has(b));
    }
  }));

it('stands where more was played, whatever the clocks and the undos say', () => {
  const [long, short] = [
    savedGame('a', 45),
    savedGame('a', 5, { playedAt: 2 * NOON, revision: 900 }),
  ];
  expect(reconcile(short, long)).toEqual(long);
});

it('joins trees far deeper than the call stack', () => {
  const shuffles = Array(20_000).fill('1a,a1').join();
  expect(union(`0:${shuffles},2a`, `0:${shuffles},1a`)).toBe(`0:${shuffles},1a;40000:2a`);
});

it('brings any tree back through JSON', () =>
  holds((save) => {
    const read = readSave(JSON.parse(JSON.stringify(save)));
    expect({ ...read.value, ...linesOf(gameOf(read.value)) }).toEqual(save);
  }));
