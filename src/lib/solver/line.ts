import { CELLS, HOME as FOUNDATION, PILES, moveOf, type Move } from '../engine/places';
import * as board from './packed-board';
import { HOME, NOWHERE } from './packed-board';

const SOURCES = [...PILES, ...CELLS];
const TARGETS = [...SOURCES, FOUNDATION] as const;
const MOVES = TARGETS.map((to) => SOURCES.map((from) => moveOf(from, to)));

/**
 * Spells a board's log as the engine's moves, with all autoplay at the first chance and in the
 * engine's order. A card that goes home sooner for that is no card's host, so its other moves drop out.
 */
export function lineOf(log: readonly number[]): Move[] {
  const line: Move[] = [];
  board.restart();
  for (const entry of log) {
    const face = entry >> 8;
    if (board.isHome(face)) continue;
    const from = entry & 15;
    const to = (entry >> 4) & 15;
    board.move(from, to);
    line.push(MOVES[to][from]);
    if (to !== HOME && !board.isSafe(board.tops[from])) continue;
    for (let place = board.safePlace(); place !== NOWHERE; place = board.safePlace()) {
      board.move(place, HOME);
      line.push(MOVES[HOME][place]);
    }
  }
  return line;
}
