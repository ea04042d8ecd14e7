/** The ways to a day's deal from a link or a button. */

import * as t from '$catalogue';
import { dayOf } from '$lib/book/calendar';
import { parseDaily } from '$lib/book/daily';
import { localDate } from '$lib/book/dates';
import type { Clock } from '$lib/clock';
import type { Variant } from '$lib/engine/games';
import type { Services } from '$lib/features/services';
import { formatDay } from '$lib/words/dates';
import { quote } from '$lib/words/sentences';

/** The day that a link's `daily` names, or else what is wrong with it. */
export function readDate(text: string, clock: Clock): { date?: string; fault?: string } {
  const read = parseDaily(text, localDate(clock.now()));
  if (read.ok) return { date: read.value };
  const { code, params } = read.error;
  return {
    fault:
      code === 'no-date'
        ? t.challenge.noDate({ text: quote(text) })
        : t.challenge.tooEarly({ day: formatDay(dayOf(`${params.date}`)) }),
  };
}

type Needs = Pick<Services, 'table' | 'games' | 'sheets' | 'clock'>;

/** Deals today's deal. Once the day is won it shows that result, and leaves the table as it is. */
export async function openToday(needs: Needs, variant: Variant): Promise<void> {
  const { table, games, sheets, clock } = needs;
  const date = localDate(clock.now());
  sheets.close();
  if (!(await games.dealer.isDayWon(variant, date))) return games.openDaily(variant, date);
  if (!table.mode) await games.openGame(variant);
  sheets.open('today', { variant });
}
