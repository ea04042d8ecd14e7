// `npm run book:check`: tests the grades against measures that owe nothing to the simple player.
import { gradeOf, pickDeal, type Book } from '../../lib/book/book';
import { DIFFICULTIES, type Difficulty } from '../../lib/book/grades';
import { safeMoves } from '../../lib/engine/autoplay';
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { legalMoves } from '../../lib/engine/moves';
import { applyMove, applyMoves, positionKey, type Position } from '../../lib/engine/position';
import { solve } from '../../lib/solver/solve';
import { formatTable, mean, sum } from '../bench/report';
import { readBook } from './files';
import { seededRandom } from './random';

const DEALS = 600;
const WALKS = 4;
const CARELESS_MOVES = 12;
const LIMITS = { maxStates: 200_000 };

/** Makes random moves, with autoplay, that never lead back to an earlier position. */
function wander(variant: Variant, start: Position, random: () => number): Position {
  const seen = new Set<string>();
  let position = start;
  for (let step = 0; step < CARELESS_MOVES; step++) {
    seen.add(positionKey(position));
    const choices = legalMoves(variant, position)
      .map((move) => applyMove(position, move))
      .filter((next) => !seen.has(positionKey(next)));
    if (choices.length === 0) break;
    const next = choices[Math.floor(random() * choices.length)];
    position = applyMoves(next, safeMoves(variant, next));
  }
  return position;
}

function sample(book: Book, difficulty: Difficulty, random: () => number): number[] {
  const deals = new Set<number>();
  for (let draw = 0; draw < DEALS; draw++) deals.add(pickDeal(book, difficulty, deals, random));
  return [...deals].filter((deal) => gradeOf(book, deal) === difficulty);
}

/** The mean, and half the width of its 95% interval. */
function describe(values: readonly number[]): string {
  const middle = mean(values);
  const squares = sum(values.map((value) => (value - middle) ** 2));
  const margin = 1.96 * Math.sqrt(squares / (values.length - 1) / values.length);
  return `${middle.toFixed(0)} ± ${margin.toFixed(0)}%`;
}

let walks = 0;
let undecided = 0;

/** How often, in percent, the deal can still be won after a careless opening. */
function forgiveness(variant: Variant, deal: number, random: () => number): number {
  const verdicts = Array.from({ length: WALKS }, () => {
    return solve(variant, wander(variant, dealPosition(variant, deal), random), LIMITS).verdict;
  });
  walks += WALKS;
  undecided += verdicts.filter((verdict) => verdict === 'unknown').length;
  return (100 * verdicts.filter((verdict) => verdict === 'winnable').length) / WALKS;
}

const rows = VARIANTS.map((variant) => {
  const book = readBook(variant);
  const random = seededRandom(617);
  const cells = DIFFICULTIES.map((difficulty) =>
    describe(sample(book, difficulty, random).map((deal) => forgiveness(variant, deal, random))),
  );
  return [variant.key, ...cells];
});
console.log(formatTable(['Game', ...DIFFICULTIES], rows));
console.log(`\n${undecided} of ${walks} positions were left undecided, and count as not won.`);
