import { readFileSync } from 'node:fs';
import { parseBoard } from '../../src/lib/engine/board-text';
import { variantOf } from '../../src/lib/engine/games';

/** The rows of a file in tests/fixtures/reference, each with its `variant`. */
export function reference(name) {
  const file = new URL(`../fixtures/reference/${name}.jsonl`, import.meta.url);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((row) => ({ ...row, variant: variantOf(row.game, row.cells) }));
}

/** The value of a result that must be good. */
export function unwrap(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** The position of a row that has a board. */
export function positionIn(row) {
  return unwrap(parseBoard(row.variant, row.board));
}
