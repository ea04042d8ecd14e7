import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from '$lib/engine/board-text';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { formatMoves, parseMoves } from '$lib/engine/notation';
import { applyMoves } from '$lib/engine/position';
import { unwrap } from '../../support/reference';

const variant = variantOf('siegecraft');
const position = applyMoves(dealPosition(variant, 1), ['7h', '2a']);
const text = formatBoard(position);
const symbols = (board, before, after) =>
  board.replace(/\b([2-9TJQKA])([CDHS])\b/g, (_, rank, suit) => {
    return rank + before + '♣♦♥♠'['CDHS'.indexOf(suit)] + after;
  });

test.each([
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['CR', text.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${text}`],
  ['lower case', text.toLowerCase()],
  ['10 for T', text.replace(/T([CDHS])/g, '10$1')],
  ['suit symbols', symbols(text, '', '')],
  ['emoji suits', symbols(text, '', '\uFE0F')],
  ['a space before the symbol', symbols(text, ' ', '')],
  ['symbols on the foundations', text.replace('H-2 C-A D-A S-A', '♥-2 ♣-A ♦-A ♠-A')],
  ['top cards for foundations', text.replace('H-2 C-A D-A S-A', 'AC AD 2H AS')],
  ['commas', text.replace(/([CDHS]) /g, '$1, ')],
  ['tabs', text.replaceAll(' ', '\t')],
  ['no-break spaces', text.replaceAll(' ', '\u00A0')],
  ['en dashes', text.replaceAll('-', '–')],
  ['blank lines', text.replaceAll('\n', '\n \n')],
  ['a title', `Siegecraft, as I left it\nDeal 1\n\n${text}`],
  ['a title like a numbered pile', `1. Siegecraft\n5.1.2026\n3:45 pm\n${text}`],
  ['a title like a header', `FreeCell: deal 1\n${text}`],
  ['a code fence', `\`\`\`\n${text}\`\`\``],
  ['short headers', text.replace('Foundations', 'Founds').replace('Freecells', 'FC')],
  ['no colons', text.replace(/^: /gm, '')],
  ['spare empty cells', text.replace('3D', '3D - - -')],
  ['padded cells', text.replace('Freecells: 3D', 'Freecells:  3D        ')],
])('reads a board with %s', (_, written) => {
  expect(unwrap(parseBoard(variant, written))).toEqual(position);
});

test.each([
  ['  6S      9C  2H', '6S - 9C 2H'],
  ['          6S  9C', '- - 6S 9C'],
  ['  6S          9C', '6S - - 9C'],
])("keeps Freecell Solver's cells %j in their columns", (columns, cells) => {
  const freecell = variantOf('freecell');
  const parked = cells.split(' ').filter((card) => card !== '-');
  const dealt = formatBoard(dealPosition(freecell, 1));
  const board = parked.reduce((rest, card) => rest.replace(` ${card}`, ''), dealt);
  const read = unwrap(parseBoard(freecell, board.replace(' - - - -', columns)));
  expect(formatBoard(read)).toBe(board.replace('- - - -', cells));
});

test('without headers, the foundations are as the game starts and the cells are empty', () => {
  const start = dealPosition(variant, 1);
  const piles = formatBoard(start).split('\n').slice(2).join('\n');
  expect(unwrap(parseBoard(variant, piles))).toEqual(start);
});

test.each([
  [text.replace('6C', 'KD'), 'doubled-card', 'Line 3: KD (King of diamonds) appears twice'],
  [text.replace('6C', '2H'), 'doubled-card', 'already on its foundation'],
  [text.replace(' 6C', ''), 'missing-card', 'missing 6C'],
  [text.replace('6C', '1X'), 'unknown-card', 'Line 3: "1X"'],
  [`${text}:\n`, 'pile-count', 'Line 11: too many piles'],
  [text.replace(/: 5H.*\n/, ''), 'pile-count', '7 of its 8 piles'],
  [text.replace(' 6C', '').replace('3D', '3D 6C'), 'cell-count', 'Line 2: too many cells for 6C'],
  [
    text.replace(' 6H', '').replace('6C', '6C 6H'),
    'impossible-pile',
    '6H (6 of hearts) does not fit on 6C',
  ],
  [text.replace('H-2', 'H-X'), 'foundation', 'Line 1: "H-X"'],
  [text.replace('C-A', 'H-2'), 'foundation', 'hearts is given twice'],
  [text.replace('C-A', 'C-0'), 'foundation', 'Aces start on the foundations'],
  [`Freecells: -\n${text}`, 'header', 'Line 3'],
  ['Dear diary', 'no-board', 'no board'],
  [text + ' '.repeat(65536), 'too-long', '64 KB'],
])('names fault %#', (written, code, words) => {
  expect(parseBoard(variant, written).error).toEqual({
    code,
    message: expect.stringContaining(words),
  });
});

const garbled = (sample) =>
  fc
    .array(
      fc.tuple(
        fc.nat(sample.length),
        fc.nat(4),
        fc.oneof(
          fc.string({ unit: 'binary', maxLength: 3 }),
          fc.constantFrom('\n', ':', '-', ' AS', '10'),
        ),
      ),
      { maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce((out, [at, cut, put]) => out.slice(0, at) + put + out.slice(at + cut), sample),
    );

test.each([
  ['board', text, (written) => parseBoard(variant, written), formatBoard],
  ['line', '7h 76 27 2h 3a a3', parseMoves, formatMoves],
])('a garbled %s gives a sound result or a one-line fault', (_, sample, parse, format) => {
  fc.assert(
    fc.property(garbled(sample), (written) => {
      const result = parse(written);
      if (result.ok) expect(parse(format(result.value))).toEqual(result);
      else
        expect(result.error).toEqual({
          code: expect.any(String),
          message: expect.stringMatching(/^.+$/),
        });
    }),
    { seed: 617, numRuns: 3000 },
  );
});
