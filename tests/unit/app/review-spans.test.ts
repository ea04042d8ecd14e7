import { expect, it } from 'vitest';
import { describeSpans } from '$lib/features/review/notice';

const spans = (...pairs) => pairs.map(([first, last = first]) => ({ first, last }));

it('names moves in order, and joins those that touch or overlap', () => {
  expect(describeSpans(spans([12], [5, 9], [3, 4], [6]))).toBe('3–9, 12');
});

it('names at most six rows of moves, and leaves no move out', () => {
  expect(describeSpans(spans([1], [3], [5], [7], [9], [11], [13], [20]))).toBe(
    '1, 3, 5, 7, 9, 11–20',
  );
});
