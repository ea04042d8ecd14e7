import type { Lesson } from '../../lesson';

export const SIEGECRAFT: readonly Lesson[] = [
  {
    title: 'Free the twos, then the threes',
    advice:
      'No foundation grows until its 2 is out. Before you move, find the four twos and count the cards on each. Dig for the nearest first, and keep an eye on the threes, because they are next.',
    board: `
      Foundations: H-7 C-6 D-T S-A
      Freecells: -
      : 5S 8S QC
      : 2S 9S 3S QD
      : 7C KC 8C
      : 7S JD JH KD TS
      : 4S KH QH
      : QS
      : 8H JC JS KS
      : 6S 9H 9C TH TC`,
    task: 'Three cards lie on the 2 of spades. Find a place for each.',
    right: {
      moves: ['27', '2a', '24', '2h', 'ah'],
      comment: 'The Queen and the 9 have hosts, and the 3 waits in the cell for its 2.',
    },
    wrong: {
      moves: ['17'],
      comment: 'It takes the only open King, which the Queen of diamonds needed.',
    },
  },
  {
    title: 'Do not bank a card that is still a host',
    advice:
      'A card on a foundation never comes back. Before you send one home, look for the cards one rank lower: does one of them still need it to lie on? Autoplay banks only cards that nothing can need. The others are your decision.',
    board: `
      Foundations: H-4 C-8 D-7 S-9
      Freecells: KS
      : JC
      : TH KC
      : 6H 9D JH 9C
      : 7H 9H KD
      : JD
      : TS QC QS KH
      : 8D TC TD QD JS
      : 5H QH 8H`,
    task: 'The 9 of clubs can go home. Should it?',
    right: {
      moves: ['83', '82', '8h'],
      comment: 'The 9 stays to carry the 8, and that opens the way to the 5 of hearts.',
    },
    wrong: {
      moves: ['3h'],
      comment: 'The 8 of hearts has lost its host, and the cell is full.',
    },
  },
  {
    title: 'Spend the cell on a dig, not on tidying',
    advice:
      'You have one cell, and it may be a long time before you have it back. Fill it to reach a card that a foundation needs. A neater pile is not worth the price.',
    board: `
      Foundations: H-7 C-8 D-4 S-9
      Freecells: -
      : 9D 6D
      : 8H KD
      : TS 9H TD QH
      : TH KS
      : 7D JC QD JH
      : QC QS 9C KH
      : 5D TC JD
      : KC JS 8D`,
    task: 'The cell is free. Which card has earned it?',
    right: {
      moves: ['7a', '75', '7h', '1h'],
      comment: 'One card in the cell brings two diamonds home.',
    },
    wrong: {
      moves: ['8a', '83'],
      comment: 'The Jack lies neatly on a Queen, but nothing has gone home and the cell is spent.',
    },
  },
  {
    title: 'An empty pile is worth more than the cell',
    advice:
      'The cell holds one card. An empty pile holds any card, and then a whole descending run on top of it. When a pile is down to its last card, giving up the cell to clear it is often a good trade.',
    board: `
      Foundations: H-8 C-8 D-8 S-5
      Freecells: -
      : 6S 7S
      : JD KC QH JH TH
      : 9D QD KD
      : 9H QC 9S
      : JC QS
      : 9C JS 8S TD
      : TS
      : KS KH TC`,
    task: 'A King and a Queen lie on the 9 of diamonds, and you have one cell.',
    right: {
      moves: ['7a', '37', '37', '3h'],
      comment: 'The 10 takes the cell, and the pile that it leaves takes both King and Queen.',
    },
    wrong: {
      moves: ['3a'],
      comment: 'The King fills the cell, and there is no room left to work in.',
    },
  },
];
