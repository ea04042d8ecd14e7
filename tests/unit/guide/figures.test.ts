import { expect, test } from 'vitest';
import { PUBLISHED } from '../../../src/lib/book/winnability';
import {
  formatInterval,
  formatPublished,
  formatShare,
} from '../../../src/lib/features/guide/figures';

const tally = (winnable, undecided = 0) => ({ deals: 32_000, winnable, undecided });

test.each([
  [16_384, '51.2%'],
  [31_720, '99.1%'],
  [31_990, '99.97%'],
  [31_999, '99.997%'],
  [32_000, '100%'],
])('%i wins in 32,000 are %s, and only all of them are 100', (winnable, expected) => {
  expect(formatShare(tally(winnable))).toBe(expected);
});

test('an interval is rounded outward', () => {
  expect(formatInterval(tally(16_000, 320))).toBe('49.4% to 51.6%');
  expect(formatInterval(tally(31_999))).toBe('99.98% to 99.9995%');
});

test('a published figure keeps the zeros that the paper prints', () => {
  expect(formatPublished(PUBLISHED['beleaguered-castle'])).toBe('68.170% ±\u00a00.099%');
});
