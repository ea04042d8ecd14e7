import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SUIT_COLOURS } from '../../../src/lib/art/suits';

// axe cannot judge the cards: they overlap, and their suits are drawings.
const css = readFileSync('src/app.css', 'utf8');

/** Every value that a property takes, in any theme or deck. */
function colours(property: string) {
  const found = [...css.matchAll(new RegExp(`--${property}: (#[0-9a-f]{6});`, 'g'))];
  expect(found, `--${property} is a six-digit colour`).not.toHaveLength(0);
  return found.map((match) => match[1]);
}

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string) {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

function leastContrast(ink: string, ground: string) {
  return Math.min(...colours(ink).flatMap((a) => colours(ground).map((b) => contrast(a, b))));
}

describe('card colours', () => {
  test.each(SUIT_COLOURS)('%s read on a plain and on a tinted card, in both decks', (suit) => {
    expect(leastContrast(suit, 'card')).toBeGreaterThanOrEqual(4.5);
    expect(leastContrast(suit, 'card-needed')).toBeGreaterThanOrEqual(4.5);
  });

  test('the notch shows on a tinted card', () => {
    expect(leastContrast('card-notch', 'card-needed')).toBeGreaterThanOrEqual(3);
  });

  test('a card stands out from each table, by its face or its edge', () => {
    const outline = [...colours('card'), ...colours('card-edge')];
    for (const table of colours('table')) {
      expect(Math.max(...outline.map((part) => contrast(part, table)))).toBeGreaterThanOrEqual(3);
    }
  });
});
