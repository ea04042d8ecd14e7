import type { Book } from './book-file';
import { dayNumber } from './dates';

/** A prime, so the walk meets every daily deal before it repeats one. Changing it moves every day. */
const STRIDE = 2531;

/** The deal for a local calendar date, `YYYY-MM-DD`. */
export function dailyDeal({ dailies }: Book, date: string): number {
  const day = dayNumber(date);
  if (Number.isNaN(day)) throw new RangeError(`${date} is not a date`);
  return dailies.at((day * STRIDE) % dailies.length)!;
}
