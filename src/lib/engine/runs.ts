import type { Variant } from './games';
import { checkMove, fits, type Refusal } from './moves';
import {
  isPile,
  moveOf,
  type Cell,
  type Move,
  type Pile,
  type Source,
  type Target,
} from './places';
import { cardsAt, emptyPiles, freeCells, topCard, type Position } from './position';
import { fail, ok, type Result } from './result';

/** Why a hand cannot go where it was sent. */
export type MoveFault = Refusal | 'no-room';

/** The top cards of a place, as the player has picked them up. */
export interface Hand {
  readonly from: Source;
  readonly count: number;
}

/** How many cards from the top of a place can be picked up together. */
export function runLength(variant: Variant, position: Position, place: Source): number {
  const cards = cardsAt(position, place);
  let length = Math.min(cards.length, 1);
  if (!variant.movesRuns) return length;
  while (length < cards.length && fits(variant, cards.at(-length)!, cards.at(-length - 1)!))
    length++;
  return length;
}

function capacity(cells: readonly Cell[], spare: readonly Pile[]): number {
  return (cells.length + 1) * 2 ** spare.length;
}

/** Spells a run out as single moves, by way of the free cells and the spare piles. */
function spell(count: number, from: Source, to: Pile, cells: Cell[], spare: Pile[]): Move[] {
  if (count <= cells.length + 1) {
    const used = cells.slice(0, count - 1);
    const parked = used.map((cell) => moveOf(from, cell));
    return [...parked, moveOf(from, to), ...used.reverse().map((cell) => moveOf(cell, to))];
  }
  const [via, ...rest] = spare;
  const direct = Math.min(count, capacity(cells, rest));
  if (direct === count) return spell(count, from, to, cells, rest);
  return [
    ...spell(count - direct, from, via, cells, rest),
    ...spell(direct, from, to, cells, rest),
    ...spell(count - direct, via, to, cells, rest),
  ];
}

/** How much of the hand the target would take: all on an empty pile, else the part that fits. */
export function carriedCount(variant: Variant, position: Position, hand: Hand, to: Target): number {
  if (!isPile(to)) return 1;
  const count = Math.min(hand.count, runLength(variant, position, hand.from));
  const host = topCard(position, to);
  if (host === null) return count;
  const cards = cardsAt(position, hand.from);
  for (let part = count; part > 1; part--) {
    if (fits(variant, cards.at(-part)!, host)) return part;
  }
  return 1;
}

/** The single moves that carry the hand, or the part of it that fits, to the target. */
export function planMove(
  variant: Variant,
  position: Position,
  hand: Hand,
  to: Target,
): Result<Move[], MoveFault> {
  const count = carriedCount(variant, position, hand, to);
  if (count <= 1 || !isPile(to)) {
    const checked = checkMove(variant, position, moveOf(hand.from, to));
    return checked.ok ? ok([checked.value]) : checked;
  }
  const cells = freeCells(position);
  const spare = emptyPiles(position).filter((pile) => pile !== to);
  const room = capacity(cells, spare);
  if (count > room) return fail('no-room', { room, count });
  return ok(spell(count, hand.from, to, cells, spare));
}
