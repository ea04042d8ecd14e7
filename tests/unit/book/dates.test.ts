import { expect, test } from 'vitest';
import { localDate } from '../../../src/lib/book/dates';

test('the date is the local one from midnight to midnight', () => {
  expect(localDate(new Date(2027, 2, 9, 0, 0, 0))).toBe('2027-03-09');
  expect(localDate(new Date(2027, 11, 31, 23, 59, 59))).toBe('2027-12-31');
});
