/** A board that is being entered card by card. No card is ever in it twice. */

import { ACE, DECK, KING, SUITS, cardOf, rankOf, suitOf, type Card } from '$lib/engine/cards';
import {
  findImpossibleCard,
  layOut,
  longestDealtPile,
  startingFoundations,
} from '$lib/engine/dealing';
import type { Variant } from '$lib/engine/games';
import { PILES, type Pile } from '$lib/engine/places';
import type { Position } from '$lib/engine/position';
import { fail, ok, type Result } from '$lib/engine/result';

/** After a card, a fresh deal goes on to the next pile by itself. A game under way never does. */
export const ORDERS = ['piles', 'rows', 'free'] as const;
export const STACKS = [...PILES, 'cells'] as const;
export const PLACES = [...STACKS, 'home'] as const;

export type Order = (typeof ORDERS)[number];
export type Place = (typeof PLACES)[number];

/** Null is a gap, which the next card there fills. */
type Stack = readonly (Card | null)[];

export interface Draft {
  readonly variant: Variant;
  readonly order: Order;
  /** Where the next card goes. */
  readonly place: Place;
  /** One for each of `STACKS`. */
  readonly stacks: readonly Stack[];
  readonly foundations: Position['foundations'];
}

/** Each has the `card` and the `place` that stand in the way. */
export type DraftFault = 'used' | 'full' | 'buried';

const cardsIn = (stack: Stack): Card[] => stack.filter((card) => card !== null);

export function emptyDraft(variant: Variant, order: Order = 'piles'): Draft {
  const stacks = STACKS.map(() => []);
  return { variant, order, place: PILES[0], stacks, foundations: startingFoundations(variant) };
}

export function isBlank({ variant, stacks, foundations }: Draft): boolean {
  return stacks.flat().length === 0 && String(foundations) === String(startingFoundations(variant));
}

/** What a place shows. Home shows the top card of each foundation. */
export function shownAt({ stacks, foundations }: Draft, place: Place): Stack {
  if (place !== 'home') return stacks[STACKS.indexOf(place)];
  return SUITS.flatMap((suit) => (foundations[suit] > 0 ? cardOf(foundations[suit], suit) : []));
}

export function placeOf({ stacks, foundations }: Draft, card: Card): Place | undefined {
  if (rankOf(card) <= foundations[suitOf(card)]) return 'home';
  return STACKS.find((_, index) => stacks[index].includes(card));
}

export function cardsLeft(draft: Draft): Card[] {
  return DECK.filter((card) => !placeOf(draft, card));
}

/** The most cards that a pile or the cells can hold. */
export function roomAt(variant: Variant, place: Place): number {
  return place === 'cells' ? variant.cells : longestDealtPile(variant) + KING - 1;
}

/** How many cards a fresh deal gives each pile. */
export function dealtLengths(variant: Variant): number[] {
  return layOut(variant, DECK).piles.map(({ length }) => length);
}

function withStack(draft: Draft, place: Place, change: (stack: Stack) => Stack): Draft {
  const stacks = draft.stacks.map((stack, at) => (STACKS[at] === place ? change(stack) : stack));
  return { ...draft, stacks };
}

/** Makes the card its foundation's top one, or with `below` 1, takes it and those on it off. */
function withTop(draft: Draft, card: Card, below = 0): Draft {
  const foundations = [...draft.foundations];
  const least = startingFoundations(draft.variant)[suitOf(card)];
  foundations[suitOf(card)] = Math.max(least, rankOf(card) - below);
  return { ...draft, foundations };
}

function moveOn(draft: Draft): Draft {
  const { order, place, stacks, variant } = draft;
  const here = PILES.indexOf(place as Pile);
  if (order === 'free' || here < 0) return draft;
  const dealt = dealtLengths(variant);
  const count = (pile: number): number => cardsIn(stacks[pile]).length;
  const short = PILES.map((_, step) => (order === 'rows' ? step : (here + step) % PILES.length))
    .filter((pile) => count(pile) < dealt[pile])
    .sort((a, b) => (order === 'rows' ? count(a) - count(b) : 0));
  return { ...draft, place: PILES[short[0] ?? here] };
}

/** Puts a card in the chosen place. At home it stands for all the lower cards of its suit too. */
export function add(draft: Draft, card: Card): Result<Draft, DraftFault> {
  const { place, variant } = draft;
  const isLoose = (each: Card): boolean => ![undefined, 'home'].includes(placeOf(draft, each));
  const used = placeOf(draft, card);
  if (used && (place !== 'home' || isLoose(card))) return fail('used', { card, place: used });
  if (place === 'home') {
    const lower = DECK.find(
      (each) => suitOf(each) === suitOf(card) && each < card && isLoose(each),
    );
    if (lower === undefined) return ok(withTop(draft, card));
    return fail('buried', { card: lower, place: placeOf(draft, lower) ?? place });
  }
  const stack = shownAt(draft, place);
  const at = stack.includes(null) ? stack.indexOf(null) : stack.length;
  if (at >= roomAt(variant, place)) return fail('full', { card, place });
  const filled = [...stack.slice(0, at), card, ...stack.slice(at + 1)];
  return ok(moveOn(withStack(draft, place, () => filled)));
}

/** Brings a card from where it was entered by mistake, and leaves a gap there for the right one. */
export function moveHere(draft: Draft, card: Card): Result<Draft, DraftFault> {
  const from = placeOf(draft, card);
  if (!from) return add(draft, card);
  const gap = (stack: Stack): Stack =>
    from === draft.place
      ? stack.filter((each) => each !== card)
      : stack.map((each) => (each === card ? null : each));
  return add(from === 'home' ? withTop(draft, card, 1) : withStack(draft, from, gap), card);
}

/** Puts a card at an index of the chosen place. If it lies elsewhere, the two change places. */
export function replace(draft: Draft, index: number, card: Card): Result<Draft, DraftFault> {
  if (draft.place === 'home') return add(remove(draft, index), card);
  if (placeOf(draft, card) === 'home') return fail('used', { card, place: 'home' });
  const old = shownAt(draft, draft.place)[index];
  const stacks = draft.stacks.map((stack) => stack.map((each) => (each === card ? old : each)));
  const put = (stack: Stack): Stack => stack.map((each, at) => (at === index ? card : each));
  return ok(withStack({ ...draft, stacks }, draft.place, put));
}

/** Takes a card or a gap out of the chosen place. A foundation goes as a whole. */
export function remove(draft: Draft, index: number): Draft {
  const card = shownAt(draft, draft.place)[index];
  if (draft.place === 'home' && card !== null) return withTop(draft, card, KING);
  return withStack(draft, draft.place, (stack) => stack.filter((_, at) => at !== index));
}

/** Opens a gap for a card that was skipped. Null if there is no room, or order does not matter. */
export function openGap(draft: Draft, index: number): Draft | null {
  const { place, variant } = draft;
  if (place === 'home' || shownAt(draft, place).length >= roomAt(variant, place)) return null;
  const opened = (stack: Stack): Stack => [...stack.slice(0, index), null, ...stack.slice(index)];
  return withStack(draft, place, opened);
}

/** Null unless the cards that are left are the lowest of their suits, and so can all be home. */
export function withRestHome(draft: Draft): Draft | null {
  const left = cardsLeft(draft);
  const foundations = [...draft.foundations];
  const areLowest = left.every((card) => rankOf(card) === ++foundations[suitOf(card)]);
  const hasBegun = draft.stacks.some((stack) => cardsIn(stack).length > 0);
  return areLowest && hasBegun && left.length > 0 ? { ...draft, foundations } : null;
}

/** The same cards in another game. Those that have no place there go back to the deck, or home. */
export function inVariant(draft: Draft, variant: Variant): Draft {
  const isUntouched = String(draft.foundations) === String(startingFoundations(draft.variant));
  const foundations = startingFoundations(variant).map((least, suit) =>
    isUntouched ? least : Math.max(least, draft.foundations[suit]),
  );
  const stacks = draft.stacks.map((stack, index) =>
    stack
      .filter((card) => card === null || !variant.acesHome || rankOf(card) !== ACE)
      .slice(0, roomAt(variant, STACKS[index])),
  );
  const place = roomAt(variant, draft.place) > 0 ? draft.place : PILES[0];
  return { ...draft, variant, place, stacks, foundations };
}

/** The cards so far, without the gaps. */
export function positionSoFar(draft: Draft): Position {
  const parked = cardsIn(shownAt(draft, 'cells'));
  return {
    piles: PILES.map((pile) => cardsIn(shownAt(draft, pile))),
    cells: Array.from({ length: draft.variant.cells }, (_, index) => parked[index] ?? null),
    foundations: draft.foundations,
  };
}

/** The first card that no game could have left where it is. */
export function findMisfit(draft: Draft): { place: Pile; card: Card; host: Card } | undefined {
  return positionSoFar(draft).piles.flatMap((pile, index) => {
    const at = findImpossibleCard(draft.variant, pile);
    return at < 0 ? [] : { place: PILES[index], card: pile[at], host: pile[at - 1] };
  })[0];
}
