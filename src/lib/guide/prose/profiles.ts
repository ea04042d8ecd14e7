import type { GameId } from '../../engine/games';

/** What has to be said of a game in its own words, since the table of games does not imply it. */
export interface Profile {
  /** The game in one line. */
  readonly tagline: string;
  /** Who would like it. */
  readonly appeal: string;
  /** Its place in the family. */
  readonly kinship: string;
  /** How it differs from its closest relatives. */
  readonly differences: Partial<Record<GameId, string>>;
}

export const PROFILES: Record<GameId, Profile> = {
  siegecraft: {
    tagline: 'Every card face up, and one spare cell.',
    appeal: 'The place to start. Nearly every deal can be won, but seldom without a plan.',
    kinship:
      'Siegecraft is Beleaguered Castle with a cell, as its twin Stronghold is Streets and Alleys with one. The twins differ only in where the Aces start. Every Beleaguered Castle deal that can be won can be won here, by the same moves.',
    differences: {
      stronghold:
        'Only in where the Aces start. Siegecraft puts them on the foundations and deals 48 cards. Stronghold deals all 52, so you have to dig the Aces out first.',
      'beleaguered-castle':
        'Only in the cell. Beleaguered Castle, its parent, has none. That one spare place rescues most of the deals that are impossible without it.',
    },
  },
  stronghold: {
    tagline: 'One spare cell, and the Aces are buried.',
    appeal: 'A step up from Siegecraft: the Aces are buried, so the opening takes more thought.',
    kinship:
      'Stronghold is Streets and Alleys with a cell, as its twin Siegecraft is Beleaguered Castle with one. The twins differ only in where the Aces start. Every Streets and Alleys deal that can be won can be won here, by the same moves.',
    differences: {
      siegecraft:
        'Only in where the Aces start. Stronghold deals all 52 cards, so you have to dig the Aces out. Siegecraft puts them on the foundations and deals the other 48.',
      'streets-and-alleys':
        'Only in the cell. Streets and Alleys, its parent, has none. That one spare place rescues most of the deals that are impossible without it.',
    },
  },
  'beleaguered-castle': {
    tagline: 'The Aces are home, and there is no cell.',
    appeal: 'For players who like to see a long way ahead. An empty pile is the only spare room.',
    kinship:
      'Beleaguered Castle is the parent of Siegecraft, which adds a cell. Its twin is Streets and Alleys, and the two differ only in where the Aces start. Every deal that can be won here can be won in Siegecraft, by the same moves.',
    differences: {
      'streets-and-alleys':
        'Only in where the Aces start. Beleaguered Castle puts them on the foundations and deals 48 cards. Streets and Alleys deals all 52, so you have to dig the Aces out first.',
      siegecraft:
        'Only in the cell, which Siegecraft adds. The deals are the same, so one that defeats you here can be tried there with a little more room.',
    },
  },
  'streets-and-alleys': {
    tagline: 'The Aces are buried, and there is no cell.',
    appeal: 'The hardest of the five. The first few moves often settle the game.',
    kinship:
      'Streets and Alleys is the parent of Stronghold, which adds a cell. Its twin is Beleaguered Castle, and the two differ only in where the Aces start. Every deal that can be won here can be won in Stronghold, by the same moves.',
    differences: {
      'beleaguered-castle':
        'Only in where the Aces start. Streets and Alleys deals all 52 cards, so you have to dig the Aces out. Beleaguered Castle puts them on the foundations and deals the other 48.',
      stronghold:
        'Only in the cell, which Stronghold adds. The deals are the same, so one that defeats you here can be tried there with a little more room.',
    },
  },
  freecell: {
    tagline: 'Four cells, and piles of alternating colours.',
    appeal: 'The famous cousin, with the same deal numbers as the game that came with Windows.',
    kinship:
      'FreeCell is a cousin of the four castle games. It has more room than they do, and a stricter rule for building. It is dealt exactly as Stronghold and Streets and Alleys are, so one board can be played in three ways.',
    differences: {
      stronghold:
        'The deal is the same. FreeCell has four cells, builds in alternating colours and lets a run move together. Stronghold has one cell, builds in any suit and moves one card at a time.',
      siegecraft:
        'Siegecraft starts with the Aces on the foundations. It has one cell in place of four, builds in any suit and moves one card at a time.',
    },
  },
};
