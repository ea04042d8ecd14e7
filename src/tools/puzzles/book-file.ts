import { dealPosition } from '../../lib/engine/deals';
import type { Variant } from '../../lib/engine/games';
import type { Move } from '../../lib/engine/places';
import { applyMoves } from '../../lib/engine/position';
import { formatGoal } from '../../lib/coach/plan';
import { RADIX, parseBook, puzzleAt } from '../../lib/features/training/puzzles/book';
import type { PuzzleBook } from '../../lib/features/training/puzzles/book';
import {
  allGoals,
  distinctMoves,
  settled,
  stepOf,
} from '../../lib/features/training/puzzles/steps';
import { THEMES, type BookPuzzle } from '../../lib/features/training/puzzles/puzzle';
import { readJson } from '../script';
import type { Find } from './select';

const FOLDER = new URL('../../lib/features/training/puzzles/', import.meta.url);

export const WARM_UPS_FILE = new URL('warm-ups.json', FOLDER);

export function puzzleFileOf(variant: Variant): URL {
  return new URL(`data/${variant.key}.json`, FOLDER);
}

export function readPuzzleBook(variant: Variant): PuzzleBook {
  return parseBook(variant, readJson(puzzleFileOf(variant)));
}

/** Picks `count` puzzles, evenly spread over the book. */
export function sampleOf(book: PuzzleBook, count: number): BookPuzzle[] {
  const { length } = book.rows;
  const taken = Math.min(count, length);
  const numberAt = (at: number): number => Math.ceil(((at + 1) * length) / taken);
  return Array.from({ length: taken }, (_, at) => puzzleAt(book, numberAt(at))!);
}

/** A puzzle as `puzzleAt` reads it: one number, whose digits each have a base of their own. */
export function formatRow({ trap, puzzle, theme, way, level }: Find): string {
  const { variant, start, goal } = puzzle;
  let row = 0n;
  let unit = 1n;
  const write = (field: number, radix: number): void => {
    if (field < 0 || field >= radix) throw new RangeError(`Deal ${trap.deal} does not fit a row`);
    row += BigInt(field) * unit;
    unit *= BigInt(radix);
  };
  const pick = <Item>(item: Item, items: readonly Item[]): void =>
    write(items.indexOf(item), items.length);
  let position = settled(variant, dealPosition(variant, trap.deal));
  const play = (moves: readonly Move[], radix: number): void => {
    write(moves.length, radix);
    for (const move of moves) {
      pick(move, distinctMoves(variant, position));
      position = applyMoves(position, stepOf(variant, position, move));
    }
  };

  pick(theme, THEMES);
  write(level, RADIX.level);
  write(trap.deal, RADIX.deal);
  play(trap.path, RADIX.path);
  pick(formatGoal(goal), allGoals(start).map(formatGoal));
  pick(trap.move, distinctMoves(variant, start));
  play(way, RADIX.line);
  return row.toString(36);
}
