import type { Lesson } from '../../lesson';

export const BELEAGUERED_CASTLE: readonly Lesson[] = [
  {
    title: 'Plan the way to the twos',
    advice:
      'Without a cell, every card that you move needs a host or an empty pile. Trace the whole dig to a 2 before you begin it, and leave alone the hosts that it needs.',
    board: `
      Foundations: H-9 C-8 D-A S-9
      : QS 7D QD
      : TS KS TC KC
      : JC 9D
      : 5D 6D JH
      : TH TD 4D
      : QC QH KH KD
      : JS
      : 9C 3D 2D 8D JD`,
    task: 'Two cards lie on the 2 of diamonds. Find a host for each.',
    right: {
      moves: ['81', '83', '8h', '8h', '5h'],
      comment: 'The Jack of diamonds starts a dig that brings three cards home.',
    },
    wrong: {
      moves: ['41'],
      comment: 'The wrong Jack has the Queen, and now nothing can move.',
    },
  },
  {
    title: 'Empty a pile as soon as you can',
    advice:
      'An empty pile is the only spare room in this game, and the only place for a King. Look for the pile that takes the fewest moves to clear, and clear it before you build elsewhere.',
    board: `
      Foundations: H-8 C-9 D-5 S-8
      : QD QS
      : 9H JC
      : JH 9D
      : JS 9S QC KC
      : 6D TD KH JD
      : 8D TH 7D
      : TC KD TS
      : QH KS`,
    task: 'Two Jacks can go on the Queen of spades. Which?',
    right: {
      moves: ['21', '2h'],
      comment: 'Two moves have emptied pile 2, and any card can go there.',
    },
    wrong: {
      moves: ['51'],
      comment: 'The Queen is taken, and all that it has uncovered is a King.',
    },
  },
  {
    title: 'Do not bank a card that is still a host',
    advice:
      'Hosts are scarce, and a card on a foundation never comes back. Leave a card in play for as long as a card one rank lower may need it.',
    board: `
      Foundations: H-9 C-5 D-5 S-7
      : JD KH QS
      : 9D JS
      : JC 8D TD QC KD
      : QD 8C 7C 6C 9C
      : 8S KS
      : 7D JH
      : TC QH TS 6D KC
      : 9S TH`,
    task: 'The 10 of hearts can go home. Should it?',
    right: {
      moves: ['48', '4h', '4h', '4h'],
      comment: 'The 10 carries the 9, and the clubs beneath it go home.',
    },
    wrong: {
      moves: ['8h'],
      comment: 'That was the only open 10, so the 9 of clubs stays on the clubs that you need.',
    },
  },
];
