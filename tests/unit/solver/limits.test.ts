import { afterEach, expect, test, vi } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { Budget, finish } from '$lib/solver/budget';
import { checkDead } from '$lib/solver/dead';
import { solve, solving } from '$lib/solver/solve';
import { sketch } from '../../support/games';

const freecell = variantOf('freecell');
/** Its loss takes tens of thousands of positions to prove. */
const hard = dealPosition(freecell, 11982);

/** The layout's tables and the like, which do not grow with a search. */
const FIXED_BYTES = 10_000;

afterEach(() => vi.unstubAllGlobals());

function onAllocation(listener) {
  // A large question uses up the arrays that small ones have left over.
  solve(freecell, hard, { maxStates: 5000 });
  const construct = (Type, [words]) => {
    listener(4 * words);
    return new Type(words);
  };
  vi.stubGlobal('Int32Array', new Proxy(Int32Array, { construct }));
}

test.each([
  [{ timeMs: 0 }, 'time'],
  [{ maxStates: 2000 }, 'time'],
  [{ maxBytes: 0 }, 'memory'],
])('unknown past %o, for want of %s', (limits, limit) => {
  expect(solve(freecell, hard, limits)).toMatchObject({ verdict: 'unknown', moves: [], limit });
});

test('a verdict names no limit, even if there was no time to shorten its line', () => {
  const won = solve(freecell, dealPosition(freecell, 7), { shorten: true, timeMs: 0 });
  const lost = solve(freecell, hard);
  expect([won.verdict, lost.verdict]).toEqual(['winnable', 'unwinnable']);
  expect(won).not.toHaveProperty('limit');
  expect(lost).not.toHaveProperty('limit');
});

test('a search uses most of its memory, and no more, before it gives up', () => {
  let bytes = 0;
  onAllocation((size) => (bytes += size));
  expect(solve(freecell, hard, { maxBytes: 500_000 }).verdict).toBe('unknown');
  expect(bytes).toBeGreaterThan(350_000);
  expect(bytes).toBeLessThanOrEqual(500_000 + FIXED_BYTES);
});

test('an easy deal allocates little', () => {
  let bytes = 0;
  onAllocation((size) => (bytes += size));
  expect(solve(freecell, dealPosition(freecell, 7)).verdict).toBe('winnable');
  expect(bytes).toBeLessThan(500_000);
});

test('a device that refuses memory gets unknown, and no crash', () => {
  onAllocation((size) => {
    if (size > 10_000) throw new RangeError('Array buffer allocation failed');
  });
  expect(solve(freecell, hard)).toMatchObject({ verdict: 'unknown', limit: 'memory' });
  expect(checkDead(freecell, hard)).toBe('unknown');
});

test('a won game is winnable in no moves, and not dead', () => {
  const won = sketch([], '- - - -', [13, 13, 13, 13]);
  expect(solve(freecell, won)).toMatchObject({ verdict: 'winnable', moves: [], states: 0 });
  expect(checkDead(freecell, won)).toBe('alive');
});

test('questions that take turns get the answers that they get alone', () => {
  const ask = ([id, deal, shorten]) =>
    solving(variantOf(id), dealPosition(variantOf(id), deal), new Budget({}), shorten);
  const questions = [
    ['freecell', 11982, false],
    ['stronghold', 617, true],
    ['siegecraft', 7, true],
    ['streets-and-alleys', 101518, false],
  ];
  const tasks = questions.map(ask);
  const answers = [];
  while (Object.keys(answers).length < tasks.length) {
    tasks.forEach((task, at) => {
      const { done, value } = task.next();
      if (done) answers[at] ??= value;
    });
  }
  expect(answers).toEqual(questions.map((question) => finish(ask(question))));
});
