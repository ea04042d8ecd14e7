/** 0 to 51, by rank and then suit: AC AD AH AS 2C ... KS. */
export type Card = number;

/** 1 is the Ace and 13 the King. 0 is the height of an empty foundation. */
export type Rank = number;

/** Clubs, diamonds, hearts, spades. */
export type Suit = 0 | 1 | 2 | 3;

export const ACE: Rank = 1;
export const KING: Rank = 13;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const SUIT_LETTERS = ['C', 'D', 'H', 'S'] as const;

const RANK_LETTERS = '0A23456789TJQK';

export function cardOf(rank: Rank, suit: Suit): Card {
  return (rank - 1) * 4 + suit;
}

export function rankOf(card: Card): Rank {
  return (card >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return (card & 3) as Suit;
}

export function isRed(suit: Suit): boolean {
  return suit === 1 || suit === 2;
}

export function formatRank(rank: Rank): string {
  return RANK_LETTERS[rank];
}

/** Reads an upper-case rank, with `10` or `T` for the ten. `0` is an empty foundation. */
export function parseRank(text: string): Rank | null {
  if (text === '10') return 10;
  const rank = text.length === 1 ? RANK_LETTERS.indexOf(text) : -1;
  return rank < 0 ? null : rank;
}

export function parseSuit(letter: string): Suit | null {
  return SUITS.find((suit) => SUIT_LETTERS[suit] === letter) ?? null;
}

/** `TH` */
export function formatCard(card: Card): string {
  return formatRank(rankOf(card)) + SUIT_LETTERS[suitOf(card)];
}

export function parseCard(text: string): Card | null {
  const rank = parseRank(text.slice(0, -1));
  const suit = parseSuit(text.slice(-1));
  return rank && suit !== null ? cardOf(rank, suit) : null;
}
