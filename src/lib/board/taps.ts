import { HOME, isCell, isPile, type Source, type Target } from '$lib/engine/places';
import { cardsAt, type Position } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import { isFoundation, type Foundation, type PlaceId } from './places';

/** What the board is told of the rules. */
export interface Choices {
  /** How many cards can be picked up together at a place. */
  runLength(from: Source): number;
  /** The legal places for a hand. */
  destinations(hand: Hand): readonly Target[];
  /** Whether the hand fits on the pile, even if there is no room to move it. */
  suits(hand: Hand, pile: Source): boolean;
  /** The hand that a hint is pointing at. */
  readonly hinted: Hand | null;
  /** In one-tap mode, the move that a tap on a hand or on a foundation makes. */
  atOnce(tapped: Hand | Foundation): Intent | null;
}

export interface Intent {
  readonly hand: Hand;
  readonly to: Target;
}

export interface Tap {
  readonly place: PlaceId;
  /** How many cards lie from the touched one to the top. Null for a key, which names no card. */
  readonly depth: number | null;
}

export type Outcome = { readonly move: Intent } | { readonly select: Hand | null };

/** The run from the touched card if there is one, and otherwise the top card. */
export function handAt(choices: Choices, from: Source, depth: number | null): Hand | null {
  const run = choices.runLength(from);
  if (run === 0) return null;
  return { from, count: depth !== null && depth <= run ? depth : 1 };
}

/** Any tap on a hinted pile takes up the hinted cards, however little of them shows. */
function firstHand(choices: Choices, from: Source, depth: number | null): Hand | null {
  return choices.hinted?.from === from ? choices.hinted : handAt(choices, from, depth);
}

function pickUp(choices: Choices, { place, depth }: Tap): Outcome {
  const hand = isFoundation(place) ? null : firstHand(choices, place, depth);
  const tapped = isFoundation(place) ? place : hand;
  const move = tapped && depth !== null ? choices.atOnce(tapped) : null;
  return move ? { move } : { select: hand };
}

/**
 * What a tap means. A move that the rules refuse is still sent, so that they can say why.
 * `refusedBy` is the place that has just refused this hand: a second tap takes up its card instead.
 */
export function resolveTap(
  position: Position,
  choices: Choices,
  held: Hand | null,
  tap: Tap,
  refusedBy: Target | null = null,
): Outcome {
  const { place, depth } = tap;
  if (!held) return pickUp(choices, tap);
  if (isFoundation(place)) return { move: { hand: held, to: HOME } };

  if (place === held.from) {
    const hand = handAt(choices, place, depth);
    return { select: depth === null || hand?.count === held.count ? null : hand };
  }

  const occupied = cardsAt(position, place).length > 0;
  // Keys name only places, as the notation does, so they carry whatever part of the run fits.
  const hand = depth === null && occupied ? { ...held, count: choices.runLength(held.from) } : held;
  const picksUp = isPile(place)
    ? !choices.suits(hand, place)
    : occupied && (isCell(held.from) || place === refusedBy);
  return picksUp ? { select: firstHand(choices, place, depth) } : { move: { hand, to: place } };
}
