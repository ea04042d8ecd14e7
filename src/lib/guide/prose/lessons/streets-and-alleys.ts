import type { Lesson } from '../../lesson';

export const STREETS_AND_ALLEYS: readonly Lesson[] = [
  {
    title: 'Find the Aces before you move',
    advice:
      'With buried Aces and no cell, the first few moves often settle the game. Work out a way to an Ace, host by host, and make no move that blocks it.',
    board: `
      Foundations: H-T C-6 D-T S-0
      : KD TC QH 9C
      : 9S TS KS 8S QS
      : 5S QC 7S JC
      : 3S KC 6S
      : 4S
      : AS 8C JS
      : 7C QD 2S
      : JH JD KH`,
    task: 'Two Jacks can go on the Queen of spades. Which?',
    right: {
      moves: ['62', '61', '6h', '7h'],
      comment: 'The Ace comes out, and it leaves an empty pile behind.',
    },
    wrong: {
      moves: ['32'],
      comment: 'The Jack of spades has lost its host, and the Ace stays under it.',
    },
  },
  {
    title: 'Borrow an empty pile, and give it back',
    advice:
      'An empty pile is your cell. Use it for a card that can move on again, and think hard before you give it to a King, which no other card will ever take.',
    board: `
      Foundations: H-9 C-6 D-7 S-7
      : QH 7C JD
      : TH 9D 8S KS
      : 8D TS KC QC 9C
      : TC KD JS
      :
      : 9S QS JC
      : KH
      : 8C QD TD JH`,
    task: 'The empty pile can free the 7 of clubs or the 8 of spades. Which?',
    right: {
      moves: ['15', '1h', '51'],
      comment: 'The Jack goes back onto the Queen, and the pile is empty again.',
    },
    wrong: {
      moves: ['25', '2h'],
      comment: 'One card has gone home, but the King holds the pile for good.',
    },
  },
  {
    title: 'Keep the foundations level',
    advice:
      'A suit that runs ahead takes away hosts that the slower suits still need. When a card could go home but autoplay has left it, ask what might have to lie on it.',
    board: `
      Foundations: H-9 C-4 D-9 S-6
      : QS QC KS
      : QH TD 8C KC
      : 7C 9C JC
      : 6C 8S 5C 9S
      : TS JD
      : JH JS
      : QD TC KD
      : 7S KH TH`,
    task: 'The 10 of hearts can go home. Should it?',
    right: {
      moves: ['48', '4h'],
      comment: 'The 10 carries the 9, and the slowest suit moves on.',
    },
    wrong: {
      moves: ['8h'],
      comment: 'Hearts are further ahead, and the 9 of spades has nowhere to go.',
    },
  },
];
