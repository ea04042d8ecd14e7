/**
 * What the shapes of piles mean in one starting position. Like the board, these tables exist once,
 * and all searches take turns with them: a compiler builds constant arrays into its code, which
 * makes a search much faster. `pause` in search.ts gives a search its own tables back.
 */

import { ACE, KING, cardOf, rankOf, suitOf } from '../engine/cards';
import type { Card, Rank, Suit } from '../engine/cards';
import type { Build, Variant } from '../engine/games';
import { fits } from '../engine/moves';
import type { Position } from '../engine/position';
import { fixedBytes } from './bits';

/**
 * A card as the searches hold it: its rank times four, plus a suit code whose low bit is the
 * colour. 0 is no card.
 */
export type Face = number;

export const FACES = 56;

/** Swaps hearts and spades, which turns a suit into its code and back. */
export const suitCode = (suit: number): Suit => (suit ^ (suit >> 1)) as Suit;

export function faceOf(card: Card): Face {
  return rankOf(card) * 4 + suitCode(suitOf(card));
}

export const cardOfFace = (face: Face): Card => cardOf(face >> 2, suitCode(face & 3));

/*
 * A pile is always some of its starting cards, the base, under a run of loose cards. So it fits
 * one 32-bit word. The low byte is its shape: which base, and which ranks lie on it. Above that are
 * two bits for each rank from 2 to King, with the suit of the pile's loose card of that rank.
 * An Ace is never loose, since it goes home as soon as it is uncovered.
 */
export const SHAPES = 256;
export const SHAPE_BITS = SHAPES - 1;

/** Shapes below this have no base, and mean the same in every pile. Shape 0 is the empty pile. */
export const FIRST_BASED_SHAPE = 79;

export const suitShift = (rank: Rank): number => 4 + 2 * rank;

/** The shape of a pile that holds only one loose card, which is not an Ace. */
export const loneShape = (rank: Rank): number => 1 + (((rank - 1) * (rank - 2)) >> 1);

/** The index of a pile's shape in the tables below. */
export const shapeOf = (pile: number, word: number): number => pile * SHAPES + (word & SHAPE_BITS);

/** The top card, without its suit if it is loose. */
export const top = new Uint8Array(8 * SHAPES);
export const height = new Uint8Array(8 * SHAPES);
export const baseHeight = new Uint8Array(8 * SHAPES);
/** How many cards of the run lie on a host. Taking one of them off lowers the shape by one. */
export const guests = new Uint8Array(8 * SHAPES);
/** The bits of the word that hold the top card's suit, if it is loose. Otherwise 0. */
const looseSuit = new Int32Array(8 * SHAPES);
/** The shape without the top card, with the suits of any cards that this sets loose. */
const under = new Int32Array(8 * SHAPES);

/** Where each card starts. A card that starts in a cell has an index past any base. */
export const pileOf = fixedBytes(FACES);
export const indexOf = fixedBytes(FACES);
/** The rung of each card on a ladder. Its hosts stand on the next one up. */
export const rungOf = fixedBytes(FACES);
export const startWords = new Int32Array(8);
/** The index past each pile's last shape. */
export const shapesEnd = new Int32Array(8);

/** The game and the position that the tables describe. */
export let variant: Variant;
export let start: Position;
/** 1 where piles alternate in colour, else 0: the suit bits that building looks at. */
export let colourBit = 0;

/** The searches support no other building rule. */
const COLOUR_BIT: Record<Build, 0 | 1> = { 'any-suit': 0, 'alternating-colours': 1 };
/** Alternating colours give two separate scales of rungs. The second starts at this one. */
const SECOND_SCALE = 16;

/** The top card of a pile that has this word. */
export function topOf(pile: number, word: number): Face {
  const shape = shapeOf(pile, word);
  return top[shape] | ((word & looseSuit[shape]) >>> suitShift(top[shape] >> 2));
}

/** A pile's word without its top card. */
export function withoutTop(pile: number, word: number): number {
  const shape = shapeOf(pile, word);
  return (word & ~(SHAPE_BITS | looseSuit[shape])) | under[shape];
}

/** Fills the tables for a position that has no safe move. */
export function setUp(game: Variant, position: Position): void {
  variant = game;
  start = position;
  colourBit = COLOUR_BIT[game.build];
  for (let face = 0; face < FACES; face++) {
    rungOf[face] = (face >> 2) + SECOND_SCALE * ((face ^ (face >> 2)) & colourBit);
    indexOf[face] = 255;
  }
  for (let pile = 0; pile < 8; pile++) describePile(pile, position.piles[pile]);
}

function describePile(pile: number, cards: readonly Card[]): void {
  let word = 0;
  let shape = shapeOf(pile, FIRST_BASED_SHAPE);
  for (let index = 0; index < cards.length; index++) {
    const face = faceOf(cards[index]);
    const rank = face >> 2;
    pileOf[face] = pile;
    indexOf[face] = index;
    if (rank !== ACE && (index === 0 || fits(variant, cards[index], cards[index - 1]))) {
      word = (index === 0 ? loneShape(rank) : word + 1) | ((face & 3) << suitShift(rank));
      continue;
    }
    if (shape + rank > (pile + 1) * SHAPES) throw new RangeError(`No game makes pile ${pile + 1}`);
    top[shape] = face;
    height[shape] = baseHeight[shape] = index + 1;
    guests[shape] = looseSuit[shape] = 0;
    under[shape] = word;
    word = shape & SHAPE_BITS;
    shape = describeRuns(shape + 1, rank - 1, index + 1);
  }
  startWords[pile] = word;
  shapesEnd[pile] = shape;
}

/** Numbers the runs from `highest` down on one base, so that adding a card raises the shape by one. */
function describeRuns(first: number, highest: Rank, base: number): number {
  let shape = first;
  for (let rank = highest; rank > ACE; rank--, shape++) {
    top[shape] = rank * 4;
    height[shape] = base + 1 + highest - rank;
    baseHeight[shape] = base;
    looseSuit[shape] = 3 << suitShift(rank);
    guests[shape] = highest - rank + (base > 0 ? 1 : 0);
    under[shape] = height[shape] === 1 ? 0 : (shape - 1) & SHAPE_BITS;
  }
  return shape;
}

for (let pile = 0; pile < 8; pile++) {
  for (let rank = 2; rank <= KING; rank++) describeRuns(shapeOf(pile, loneShape(rank)), rank, 0);
}
