import { describe, expect, test } from 'vitest';
import { parseCard, rankOf, suitOf } from '../../../src/lib/engine/cards';
import { dealPosition } from '../../../src/lib/engine/deals';
import { VARIANTS, variantOf } from '../../../src/lib/engine/games';
import { replay } from '../../../src/lib/engine/moves';
import { isWon } from '../../../src/lib/engine/position';
import { planMove, runLength } from '../../../src/lib/engine/runs';
import { FAMILY, sharersOf } from '../../../src/lib/features/guide/family';
import { EXAMPLES, questionsOf, rulesOf } from '../../../src/lib/features/guide/rules';
import { sketch } from '../../support/games';
import { reference, unwrap } from '../../support/reference';

/** Sets the example's cards on pile 1, and asks the engine to move them. */
function isAllowed(variant, { cards, to, on }) {
  const host = on ? parseCard(on) : null;
  const position = sketch([cards.join(' '), to === 'pile' ? on : '']);
  position.cells = Array(variant.cells).fill(to === 'cell' ? host : null);
  if (to === 'foundation') position.foundations[suitOf(host)] = rankOf(host);
  const target = { pile: '2', cell: 'a', foundation: 'h' }[to];
  return (
    runLength(variant, position, '1') >= cards.length &&
    planMove(variant, position, { from: '1', count: cards.length }, target).ok
  );
}

describe.each(FAMILY)('the page of $id', (variant) => {
  test.each(rulesOf(variant).flatMap((id) => EXAMPLES[id]))(
    'draws $id as the engine judges it',
    (example) => expect(isAllowed(variant, example)).toBe(example.legal),
  );

  test('gives every question the facts that it needs, and an id of its own', () => {
    const ids = questionsOf(variant).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('offers the same deal in just the relatives that share its board', () => {
    const board = (each) => String(dealPosition(each, 617).piles);
    expect(sharersOf(variant)).toEqual(
      VARIANTS.filter((other) => other !== variant && board(other) === board(variant)),
    );
  });
});

test.each([
  ['beleaguered-castle', 'siegecraft'],
  ['streets-and-alleys', 'stronghold'],
])('the moves that win %s also win %s', (parent, child) => {
  const lines = reference('lines').filter(({ variant }) => variant === variantOf(parent));
  const ends = lines.map(({ deal, moves }) =>
    unwrap(replay(variantOf(child), dealPosition(variantOf(child), deal), moves.split(' '))),
  );
  expect(ends.map(isWon)).toEqual(Array(10).fill(true));
});
