// `npm run book:play`: the simple player tries every deal. It takes some minutes, so the scores are kept.
import { existsSync } from 'node:fs';
import { BOOK_DEALS } from '../../lib/book/grades';
import { pack, packDeals } from '../../lib/book/book-file';
import { dealPosition } from '../../lib/engine/deals';
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { replay } from '../../lib/engine/moves';
import type { Move } from '../../lib/engine/places';
import { isWon } from '../../lib/engine/position';
import { DAILIES, SCORES, type ByVariant } from './files';
import { cpuMs, readJson, writeJson } from '../script';
import { Player, scoreOf, triesAt } from './player';

/** Enough daily deals for eleven years. */
const DAYS = 4096;

function provesWin(variant: Variant, deal: number, line: readonly Move[]): boolean {
  const end = replay(variant, dealPosition(variant, deal), line);
  return end.ok && isWon(end.value);
}

const scores: ByVariant = {};
const dailies = existsSync(DAILIES) ? readJson<ByVariant>(DAILIES) : {};

for (const variant of VARIANTS) {
  const startedAt = cpuMs();
  const player = new Player(variant);
  const numbers: number[] = [];
  const won: number[] = [];
  for (let deal = 1; deal <= BOOK_DEALS; deal++) {
    const tries = triesAt(player, deal);
    const line = tries.find(({ win }) => win)?.win;
    numbers.push(scoreOf(tries));
    if (line && won.length < DAYS && provesWin(variant, deal, line)) won.push(deal);
  }
  scores[variant.key] = pack(numbers, 6);
  dailies[variant.key] ??= packDeals(won);
  const seconds = (cpuMs() - startedAt) / 1000;
  console.log(`${variant.key}: ${BOOK_DEALS} deals in ${seconds.toFixed(0)} s of CPU`);
}

await writeJson(SCORES, scores);
await writeJson(DAILIES, dailies);
