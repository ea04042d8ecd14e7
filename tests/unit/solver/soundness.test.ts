import { describe, expect, test } from 'vitest';
import { formatBoard } from '$lib/engine/board-format';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS } from '$lib/engine/games';
import { replay } from '$lib/engine/moves';
import { isWon } from '$lib/engine/position';
import { checkDead, solve } from '$lib/solver/solve';
import { unwrap } from '../../support/reference';
import { canWin, endgame, reaches, seeded, wander } from './support';

const QUICK = { maxStates: 1 };

/** Expects agreement wherever both searches finish, and returns how often each answer came up. */
function compare(positions, ask, truthOf) {
  const agreed = {};
  for (const position of positions) {
    const answer = ask(position);
    const truth = answer === 'unknown' ? null : truthOf(position, answer);
    if (truth === null) continue;
    if (answer !== truth) expect.fail(`${answer}, but it is ${truth}:\n${formatBoard(position)}`);
    agreed[answer] = (agreed[answer] ?? 0) + 1;
  }
  return agreed;
}

describe.each(VARIANTS)('$key', (variant) => {
  function sample(count, seed, make) {
    const random = seeded(seed);
    return Array.from({ length: count }, () => wander(variant, make(random), random(12), random));
  }
  const verdictOf = (position) => solve(variant, position, QUICK).verdict;
  function exhaustive(position) {
    const won = canWin(variant, position, 300);
    return won === null ? null : won ? 'winnable' : 'unwinnable';
  }

  test('small endgames get the verdict of an exhaustive search', () => {
    const positions = sample(200, 1, (random) => endgame(variant, 9 + random(3), random));
    expect(compare(positions, verdictOf, exhaustive).winnable).toBeGreaterThan(190);
  });

  // A win is its own proof, since `solve` has the engine replay it. A loss needs the second opinion.
  test('no crowded position that can be won is called lost', () => {
    const positions = sample(250, 2, (random) => endgame(variant, 1 + random(3), random));
    const agreed = compare(positions, verdictOf, (position, verdict) =>
      verdict === 'winnable' ? verdict : exhaustive(position),
    );
    expect(agreed.winnable).toBeGreaterThan(100);
    expect(agreed.unwinnable).toBeGreaterThan(5);
  });

  test('a position is dead exactly when no moves bring a card home', () => {
    const positions = sample(120, 3, (random) => endgame(variant, random(3), random));
    const agreed = compare(
      positions,
      (position) => checkDead(variant, position, QUICK),
      (position) => {
        const hasBanked = ({ foundations }) => `${foundations}` !== `${position.foundations}`;
        const alive = reaches(variant, position, hasBanked, 100);
        return alive === null ? null : alive ? 'alive' : 'dead';
      },
    );
    expect(agreed.alive).toBeGreaterThan(20);
    expect(agreed.dead).toBeGreaterThan(2);
  });
});

test('deals that have been played for a while get the verdict of an exhaustive search', () => {
  const random = seeded(4);
  let losses = 0;
  for (let round = 0; round < 240; round++) {
    const variant = VARIANTS[round % VARIANTS.length];
    const position = wander(variant, dealPosition(variant, 1 + random(2e9)), random(40), random);
    const { verdict, moves } = solve(variant, position, QUICK);
    if (verdict === 'winnable') expect(isWon(unwrap(replay(variant, position, moves)))).toBe(true);
    if (verdict !== 'unwinnable') continue;
    const won = canWin(variant, position, 300);
    expect(won, formatBoard(position)).not.toBe(true);
    if (won === false) losses++;
  }
  expect(losses).toBeGreaterThan(40);
});
