import type { BoardFault } from './board-text';
import type { VariantFault } from './games';

/** The code of every fault in a board, a deal number, a game's id, a line of moves or a link. */
export type InputFault =
  BoardFault | VariantFault | 'deal' | 'notation' | 'illegal-move' | 'deal-and-board';
