import type { GameId } from '$lib/engine/games';
import type { Card } from '$lib/engine/cards';
import { HOME, isCell, sourceOf, targetOf, type Move } from '$lib/engine/places';
import { applyMove, topCard, type Position } from '$lib/engine/position';
import type { Layout } from './layout';

/** A point of strategy, with a position that turns on it. A test has the solver check both lines. */
export interface Lesson extends Layout {
  /** Names its words in the catalogue's `lessons`. */
  readonly id: (typeof TABLE)[GameId][number]['id'];
  /** After these moves the game can be won. As a puzzle, its goal is the first that they reach. */
  readonly right: readonly Move[];
  /** The first of these loses. */
  readonly wrong: readonly Move[];
}

const TABLE = {
  siegecraft: [
    {
      id: 'siegecraftTwos',
      piles: '5S 8S QC/2S 9S 3S QD/7C KC 8C/7S JD JH KD TS/4S KH QH/QS/8H JC JS KS/6S 9H 9C TH TC',
      right: ['27', '2a', '24', '2h', 'ah'],
      wrong: ['17'],
    },
    {
      id: 'siegecraftHost',
      piles: 'JC/TH KC/6H 9D JH 9C/7H 9H KD/JD/TS QC QS KH/8D TC TD QD JS/5H QH 8H',
      cell: 'KS',
      right: ['83', '82', '8h'],
      wrong: ['3h'],
    },
    {
      id: 'siegecraftDig',
      piles: 'JH 6D/7D 9C KS/8H TC KD QH/QS JC KH/TH JD QC 9H/8D 5H TS 6H/QD 5D 9D/TD KC JS 7H',
      right: ['7a', '7h', '1h'],
      wrong: ['8a', '83'],
    },
    {
      id: 'siegecraftEmptyPile',
      piles: '6S 7S/JD KC QH JH TH/9D QD KD/9H QC 9S/JC QS/9C JS 8S TD/TS/KS KH TC',
      right: ['7a', '37', '37', '3h'],
      wrong: ['3a'],
    },
  ],
  stronghold: [
    {
      id: 'strongholdAces',
      piles: '9D KC TH/JD KH QD QH/TD/2H/KS AH 9H 6H QS/3H 8H JC 7H 5H/4H KD/JH JS 9C QC TC',
      right: ['57', '5a', '51', '5h', '4h'],
      wrong: ['27'],
    },
    {
      id: 'strongholdCell',
      piles: 'TC JD KC/QC JH 9C KD/QH KH KS/8D TH 9S/QS 7S JC/8S TS QD 9D/TD 8H JS/9H',
      right: ['5a', '5h', 'a5'],
      wrong: ['2a', '2h'],
    },
    {
      id: 'strongholdEmptyPile',
      piles: '9H KS TC JC QS/JH KH QC/TD/8D JS 9D KD TS/6D 9S JD 7D/8S QD KC/QH/TH',
      right: ['3a', '63', '63', '6h'],
      wrong: ['6a'],
    },
    {
      id: 'strongholdLevel',
      piles: '7H QS KC/7C TD/JD QD KS TC JS/8C QC KH/6C QH 9H/8H TH JH/9C/TS KD',
      cell: 'JC',
      right: ['52', '51', '5h'],
      wrong: ['2h'],
    },
  ],
  'beleaguered-castle': [
    {
      id: 'castleTwos',
      piles: 'QS 7D QD/TS KS TC KC/JC 9D/5D 6D JH/TH TD 4D/QC QH KH KD/JS/9C 3D 2D 8D JD',
      right: ['81', '83', '8h', '8h', '5h'],
      wrong: ['41'],
    },
    {
      id: 'castleEmptyPile',
      piles: 'QD QS/9H JC/JH 9D/JS 9S QC KC/6D TD KH JD/8D TH 7D/TC KD TS/QH KS',
      right: ['21', '2h'],
      wrong: ['51'],
    },
    {
      id: 'castleHost',
      piles: 'JD KH QS/9D JS/JC 8D TD QC KD/QD 8C 7C 6C 9C/8S KS/7D JH/TC QH TS 6D KC/9S TH',
      right: ['48', '4h', '4h', '4h'],
      wrong: ['8h'],
    },
  ],
  'streets-and-alleys': [
    {
      id: 'streetsAces',
      piles: 'KD TC QH 9C/9S TS KS 8S QS/5S QC 7S JC/3S KC 6S/4S/AS 8C JS/7C QD 2S/JH JD KH',
      right: ['62', '61', '6h', '7h'],
      wrong: ['32'],
    },
    {
      id: 'streetsEmptyPile',
      piles: 'QH 7C JD/TH 9D 8S KS/8D TS KC QC 9C/TC KD JS//9S QS JC/KH/8C QD TD JH',
      right: ['15', '1h', '51'],
      wrong: ['25', '2h'],
    },
    {
      id: 'streetsLevel',
      piles: 'QS QC KS/QH TD 8C KC/7C 9C JC/6C 8S 5C 9S/TS JD/JH JS/QD TC KD/7S KH TH',
      right: ['48', '4h'],
      wrong: ['8h'],
    },
  ],
  freecell: [
    {
      id: 'freecellAces',
      piles: '3C JH/9D KS TS QD TD/KC/JS QH KD KH 5C/9H JC QC/AC JD 2C/QS 6C TC/9C TH',
      cell: '7C 4C 8C',
      right: ['6d', '65', '6h', 'dh'],
      wrong: ['15'],
    },
    {
      id: 'freecellCells',
      piles: 'QC JH/9S TS 9D/8D/6H QD KS 6D KH/7H/7D QH 8S JC/TC 9H TD TH/8H QS KD',
      cell: 'JS KC JD',
      right: ['6d', '6h', 'd6'],
      wrong: ['4d', '4h'],
    },
    {
      id: 'freecellHost',
      piles: 'JS 8C/8D/QH 8S 9C TS KH/QS TH KD/6D/JH 5D TD 7D/9H QC 8H KS JC/TC JD',
      cell: '9S KC QD 9D',
      right: ['61', '67', '6h'],
      wrong: ['1h'],
    },
  ],
} as const;

/** Addresses name a lesson by its place in its game's list, so a new one goes last. */
export const LESSONS: Record<GameId, readonly Lesson[]> = TABLE;

/** A move as a reader follows it: a card, and the card or kind of place that it goes to. */
export interface Play {
  readonly card: Card;
  readonly to: Card | 'home' | 'cell' | 'empty';
}

export function playsOf(start: Position, moves: readonly Move[]): Play[] {
  let position = start;
  return moves.map((move) => {
    const card = topCard(position, sourceOf(move))!;
    const place = targetOf(move);
    const to =
      place === HOME ? 'home' : isCell(place) ? 'cell' : (topCard(position, place) ?? 'empty');
    position = applyMove(position, move);
    return { card, to };
  });
}
