import type { Variant } from '../../engine/games';

/** A move drawn beside its rule. A test puts each to the engine. */
export interface Example {
  /** The cards that move, from the bottom up. */
  readonly cards: readonly string[];
  readonly to: 'pile' | 'cell' | 'foundation';
  /** The card that lies there, if any. */
  readonly on?: string;
  readonly legal: boolean;
  readonly caption: string;
}

export interface Rule {
  readonly title: string;
  readonly text: string;
  readonly examples: readonly Example[];
}

const ANY_SUIT: Rule = {
  title: 'Build down, in any suit',
  text: 'A card goes on a pile whose top card is one rank higher. That card is its host. Nothing wraps round, so a King goes on no card.',
  examples: [
    { cards: ['7C'], to: 'pile', on: '8S', legal: true, caption: 'One rank lower' },
    { cards: ['7C'], to: 'pile', on: '9C', legal: false, caption: 'A rank is skipped' },
  ],
};

const ALTERNATING_COLOURS: Rule = {
  title: 'Build down, red on black and black on red',
  text: 'A card goes on a pile whose top card is one rank higher and of the other colour. That card is its host. Nothing wraps round, so a King goes on no card.',
  examples: [
    { cards: ['7C'], to: 'pile', on: '8H', legal: true, caption: 'Black on red' },
    { cards: ['7C'], to: 'pile', on: '8S', legal: false, caption: 'The same colour' },
  ],
};

const SINGLE_CARDS: Rule = {
  title: 'Move one card at a time',
  text: 'Only the top card of a pile can move: the one that nothing covers. A run never moves together, however neat it is.',
  examples: [
    { cards: ['9H'], to: 'pile', on: 'TS', legal: true, caption: 'One card' },
    { cards: ['9H', '8C'], to: 'pile', on: 'TS', legal: false, caption: 'A run' },
  ],
};

const RUNS: Rule = {
  title: 'A run moves if there is room',
  text: 'Moving a run is shorthand for moving its cards one by one. It can be one card longer than the number of free cells, and each empty pile doubles that, unless the run is going there.',
  examples: [
    { cards: ['9H', '8C'], to: 'pile', on: 'TS', legal: true, caption: 'With a free cell' },
    { cards: ['9H', '8D'], to: 'pile', on: 'TS', legal: false, caption: 'Not a run' },
  ],
};

const EMPTY_PILES: Rule = {
  title: 'An empty pile takes any card',
  text: 'It need not be a King, and you can build on it as on any other pile.',
  examples: [
    { cards: ['KD'], to: 'pile', legal: true, caption: 'A King' },
    { cards: ['4S'], to: 'pile', legal: true, caption: 'Or any other' },
  ],
};

const FOUNDATIONS: Rule = {
  title: 'Foundations go up, in suit',
  text: 'Each takes the next card of its own suit, from the Ace to the King. Sending a card home is called banking it. It never comes back, except by Undo.',
  examples: [
    { cards: ['3H'], to: 'foundation', on: '2H', legal: true, caption: 'The next heart' },
    { cards: ['3D'], to: 'foundation', on: '2H', legal: false, caption: 'Another suit' },
  ],
};

function cellRule({ cells }: Variant): Rule {
  return {
    title: `${cells > 1 ? 'Each' : 'The'} cell holds one card`,
    text: 'Any pile’s top card can wait there. It can leave at any time, for a pile or its foundation.',
    examples: [
      { cards: ['QS'], to: 'cell', legal: true, caption: 'The cell is free' },
      { cards: ['5H'], to: 'cell', on: 'QS', legal: false, caption: 'The cell is full' },
    ],
  };
}

export function rulesOf(variant: Variant): Rule[] {
  return [
    variant.build === 'any-suit' ? ANY_SUIT : ALTERNATING_COLOURS,
    variant.movesRuns ? RUNS : SINGLE_CARDS,
    EMPTY_PILES,
    ...(variant.cells > 0 ? [cellRule(variant)] : []),
    FOUNDATIONS,
  ];
}

export function setUpOf({ acesHome, cells }: Variant): string {
  const deal = acesHome
    ? 'The four Aces start on the foundations. The other 48 cards are dealt face up into eight piles of six.'
    : 'All 52 cards are dealt face up into eight piles: four of seven cards, and four of six. The foundations start empty.';
  const room =
    cells === 0
      ? 'There is no cell.'
      : cells === 1
        ? 'The cell starts empty.'
        : `The ${cells} cells start empty.`;
  return `${deal} ${room} There is no stock and no redeal.`;
}
