import type { Lesson } from '../../lesson';

export const STRONGHOLD: readonly Lesson[] = [
  {
    title: 'Dig out the Aces first',
    advice:
      'Nothing goes home until an Ace does, so the Aces are the opening problem. Find all four, and work out where each card above them can go before you move any. Keep those hosts clear.',
    board: `
      Foundations: H-0 C-8 D-8 S-T
      Freecells: -
      : 9D KC TH
      : JD KH QD QH
      : TD
      : 2H
      : KS AH 9H 6H QS
      : 3H 8H JC 7H 5H
      : 4H KD
      : JH JS 9C QC TC`,
    task: 'Three cards lie on the Ace of hearts. Find a place for each.',
    right: {
      moves: ['57', '5a', '51', '5h', '4h'],
      comment: 'Two cards have hosts, and the cell takes the one that has none.',
    },
    wrong: {
      moves: ['27'],
      comment: 'The wrong Queen has the King, and the Ace stays buried.',
    },
  },
  {
    title: 'Keep the cell available',
    advice:
      'The cell helps only while you can empty it again. Before you fill it, know how that card will get out. A King is the worst guest: it leaves only for an empty pile, or at the very end of its suit.',
    board: `
      Foundations: H-7 C-8 D-7 S-6
      Freecells: -
      : TC JD KC
      : QC JH 9C KD
      : QH KH KS
      : 8D TH 9S
      : QS 7S JC
      : 8S TS QD 9D
      : TD 8H JS
      : 9H`,
    task: 'The cell can free the 9 of clubs or the 7 of spades. Which?',
    right: {
      moves: ['5a', '5h', 'a5'],
      comment: 'The Jack comes straight back out, and the cell is free again.',
    },
    wrong: {
      moves: ['2a', '2h'],
      comment: 'One card has gone home, but the King holds the cell for good.',
    },
  },
  {
    title: 'Trade the cell for an empty pile',
    advice:
      'An empty pile does all that the cell does, and takes a descending run as well. Clear a short pile early, even if its last card has to go to the cell.',
    board: `
      Foundations: H-8 C-9 D-5 S-7
      Freecells: -
      : 9H KS TC JC QS
      : JH KH QC
      : TD
      : 8D JS 9D KD TS
      : 6D 9S JD 7D
      : 8S QD KC
      : QH
      : TH`,
    task: 'A King and a Queen lie on the 8 of spades, and you have one cell.',
    right: {
      moves: ['3a', '63', '63', '6h'],
      comment: 'The cleared pile takes two cards where the cell would have taken one.',
    },
    wrong: {
      moves: ['6a'],
      comment: 'The King fills the cell, and there is no room left to work in.',
    },
  },
  {
    title: 'Keep the foundations level',
    advice:
      'A suit that runs ahead takes away hosts that the slower suits still need. When a card could go home but autoplay has left it, ask what might have to lie on it.',
    board: `
      Foundations: H-6 C-5 D-9 S-9
      Freecells: JC
      : 7H QS KC
      : 7C TD
      : JD QD KS TC JS
      : 8C QC KH
      : 6C QH 9H
      : 8H TH JH
      : 9C
      : TS KD`,
    task: 'The 10 of diamonds can go home. Should it?',
    right: {
      moves: ['52', '51', '5h'],
      comment: 'The 10 carries the 9, and the slowest suit moves on.',
    },
    wrong: {
      moves: ['2h'],
      comment: 'Diamonds are further ahead, and the 9 of hearts has nowhere to go.',
    },
  },
];
