import { parseBoard } from '../engine/board-text';
import type { Card } from '../engine/cards';
import type { Variant } from '../engine/games';
import { HOME, isCell, sourceOf, targetOf, type Move } from '../engine/places';
import { applyMove, topCard, type Position } from '../engine/position';

/** A point of strategy, with a position that turns on it. A test has the solver check both lines. */
export interface Lesson {
  readonly title: string;
  readonly advice: string;
  /** Board text. */
  readonly board: string;
  readonly task: string;
  /** After these moves the game can be won. */
  readonly right: Line;
  /** After these it cannot. */
  readonly wrong: Line;
}

export interface Line {
  readonly moves: readonly Move[];
  readonly comment: string;
}

/** A move as a reader follows it: a card, and the card or kind of place that it goes to. */
export interface Play {
  readonly card: Card;
  readonly to: Card | 'home' | 'cell' | 'empty';
}

export function positionIn(variant: Variant, lesson: Lesson): Position {
  const position = parseBoard(variant, lesson.board);
  if (!position.ok) throw new Error(`${lesson.title}: ${position.error.message}`);
  return position.value;
}

export function playsOf(start: Position, moves: readonly Move[]): Play[] {
  let position = start;
  return moves.map((move) => {
    const card = topCard(position, sourceOf(move))!;
    const place = targetOf(move);
    const to =
      place === HOME ? 'home' : isCell(place) ? 'cell' : (topCard(position, place) ?? 'empty');
    position = applyMove(position, move);
    return { card, to };
  });
}
