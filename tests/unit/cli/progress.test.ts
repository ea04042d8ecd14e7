import { expect, test } from 'vitest';
import { Progress } from '../../../src/cli/solve/progress';

function writtenAfter(ms, isTTY) {
  const written = [];
  const times = [0, ms];
  const terminal = { isTTY, write: (text) => written.push(text) };
  const progress = new Progress(100, terminal, () => times.shift());
  progress.draw(25);
  progress.erase();
  return written;
}

test('a long run on a terminal draws a bar, and erases it', () => {
  const [bar, erased] = writtenAfter(2000, true);
  expect(bar).toMatch(/[^█]█{6}░{18} 25\/100, about 6 s left$/);
  expect(erased).toBe('\r\x1b[K');
});

test('a short run, or one into a file, draws nothing', () => {
  expect(writtenAfter(100, true)).toEqual([]);
  expect(writtenAfter(2000, false)).toEqual([]);
});
