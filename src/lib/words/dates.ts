/** Days and months, as `Intl` writes them. */

import { LOCALE } from './format';

type Format = (day: Date) => string;

/** Made on first use, as each takes milliseconds on a slow phone. */
function formatter(options: Intl.DateTimeFormatOptions): Format {
  let format: Intl.DateTimeFormat | undefined;
  return (day) => (format ??= new Intl.DateTimeFormat(LOCALE, options)).format(day);
}

/** `9 March 2027` */
export const formatDay: Format = formatter({ day: 'numeric', month: 'long', year: 'numeric' });

/** `March 2027` */
export const formatMonth: Format = formatter({ month: 'long', year: 'numeric' });

export const formatWeekday: Format = formatter({ weekday: 'long' });

export const formatShortWeekday: Format = formatter({ weekday: 'short' });

const withoutYear = formatter({ day: 'numeric', month: 'short' });
const withYear = formatter({ day: 'numeric', month: 'short', year: 'numeric' });

/** `9 Mar`, with the year if that is not today's. */
export function formatShortDay(day: Date, today: Date): string {
  return (day.getFullYear() === today.getFullYear() ? withoutYear : withYear)(day);
}
