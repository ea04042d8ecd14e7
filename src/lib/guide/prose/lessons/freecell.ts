import type { Lesson } from '../../lesson';

export const FREECELL: readonly Lesson[] = [
  {
    title: 'Free the Aces and twos early',
    advice:
      'Low cards are poor hosts, and they hold up their whole suit. Find them first, and choose the moves that uncover them over moves that only make a run.',
    board: `
      Foundations: H-8 C-0 D-8 S-9
      Freecells: 7C 4C 8C -
      : 3C JH
      : 9D KS TS QD TD
      : KC
      : JS QH KD KH 5C
      : 9H JC QC
      : AC JD 2C
      : QS 6C TC
      : 9C TH`,
    task: 'Two red Jacks could use the Queen of clubs. Which needs it?',
    right: {
      moves: ['6d', '65', '6h', 'dh'],
      comment: 'The Ace comes out, the 2 follows, and a pile is empty.',
    },
    wrong: {
      moves: ['15'],
      comment: 'The Jack of diamonds has lost its host, and one cell is not enough.',
    },
  },
  {
    title: 'Keep the cells available',
    advice:
      'Every card in a cell shortens the run that you can move. Fill a cell when you can see how to empty it again, and guard the last one most of all.',
    board: `
      Foundations: H-5 C-9 D-5 S-7
      Freecells: JS KC JD -
      : QC JH
      : 9S TS 9D
      : 8D
      : 6H QD KS 6D KH
      : 7H
      : 7D QH 8S JC
      : TC 9H TD TH
      : 8H QS KD`,
    task: 'The last cell can free the 6 of diamonds or the 8 of spades. Which?',
    right: {
      moves: ['6d', '6h', 'd6'],
      comment: 'The Jack comes straight back out, and the cell is free again.',
    },
    wrong: {
      moves: ['4d', '4h'],
      comment: 'One card has gone home, but all four cells are full.',
    },
  },
  {
    title: 'Do not bank a card that is still a host',
    advice:
      'A black card is a host for the two red cards one rank lower, and a red card for the two black ones. While either is still in play, think before you send the host home: here it cannot come back.',
    board: `
      Foundations: H-7 C-7 D-4 S-7
      Freecells: 9S KC QD 9D
      : JS 8C
      : 8D
      : QH 8S 9C TS KH
      : QS TH KD
      : 6D
      : JH 5D TD 7D
      : 9H QC 8H KS JC
      : TC JD`,
    task: 'The 8 of clubs can go home. Should it?',
    right: {
      moves: ['61', '67', '6h'],
      comment: 'The 8 stays to carry the 7, and that opens the way to the 5 of diamonds.',
    },
    wrong: {
      moves: ['1h'],
      comment: 'The 7 of diamonds has lost its host, and the cells are full.',
    },
  },
];
