import { expect, test } from 'vitest';
import { localDate, parseDate } from '../../../src/lib/book/dates';

test('the date is the local one from midnight to midnight', () => {
  expect(localDate(new Date(2027, 2, 9, 0, 0, 0))).toBe('2027-03-09');
  expect(localDate(new Date(2027, 11, 31, 23, 59, 59))).toBe('2027-12-31');
});

test.each(['2027-03-09', '2028-02-29', ' 1969-12-31 '])('%j is a date', (text) => {
  expect(parseDate(text)).toEqual({ ok: true, value: text.trim() });
});

test.each(['', 'today', '2027-3-9', '2027-02-29', '2027-04-31', '2027-13-01', '2027-03-09T00'])(
  '%j is refused by name',
  (text) => {
    expect(parseDate(text).error.message).toContain(`no date "${text}"`);
  },
);
