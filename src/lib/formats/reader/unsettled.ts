/** The layouts that no text settles by itself. Paste draws them for the player to choose from. */

import { DECK, SUITS, parseCard } from '../../engine/cards';
import { findImpossibleCard } from '../../engine/dealing';
import type { Variant } from '../../engine/games';
import { PILES } from '../../engine/places';
import { isMark } from './alphabets';
import { cardsOf, innerGaps, type Item, type Line } from './lines';
import { pilesNamed, type Layout } from './piles';

export const WING_LINES = PILES.length / 2;

export function canBePile(variant: Variant, items: readonly Item[]): boolean {
  const cards = items.map(({ text }) => parseCard(text) ?? 0);
  return findImpossibleCard(variant, cards) < 0;
}

/** Every way to drop the cards of rows, in their order, on piles that can take them. */
export function* asLooseRows(
  variant: Variant,
  rows: readonly Line[],
  ruler?: Line,
): Generator<Layout> {
  const [first, ...cards] = rows.map(cardsOf);
  const named = pilesNamed(ruler?.kind === 'ruler' ? ruler.items.map(({ text }) => text) : PILES);

  function* drop(piles: Item[][], depth: number, at: number, from: number): Generator<Layout> {
    const card = cards[depth]?.[at];
    if (depth === cards.length)
      yield { by: 'rows', piles: PILES.map((_, pile) => piles[named.indexOf(pile)] ?? []) };
    else if (!card) yield* drop(piles, depth + 1, 0, 0);
    // An indent that is left still shows that the row does not start at the first pile.
    const isIndented =
      at === 0 && card && first[0].start === 0 && card.start > 0 && card.end !== first[0].end;
    for (let column = isIndented ? 1 : from; card && column < piles.length; column++) {
      const pile = [...piles[column], card];
      if (pile.length !== depth + 2 || !canBePile(variant, pile)) continue;
      const dropped = piles.map((each, index) => (index === column ? pile : each));
      yield* drop(dropped, depth, at + 1, column + 1);
    }
  }
  const narrows = cards.every(({ length }, depth) => length <= (cards[depth - 1] ?? first).length);
  const begun = first.map((card) => [card]);
  if (narrows && first.length <= PILES.length) yield* drop(begun, 0, 0, 0);
}

/** Each line's items, cut at the gaps that are wider than the narrowest. A bar is a wide gap. */
function groupsOf(lines: readonly Line[]): Item[][][] {
  const width = (gap: string): number =>
    gap.replace(/[\t|/[\]()]/g, '   ').replace(/[,;]/g, '  ').length;
  const hasPiles = lines.some(({ items }) => items.length > 2);
  const narrowest = hasPiles ? Math.min(...lines.flatMap(innerGaps).map(width)) : 1;
  // Cards that are lined up with tens have a space more before them.
  const widest = narrowest + Number(lines.some(({ text }) => text.includes('10')));
  return lines.map(({ items }) => {
    const cuts = items.flatMap(({ gap }, at) => (at === 0 || width(gap) > widest ? at : []));
    // With no gap left, the right pile of a deal is the last six cards.
    if (cuts.length === 1 && items.length >= 12) cuts.push(items.length - 6);
    return cuts.map((cut, at) => items.slice(cut, cuts[at + 1]));
  });
}

/**
 * Four lines, each with a left and a right pile and perhaps a foundation between them. The top
 * cards are outermost. `pairs` counts the lines that show both piles.
 */
export function asWings(
  written: readonly Line[],
  needsHome: boolean,
): (Layout & { pairs: number }) | null {
  const groups = written.length <= WING_LINES ? groupsOf(written) : [];
  const pairs = groups.filter(({ length }) => length > 1);
  if (pairs.length === 0 || groups.some((line) => line.length > 3 || (line[2] && line[1][1])))
    return null;

  const gutter = Math.min(...pairs.map((line) => line[line.length - 1][0].start));
  const sides = PILES.slice(0, WING_LINES).map((_, at) => {
    const [left = [], ...rest] = groups[at] ?? [];
    const standsRight = left[0]?.start >= gutter || left[0]?.gap.includes('|');
    const alone = standsRight ? [[], left] : [left, []];
    const line = rest.length > 0 ? [left, ...rest] : alone;
    return line.map((group) => group.filter((item) => !isMark(item)));
  });
  const words = sides.flatMap((line) => (line[2] ? line[1].map(({ text }) => text) : []));
  const lefts = sides.map(([left]) => left.reverse());
  return {
    by: 'wings',
    piles: [...lefts, ...sides.map((line) => line[line.length - 1])],
    header: needsHome ? { kind: 'foundations', number: written[0].number, words } : undefined,
    pairs: pairs.length,
  };
}

/** A whole deal with nothing to part its piles: in the order of dealing, or pile after pile. */
export function asDeal(variant: Variant, written: readonly Line[]): Layout[] {
  const cards = written.flatMap(cardsOf);
  if (cards.length !== DECK.length - (variant.acesHome ? SUITS.length : 0)) return [];
  const rows = PILES.map((_, pile) => cards.filter((_, at) => at % PILES.length === pile));
  const piles = rows.map(({ length }) => cards.splice(0, length));
  return [
    { by: 'rows', piles: rows },
    { by: 'piles', piles },
  ];
}
