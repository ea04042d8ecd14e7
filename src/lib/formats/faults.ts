import type { VariantFault } from '../engine/games';

export type LinkFault = 'link-conflict' | 'link-unread' | 'link-no-game' | 'no-start';

export type DealFault = 'deal' | 'hidden-deal' | 'pysol-deal';

export type MovesFault =
  'notation' | 'too-many-moves' | 'illegal-move' | 'no-run' | 'no-solution' | 'too-many-readings';

export type BoardFault =
  | 'too-long'
  | 'no-board'
  | 'second-foundations'
  | 'second-cells'
  | 'unknown-foundation'
  | 'doubled-foundation'
  | 'aces-home'
  | 'unknown-card'
  | 'doubled-in-line'
  | 'doubled-card'
  | 'already-home'
  | 'missing-cards'
  | 'too-many-cells'
  | 'too-many-piles'
  | 'too-few-piles'
  | 'missing-piles'
  | 'impossible-pile';

/** Why a text settles no board, beyond the plain reader's faults. */
type LayoutFault =
  | 'two-readings'
  | 'several-boards'
  | 'wings'
  | 'short-rows'
  | 'long-row'
  | 'floating-card'
  | 'pile-label'
  | 'card-order'
  | 'unlabelled-head'
  | 'aces-dealt'
  | 'no-aces'
  | 'no-foundations';

/** What was assumed about a board that is taken all the same. */
type Remark = 'read-as-piles' | 'empty-piles';

/** The code of every fault in a board, a deal number, a game's id, a line of moves or a link. */
export type InputFault =
  | BoardFault
  | LayoutFault
  | Remark
  | VariantFault
  | DealFault
  | MovesFault
  | LinkFault
  | 'stray-moves'
  | 'deal-and-board'
  | 'at';
