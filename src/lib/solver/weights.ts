import type { Build, Variant } from '../engine/games';

/**
 * What each feature adds to an estimate, or takes off it. The columns are for finding a win with no
 * cell, with a cell or two, and with alternating colours; then for shortening one in any suit, and
 * in alternating colours. They are empirical, and only order a search.
 */
// prettier-ignore
const TABLE = {
  /** A card that is not home. */
  card:         [46, 44, 20,  4,  4],
  /** A pile that holds a card. */
  usedPile:     [18, 14, 27, 14, 21],
  /** A pile that still has a base. */
  base:         [ 1, 13, 13, 13, 14],
  /** A base card that does not fit on the card under it. */
  misfit:       [ 4,  4, 19,  4, 14],
  /** A base card that lies above a lower card. */
  blocker:      [ 0,  3, 13,  3, 15],
  kingBlocker:  [ 6, 12,  9, 12, 15],
  /** A loose card that lies above a lower card, and in eighths, each rank that is below a seven. */
  runBlocker:   [ 6, 12, 34, 12, 26],
  lowBlocked:   [ 9,  9,  2,  9,  2],
  /** In eighths, each rank by which a pile with no base starts below a King. */
  lowRun:       [ 2,  7, 16,  7, 19],
  /** A card in a cell, and in eighths, each of its ranks. */
  usedCell:     [ 0, 11, 27, 11, 19],
  highInCell:   [ 0,  5,  1,  5,  4],
  /** A card above one that a foundation needs next, or that the lowest foundation does. */
  cover:        [ 7,  6,  6,  6,  6],
  coverLowest:  [10, 11, 15, 11, 12],
  /** Each rank by which a foundation is more than two above the lowest. */
  lead:         [ 2,  1,  2,  1,  0],
  /** No empty pile or free cell, or only one. */
  noRoom:       [ 5, 34, 12, 34,  4],
  littleRoom:   [ 0, 12,  0, 12,  0],
  /** Each doubling of the visits to a rut. */
  rut:          [11, 10, 10,  3,  3],
  /** Taken off for each of the first few moves that a position has. */
  mobility:     [ 2,  2,  0,  2,  0],
  /** Taken off for uncovering a card that can go home, or one that has a host. */
  showsNeeded:  [13, 15,  9, 15,  7],
  showsMovable: [ 6,  0,  3,  0,  4],
  /** Taken off for using the place that the last move left. */
  followsOn:    [ 8, 18,  3,  0,  0],
};

export type Weights = Readonly<Record<keyof typeof TABLE, number>>;

const [NO_CELL, FEW_CELLS, COLOURS, SHORT, SHORT_COLOURS] = TABLE.card.map((_, column) => {
  const entries = Object.entries(TABLE).map(([feature, row]) => [feature, row[column]]);
  return Object.fromEntries(entries) as Weights;
});

const COLUMNS: Record<Build, Record<'noCell' | 'cells' | 'short', Weights>> = {
  'any-suit': { noCell: NO_CELL, cells: FEW_CELLS, short: SHORT },
  'alternating-colours': { noCell: COLOURS, cells: COLOURS, short: SHORT_COLOURS },
};

export function weightsToWin({ build, cells }: Variant): Weights {
  return COLUMNS[build][cells === 0 ? 'noCell' : 'cells'];
}

export function weightsToShorten({ build }: Variant): Weights {
  return COLUMNS[build].short;
}
