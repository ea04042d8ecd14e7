import { expect, test } from 'vitest';
import { safeMoves } from '$lib/engine/autoplay';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { sourceOf, targetOf } from '$lib/engine/places';
import { applyMove, isWon, positionKey } from '$lib/engine/position';
import { solve } from '$lib/solver/solve';

test.each(VARIANTS)('$key: a short line can be followed with autoplay on', (variant) => {
  let position = dealPosition(variant, 7);
  const first = solve(variant, position).moves;
  const { moves } = solve(variant, position, { shorten: true });
  expect(moves.length).toBeLessThan(first.length);

  const seen = new Set([positionKey(position)]);
  for (const [index, move] of moves.entries()) {
    expect(move).toBe(safeMoves(variant, position)[0] ?? move);
    if (index > 0)
      expect(sourceOf(move), 'one card moved twice').not.toBe(targetOf(moves[index - 1]));
    position = applyMove(position, move);
    seen.add(positionKey(position));
  }
  expect(seen.size).toBe(moves.length + 1);
  expect(isWon(position)).toBe(true);
});

test('the first win stands when the budget runs out while shortening it', () => {
  const variant = variantOf('siegecraft');
  const position = dealPosition(variant, 7);
  const { moves, states } = solve(variant, position);
  expect(solve(variant, position, { shorten: true, maxStates: states }).moves).toEqual(moves);
  let maxBytes = 0;
  while (solve(variant, position, { maxBytes }).verdict === 'unknown') maxBytes += 10_000;
  expect(solve(variant, position, { shorten: true, maxBytes }).moves).toEqual(moves);
});
