/** Links with a friend's win to beat, the date of a daily deal, or both. */

import * as t from '$catalogue';
import { dayOf } from '$lib/book/calendar';
import type { Clock } from '$lib/clock';
import { dealPosition, type Deal } from '$lib/engine/deals';
import { positionOf } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import { isWon, positionKey, type Position } from '$lib/engine/position';
import { fail, ok, type Result } from '$lib/engine/result';
import { readDate } from '$lib/features/today/links';
import type { MovesFault } from '$lib/formats/faults';
import { readTranscript, type Transcript } from '$lib/formats/transcript';
import type { Messages } from '$lib/ui/messages.svelte';
import { formatDay } from '$lib/words/dates';
import { describeFault } from '$lib/words/faults';
import { sentences } from '$lib/words/sentences';
import type { Games } from './games';

interface Needs {
  readonly games: Games;
  readonly clock: Clock;
}

interface Link {
  readonly variant: Variant;
  readonly start: Deal | Position | undefined;
  /** The link's own texts. */
  readonly beat: string | null;
  readonly daily: string | null;
}

/** What a link asks for, as far as it is right. */
interface Wanted {
  readonly start?: Deal | Position;
  readonly date?: string;
  readonly fault?: string;
}

/** Replays the moves, and takes them only if they win. */
export function readWin(
  variant: Variant,
  start: Deal | Position,
  text: string,
): Result<Transcript, MovesFault | 'no-win'> {
  const read = readTranscript(variant, start, text);
  if (!read.ok) return read;
  const { game } = read.value;
  const wins = game.cursor > 0 && isWon(positionOf(game));
  return wins ? ok(read.value) : fail('no-win', { moves: game.cursor });
}

/** The deal's unfinished game goes on, against this win. `daily` must be its deal's date. */
export function openChallenge(
  { games, clock }: Needs,
  { game, deal }: Transcript,
  daily: string | null,
): Promise<void> {
  const { variant, steps, positions } = game;
  return games.open(variant, async () => {
    const save = await games.dealer.gameFor(variant, positions[0], { deal, daily });
    // The later challenge holds, even if the clock has been set back.
    const at = Math.max(clock.now(), (save.challenge?.at ?? 0) + 1);
    return { ...save, challenge: { at, moves: steps.join() } };
  });
}

/** A deal or a board that the link names is always the one played, and counts for no other's day. */
async function readDay({ games, clock }: Needs, { variant, start, daily }: Link): Promise<Wanted> {
  if (daily === null) return { start };
  const { date, fault } = readDate(daily, clock);
  if (date === undefined) return { start, fault };
  const deal = await games.dealer.dailyNumber(variant, date);
  const isThatDays =
    typeof start === 'object'
      ? positionKey(start) === positionKey(dealPosition(variant, deal))
      : (start ?? deal) === deal;
  return isThatDays
    ? { start: deal, date }
    : { start, fault: t.challenge.otherDeal({ day: formatDay(dayOf(date)) }) };
}

function openPlain(games: Games, variant: Variant, { start, date }: Wanted): Promise<void> {
  if (date) return games.openDaily(variant, date);
  if (start === undefined) return games.openGame();
  if (typeof start === 'object') return games.openBoard(variant, start);
  return games.openDeal(variant, start);
}

/** Where a part of the link is wrong, the rest is still opened, and a message says why. */
export async function openChallengeLink(
  needs: Needs,
  messages: Messages,
  link: Link,
): Promise<void> {
  const { variant, beat } = link;
  const wanted = await readDay(needs, link);
  const { start, date = null } = wanted;
  const win = beat !== null && start !== undefined ? readWin(variant, start, beat) : null;
  await (win?.ok ? openChallenge(needs, win.value, date) : openPlain(needs.games, variant, wanted));

  let fault = wanted.fault;
  if (win?.ok) {
    messages.remark = t.challenge.begin({ moves: win.value.game.cursor });
  } else if (win) {
    const { code, params } = win.error;
    const cause =
      code === 'no-win'
        ? t.challenge.short({ moves: Number(params.moves) })
        : describeFault({ code, params });
    const outcome = needs.games.hasChallenge ? t.challenge.stays() : t.challenge.noWin();
    fault = sentences(fault, outcome, cause);
  }
  if (fault) messages.fault = fault;
}
