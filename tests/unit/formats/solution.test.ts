import { expect, test } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { positionOf } from '$lib/engine/game';
import { variantOf } from '$lib/engine/games';
import { replay } from '$lib/engine/moves';
import { isWon } from '$lib/engine/position';
import { formatBoard } from '$lib/formats/board-format';
import { parseReviewLink } from '$lib/formats/link';
import { parsePasted } from '$lib/formats/paste';
import { readSolution } from '$lib/formats/transcript';
import { describeFault } from '$lib/words/faults';
import { sketch } from '../../support/games';
import { reference, unwrap } from '../../support/reference';

const STRONGHOLD = variantOf('stronghold');
const FREECELL = variantOf('freecell');
const RUN = sketch(['KD 7H 6S 5H', '8S', '', '', '9C', '9D', '9H', '9S'], '-');

const spelled = (text, source = 'text') =>
  unwrap(readSolution(STRONGHOLD, RUN, text, source)).join(' ');
const refusal = (text) => describeFault(readSolution(STRONGHOLD, RUN, text, 'text').error);

test.each([...reference('solutions'), ...reference('solver-output')])(
  '$form wins $game $deal, alone, in Paste and in a link',
  async ({ variant, deal, text }) => {
    const start = dealPosition(variant, deal);
    const moves = unwrap(readSolution(variant, start, text, 'text'));
    expect(isWon(unwrap(replay(variant, start, moves)))).toBe(true);

    const mailed = `Deal ${deal}\n${text}`.replace(/^/gm, '> ').replaceAll('\n', '\r\n');
    const underBoard = text.includes('Foundations') ? text : formatBoard(start) + text;
    for (const pasted of [mailed, underBoard]) {
      const [{ transcript }] = unwrap(parsePasted(pasted, variant)).offers;
      expect(transcript.game.steps.flat()).toEqual(moves);
    }
    const query = new URLSearchParams({ cells: variant.cells, deal, moves: text, at: 'end' });
    const { game, at } = unwrap(await parseReviewLink(variant.id, query));
    expect([isWon(positionOf(game)), at]).toEqual([true, moves.length]);
  },
);

test.each([
  ['onto a card, the part of the run that fits', '12', '14 1a 12 a2 42'],
  ['onto an empty pile, one card', '13 1a', '13 1a'],
  [
    'onto an empty pile, the longest run if the rest needs that',
    '13 3a 34 32',
    '14 1a 13 a3 43 3a 34 32',
  ],
  ['as many cards as the count says', '13v2', '1a 13 a3'],
  ['the long form, counted from 0', 'Move 2 cards from stack 0 to stack 2', '1a 13 a3'],
])('a move carries, %s', (_, text, moves) => expect(spelled(text)).toBe(moves));

test('a count is hexadecimal', () => {
  const long = sketch(['KH QH JH TH 9H 8H 7H 6H 5H 4H 3H'], '-');
  const end = unwrap(
    replay(STRONGHOLD, long, unwrap(readSolution(STRONGHOLD, long, '12vA', 'text'))),
  );
  expect(end.piles.slice(0, 2).map(({ length }) => length)).toEqual([1, 10]);
});

test('in a link the app’s own reading holds, though another would win', () => {
  const start = sketch(['QS KS'], '- - - -', [13, 13, 13, 11]);
  expect(unwrap(readSolution(FREECELL, start, '1a', 'link'))).toEqual(['1a']);
  expect(unwrap(readSolution(FREECELL, start, '1a', 'text'))).toEqual(['1a', '1h', 'ah']);
});

test.each([
  ['13v4', 'Move 1 (13v4) is not legal. No run of that length can go there.'],
  ['12v2', 'Move 1 (12v2) is not legal. No run of that length can go there.'],
  ['13v1 14v1 1a 35', 'Move 4 (35) is not legal. A card goes on a card one rank higher.'],
  ['13 3a 34 32 55', 'Move 5 (55) is not legal.'],
  ['13 13vz', 'Move 2, "13vz", cannot be read.'],
  ['hello', 'Move 1, "hello", cannot be read.'],
  ['13\nthe end', 'Move 2, "the", cannot be read.'],
  [
    'Move a crad from stack 0 to stack 2\nMove a card from stack 0 to freecell 0',
    'Move 1, "Move a crad',
  ],
  ['I could not solve this game.\nThis scan generated 9 states.', 'found no solution'],
])('names what is wrong with %j', (text, words) => expect(refusal(text)).toContain(words));

test('gives up on a list with too many readings, and does not call its move illegal outright', () => {
  const long = sketch(['KH QH JH TH 9H 8H 7H 6H 5H 4H 3H'], '-');
  const { error } = readSolution(STRONGHOLD, long, `${'13 34 45 56 61 '.repeat(40)}11`, 'text');
  expect(describeFault(error)).toMatch(/^Move 201 \(11\) .* too many to try all/);
});

test('a run needs room, in a castle game too', () => {
  const crowded = sketch(['7H 6S 5H', '8S', ...Array(6).fill('QD')], '-');
  expect(describeFault(readSolution(STRONGHOLD, crowded, '12', 'text').error)).toContain(
    'Move 1 (12) is not legal. Only 2 cards can move there, not 3.',
  );
});
