import type { Move } from './places';
import { fail, ok, type Result } from './result';

const MOVE = /^[1-8a-d][1-8a-dh]$/;

export function isMove(text: string): text is Move {
  return MOVE.test(text);
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}

/** Reads moves in any letter case, between spaces, commas or semicolons. It checks only their form. */
export function parseMoves(text: string): Result<Move[], 'notation'> {
  const moves: Move[] = [];
  for (const word of text.match(/[^\s,;]+/g) ?? []) {
    const move = word.toLowerCase();
    if (!isMove(move)) return fail('notation', { number: moves.length + 1, text: word });
    moves.push(move);
  }
  return ok(moves);
}
