import type { Level } from '$lib/stores/statistics';

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  ungraded: 'Ungraded',
};

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

// Intl would say all this too, but takes tens of milliseconds to start on a slow phone.

/** `12,345` */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 game`, `1,200 games` */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** 0 is Sunday. */
export function weekdayName(weekday: number): string {
  return WEEKDAYS[weekday];
}

/** `March 2027` */
export function formatMonth(day: Date): string {
  return `${MONTHS[day.getMonth()]} ${day.getFullYear()}`;
}

/** `9 March 2027` */
export function formatDay(day: Date): string {
  return `${day.getDate()} ${formatMonth(day)}`;
}

/** `9 Mar`, with the year if that is not this one. */
export function formatShortDay(day: Date): string {
  const year = day.getFullYear() === new Date().getFullYear() ? '' : ` ${day.getFullYear()}`;
  return `${day.getDate()} ${MONTHS[day.getMonth()].slice(0, 3)}${year}`;
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
