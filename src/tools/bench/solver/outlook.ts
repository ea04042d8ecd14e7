/** How soon `analyse` knows every move's outlook, in the middle of the two main games. */

import { formatBoard } from '../../../lib/formats/board-format';
import { dealPosition } from '../../../lib/engine/deals';
import { variantOf, type Variant } from '../../../lib/engine/games';
import { applyMoves } from '../../../lib/engine/position';
import { solve } from '../../../lib/solver/solve';
import { seededRandom } from '../../book/random';
import { atMost, formatSpread, formatTable, percentile, type Section } from '../report';
import { runOursOnBoards } from './programs';

const VARIANTS = [variantOf('siegecraft'), variantOf('stronghold')];
const DEALS = 400;

/** One winnable position for each deal that has a win, from the first half of that win. */
function midGameBoards(variant: Variant, first: number): string[] {
  const random = seededRandom(first);
  return Array.from({ length: DEALS }, (_, index) => dealPosition(variant, first + index)).flatMap(
    (start) => {
      const { moves } = solve(variant, start);
      const played = moves.slice(0, Math.floor((random() * moves.length) / 2));
      return moves.length > 0 ? formatBoard(applyMoves(start, played)) : [];
    },
  );
}

export function checkOutlook(first: number): Section {
  const times = VARIANTS.map((variant) =>
    runOursOnBoards(variant, midGameBoards(variant, first), [], 'analyse').answers.map(
      ({ ms }) => ms,
    ),
  );
  const rows = VARIANTS.map(({ key }, at) => [key, times[at].length, formatSpread(times[at])]);
  return {
    table: formatTable(["Every move's outlook", 'Positions', 'Median / 95% / worst, ms'], rows),
    targets: [
      atMost("Every move's outlook, median ms", percentile(times.flat(), 0.5), 2),
      atMost("Every move's outlook, 95% ms", percentile(times.flat(), 0.95), 20),
    ],
  };
}
