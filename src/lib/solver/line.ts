import { CELLS, HOME as FOUNDATION, PILES, moveOf, type Move } from '../engine/places';
import { HOME, NOWHERE, type Board, type Step } from './board';

const SOURCES = [...PILES, ...CELLS];
const TARGETS = [...SOURCES, FOUNDATION] as const;
const MOVES = TARGETS.map((to) => SOURCES.map((from) => moveOf(from, to)));

/** Spells the steps as the engine's moves, each followed by the autoplay that it starts. */
export function lineOf(steps: readonly Step[], board: Board): Move[] {
  const line: Move[] = [];
  board.restart();
  for (const step of steps) {
    board.play(step);
    line.push(MOVES[step >> 4][step & 15]);
    if (!board.startsAutoplay(step)) continue;
    for (let place = board.safePlace(); place !== NOWHERE; place = board.safePlace()) {
      board.bank(place);
      line.push(MOVES[HOME][place]);
    }
  }
  return line;
}
