import type { Step } from './board';
import type { Task } from './budget';
import type { Explorer } from './explorer';
import { Frontier } from './frontier';
import { LossProof } from './loss-proof';
import { Relaxation, type Ranks } from './relaxation';
import { run } from './search';
import { WinSearch } from './win-search';

/**
 * Decides a position that is not won and has no safe move. Whenever only the relaxed game is won,
 * both searches start again and remember the suits of the rank that let it be. With every rank
 * remembered no card has a twin, and the search is exact, so twelve restarts are the most.
 */
export function* decide(explorer: Explorer): Task<Step[] | 'unwinnable' | 'unknown'> {
  const { board, budget } = explorer;
  const doubts = new Frontier(budget);
  for (let remembered: Ranks = 0; ;) {
    const relaxation = new Relaxation(board, remembered);
    const win = yield* run(new WinSearch(explorer, relaxation, doubts), budget);
    if (win === 'unknown') return win;
    if (win !== 'exhausted') return explorer.stepsTo(win);

    const proof = new LossProof(explorer, relaxation, doubts);
    const relaxedWin = yield* run(proof, budget);
    if (relaxedWin === 'unknown') return relaxedWin;
    if (relaxedWin === 'exhausted') return 'unwinnable';
    remembered |= 1 << proof.firstLiberty(relaxedWin);
  }
}
