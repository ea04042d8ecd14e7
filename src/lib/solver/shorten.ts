import type { Step } from './board';
import { whileMemoryLasts, type Task } from './budget';
import { Estimate } from './estimate';
import type { Explorer } from './explorer';
import { Frontier } from './frontier';
import { run } from './search';
import { ShortSearch } from './short-search';
import { weightsToShorten } from './weights';

const WIDTH = 120;

function* searchShort(explorer: Explorer, win: Step[]): Task<Step[] | 'unknown'> {
  const { board, budget } = explorer;
  explorer.estimate = new Estimate(board, weightsToShorten(board.layout.variant));
  const ending = yield* run(new ShortSearch(explorer, new Frontier(budget), win, WIDTH), budget);
  return typeof ending === 'string' ? 'unknown' : explorer.stepsTo(ending);
}

/** A win that is no longer than the given one, which stands if the budget runs out first. */
export function* shortened(explorer: Explorer, win: Step[]): Task<Step[]> {
  const short = yield* whileMemoryLasts(searchShort(explorer, win));
  return typeof short === 'string' ? win : short;
}
