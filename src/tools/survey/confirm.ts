// `npm run survey:confirm`: tries a seeded sample of the survey's losses by plain exhaustive search.
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { formatTable } from '../bench/report';
import { seededRandom } from '../book/random';
import { canWin } from './plain-search';
import { readFindings } from './findings';

const SAMPLE = 100;
const MOST_POSITIONS = 30_000;

function sampleOf(deals: readonly number[]): number[] {
  const random = seededRandom(1);
  const left = [...deals];
  const draw = (): number => left.splice(Math.floor(random() * left.length), 1)[0];
  return Array.from({ length: Math.min(SAMPLE, deals.length) }, draw);
}

function rowOf(variant: Variant): (string | number)[] {
  const deals = sampleOf(readFindings(variant).unwinnable);
  const answers = deals.map((deal) => canWin(variant, dealPosition(variant, deal), MOST_POSITIONS));
  const won = deals.filter((_, index) => answers[index]);
  if (won.length > 0) process.exitCode = 1;
  const count = (wanted: false | null): number => answers.filter((is) => is === wanted).length;
  return [variant.key, deals.length, count(false), count(null), won.join(' ') || 'none'];
}

const HEADER = ['Game', 'Losses tried', 'Confirmed', 'Too large', 'Won after all'];
console.log(formatTable(HEADER, VARIANTS.map(rowOf)));
