import { expect, it } from 'vitest';
import { formatCard } from '$lib/engine/cards';
import { startGame } from '$lib/engine/game';
import { variantOf } from '$lib/engine/games';
import { describeAttempt } from '$lib/app/screen/feedback';
import { splitAtCards } from '$lib/words/names';
import { sketch } from '../../support/games';

const RUN = sketch(['2C 9H 8S 7H', 'TS', '8C', '', 'KD', '5D', '5H', '5S'], 'KC KH KS QS');
const STUCK = sketch(['5C', '5D', '5H', '5S', 'KC', 'KD', 'KH', 'KS']);
const [one, run] = [1, 3].map((count) => ({ from: '1', count }));

function words(position, attempt, { oneTap = false } = {}) {
  const variant = variantOf(position.cells.length ? 'freecell' : 'streets-and-alleys');
  const text = describeAttempt(
    { game: startGame(variant, position), actions: {} },
    attempt,
    oneTap,
  );
  return (
    text &&
    splitAtCards(text)
      .map((part) => (part.at ? part : formatCard(part)))
      .join('')
  );
}

it.each([
  [{ hand: one, to: '2' }, /^The 7H cannot go on the TS\. .*one rank higher/],
  [{ hand: { from: '5', count: 1 }, to: '2' }, /^The KD cannot go on the TS\. A King/],
  [{ hand: run, to: '4' }, /^Only 1 card can move there, not 3\. .*free cells or empty piles/],
  [{ hand: run, to: '3', whole: true }, /^The 9H cannot go on the 8C/],
  [{ hand: run, to: 'a', whole: true }, /^A cell holds one card, and you carried 3/],
  [{ hand: run, to: 'h', whole: true }, /^Cards go home one at a time/],
  [{ hand: one, to: 'a' }, /^The cell is full/],
  [{ hand: one, to: 'h' }, /^The foundation starts with the AH/],
])('a refusal of %j names its cause', (refused, expected) => {
  expect(words(RUN, { hand: null, refused })).toMatch(expected);
});

it('a tap that finds nothing to do is answered, and an ordinary one is not', () => {
  expect(words(RUN, { hand: one })).toBeNull();
  expect(words(RUN, { hand: null, idle: '4' })).toMatch(/no card there/);
  expect(words(RUN, { hand: null, idle: 'hC' })).toBe('The AC is still covered.');
  expect(words(RUN, { hand: null, idle: 'hC', wasDrag: true })).toMatch(/stay on a foundation/);
  const full = { ...RUN, piles: RUN.piles.with(3, STUCK.piles[0]) };
  expect(words(full, { hand: { from: '5', count: 1 } }, { oneTap: true })).toBe(
    'The KD has no move.',
  );
});

it('a run in a castle game is told to go one card at a time', () => {
  const position = sketch(['KC 3H 2D', '4S', '9C']);
  const refusedBy = (to) => words(position, { hand: null, refused: { hand: one, to } });
  expect(refusedBy('2')).toBe('One card at a time.');
  expect(refusedBy('3')).toMatch(/^The 2D cannot go on the 9C/);
});

it('in one-tap mode, a run with no room is told so', () => {
  const full = { ...RUN, piles: RUN.piles.with(3, STUCK.piles[0]).with(2, STUCK.piles[4]) };
  expect(words(full, { hand: run }, { oneTap: true })).toMatch(/^Only 1 card can move there/);
});
