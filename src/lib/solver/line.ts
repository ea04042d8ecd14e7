import { safeMoves } from '../engine/autoplay';
import type { Card } from '../engine/cards';
import { HOME as FOUNDATION, moveOf, type Move, type Source, type Target } from '../engine/places';
import {
  applyMove,
  applyMoves,
  emptyPiles,
  freeCells,
  sourcesOf,
  topCard,
} from '../engine/position';
import type { Position } from '../engine/position';
import { FIRST_CELL, HOME, type Board } from './board';
import { cardOfFace } from './faces';
import type { Node, StateTable } from './state-table';

/** A move told by its cards, as the searches do not keep the piles in their order. */
interface Play {
  readonly card: Card;
  readonly onto: Card | 'space' | 'cell' | 'home';
}

function playTo(node: Node, board: Board, table: StateTable): Play {
  table.load(table.parentOf(node), board);
  const step = table.stepTo(node);
  const card = cardOfFace(board.top(step & 15));
  const to = step >> 4;
  if (to >= FIRST_CELL) return { card, onto: to === HOME ? 'home' : 'cell' };
  return { card, onto: board.top(to) === 0 ? 'space' : cardOfFace(board.top(to)) };
}

function placeOf(position: Position, card: Card): Source {
  return sourcesOf(position).find((place) => topCard(position, place) === card)!;
}

function targetOf(position: Position, { onto }: Play): Target {
  if (onto === 'home') return FOUNDATION;
  if (onto === 'cell') return freeCells(position)[0];
  return onto === 'space' ? emptyPiles(position)[0] : placeOf(position, onto);
}

/** The moves that lead to a node, each followed by the engine's own autoplay. */
export function lineTo(last: Node, board: Board, table: StateTable): Move[] {
  const { variant, start } = board.layout;
  const line: Move[] = [];
  let position = start;
  for (const node of table.pathTo(last)) {
    const play = playTo(node, board, table);
    const move = moveOf(placeOf(position, play.card), targetOf(position, play));
    position = applyMove(position, move);
    const autoplay = safeMoves(variant, position);
    position = applyMoves(position, autoplay);
    line.push(move, ...autoplay);
  }
  return line;
}
