/** A win as it is shared: a few lines, and a link that challenges a friend to beat it. */

import * as t from '$catalogue';
import { dayOf } from '$lib/book/calendar';
import type { Game } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import { onWinningLine } from '$lib/engine/tries';
import type { Counted } from '$lib/features/records/ledger';
import { dailiesOf, dailyStreak } from '$lib/features/records/statistics';
import { countedAlone, standingOf } from '$lib/features/records/win-standing';
import { describeManner } from '$lib/features/records/words';
import { gameOf, type Save } from '$lib/storage/save';
import { formatDay } from '$lib/words/dates';
import { fullName, variantName } from '$lib/words/names';
import { linkToStart } from './links';

/** Servers refuse an address of over 8 KB, and a move takes two letters. */
const MOST_LINKED_MOVES = 3000;

/** The moves of the win on record, if a link has room for them. */
function winningMoves(game: Game, moves: number): string | undefined {
  if (moves > MOST_LINKED_MOVES) return undefined;
  const { steps, positions } = onWinningLine(game, moves);
  return isWon(positions[steps.length]) ? steps.flat().join('') : undefined;
}

/** `save` is a won game, and `games` are its variant's. A daily deal has the streak of days. */
export function describeResult(save: Save, games: readonly Counted[], today: string): string {
  const { deal, daily, par } = save;
  const game = gameOf(save);
  const standing = standingOf(save.id, games, null);
  const counted = standing?.game ?? countedAlone(save);
  const { moves } = counted.entry;
  const count = daily ? dailyStreak(dailiesOf(games), today) : (standing?.streak ?? 0);
  const lines = [
    daily
      ? t.share.daily({ game: variantName(game.variant), date: formatDay(dayOf(daily)) })
      : fullName(game.variant, deal),
    par === null ? t.game.moves({ count: moves }) : t.share.againstPar({ moves, par }),
    describeManner(counted),
    count > 0 && (daily ? t.today.streak({ count }) : t.win.streak({ count })),
    `${t.share.dare()} ${linkToStart({ game, deal, daily }, winningMoves(game, moves))}`,
  ];
  return lines.filter(Boolean).join('\n');
}
