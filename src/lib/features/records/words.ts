/** What is said of a game's result. */

import * as t from '$catalogue';
import type { Variant } from '$lib/engine/games';
import { formatTime } from '$lib/words/format';
import { variantName } from '$lib/words/names';
import type { Counted } from './ledger';
import type { Best } from './win-standing';

/** Whether it was clean. Of an old game, it says nothing about undo. */
export function describeManner({ entry, outcome, isClean }: Counted): string {
  if (outcome === 'helped') return t.win.helped({ count: entry.helps });
  return isClean ? t.win.clean() : t.win.unhelped({ undone: entry.undone === true });
}

export function describeBest(best: Best, variant: Variant): string {
  if ('what' in best) return t.win.best[best.kind]({ what: best.what });
  if (best.kind === 'deal') return t.win.best.deal({ by: best.by });
  return best.kind === 'first'
    ? t.win.best.first({ game: variantName(variant) })
    : t.win.best.streak();
}

/** How it compares with a friend's win of so many `moves`. */
export function describeChallenge({ entry: win, outcome }: Counted, moves: number): string {
  const by = Math.abs(moves - win.moves);
  if (by === 0) return t.challenge.result.level({ moves });
  return win.moves < moves
    ? t.challenge.result.fewer({ moves, by, helped: outcome === 'helped' })
    : t.challenge.result.more({ moves, by });
}

/** `Won · 3:05 · 84 moves` */
export function describeStanding({ entry, outcome, isClean }: Counted): string {
  const { helps, moves, moved, elapsedMs } = entry;
  let mark = t.records.mark[outcome]();
  if (isClean) mark = t.records.clean();
  else if (outcome === 'helped' && helps > 0) mark = t.records.helps({ count: helps });
  return moves === 0
    ? t.records.atStart({ mark, moved })
    : t.records.standing({ mark, time: formatTime(elapsedMs), moves });
}
