// `npm run puzzles [-- VARIANT...]`: mines the puzzle book. It only ever adds to a book's file.
import { existsSync } from 'node:fs';
import type { Variant } from '../../lib/engine/games';
import { cpuMs, readJson, variantsNamed, writeJson } from '../script';
import { WARM_UPS_FILE, formatRow, puzzleFileOf, readPuzzleBook } from './book-file';
import { PLANS, inBookOrder, mine, mineSecond, shuffled } from './mine';
import type { Find } from './select';
import { markWarmUps } from './trainee';

async function collect({ key }: Variant, series: AsyncGenerator<Find>): Promise<Find[]> {
  const startedAt = cpuMs();
  const finds: Find[] = [];
  for await (const find of series) finds.push(find);
  const last = finds[finds.length - 1].trap.deal;
  const seconds = ((cpuMs() - startedAt) / 1000).toFixed(0);
  console.log(`${key}: ${finds.length} puzzles, as far as deal ${last}, in ${seconds} s of CPU`);
  return finds;
}

for (const variant of variantsNamed(process.argv.slice(2))) {
  const plan = PLANS[variant.key];
  const first = inBookOrder(await collect(variant, mine(variant, plan)));
  const second = plan.secondFrom
    ? await collect(variant, mineSecond(variant, plan.secondFrom))
    : [];
  const rows = [...first, ...shuffled(second)].map(formatRow);

  const file = puzzleFileOf(variant);
  const known = existsSync(file) ? readPuzzleBook(variant).rows : [];
  if (known.some((row, index) => row !== rows[index])) {
    console.error("They differ from the book's, which is kept: a number's puzzle never changes.");
    process.exitCode = 1;
    continue;
  }
  await writeJson(file, rows.join(' '));
  const marks = await markWarmUps(first.map(({ puzzle }) => puzzle));
  await writeJson(WARM_UPS_FILE, { ...readJson<object>(WARM_UPS_FILE), [variant.key]: marks });
}
