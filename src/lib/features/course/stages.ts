/** The course's positions. tests/unit/course proves each one, and all that its sentences claim. */

import type * as t from '$catalogue';
import type { Goal } from '$lib/coach/plan';
import { parseCard } from '$lib/engine/cards';
import { variantOf, type GameId } from '$lib/engine/games';
import type { Move, Pile } from '$lib/engine/places';
import { positionIn, type Layout } from '$lib/features/guide/layout';
import type { Exercise } from '$lib/features/training/puzzles/puzzle';

type Words = typeof t.course;

export interface Step extends Layout {
  /** The names of its two sentences in the catalogue. */
  readonly before: keyof Words['before'];
  readonly after: keyof Words['after'];
  /** A card to get home, a pile to empty, `cell` or `win`. */
  readonly goal: string;
  /** One way to the goal, with every move home spelled out. */
  readonly line: string;
  /** The sentences' `card`, and then their `other`. */
  readonly cards?: string;
  /** Which moves of the line have an arrow. */
  readonly arrows?: 'all' | 'first';
}

interface Stage {
  readonly title: keyof Words['title'];
  /** Siegecraft, unless it is given. */
  readonly game?: 'stronghold';
  readonly steps: readonly Step[];
}

/** Addresses and stored progress name a step by its place here, so a new one goes last in its stage. */
// prettier-ignore
export const STAGES: readonly Stage[] = [
  { title: 'first', steps: [
    { before: 'tap', after: 'home', goal: 'QS', arrows: 'all', line: '4h',
      piles: '/TH KS//QS//KH QH JH//' },
    { before: 'build', after: 'anySuit', goal: 'TH', cards: 'QS KH', arrows: 'all', line: '242h',
      piles: '/TH QS//KH//JS KS//JH QH' },
    { before: 'dig', after: 'autoplay', goal: '9D', arrows: 'all', line: '242h',
      piles: '/9D JD//KC QC//TD QD KD//' },
    { before: 'single', after: 'top', goal: '9C', cards: 'JC QH', arrows: 'all', line: '24262h',
      piles: '/9C QH JC//TC QC//KH//JH KC' },
    { before: 'all', after: 'won', goal: 'win', line: '26482h6h4h8h6h8h',
      piles: '/JH QH//JD QD//KD//KH' },
  ] },
  { title: 'room', steps: [
    { before: 'park', after: 'cell', goal: 'TS', cards: 'KH', arrows: 'all', line: '4a4h',
      piles: 'JH KS/QH/QS JS/TS KH/JD KC/QD/JC KD/QC' },
    { before: 'unpark', after: 'cellFree', goal: 'cell', cards: 'QC', arrows: 'all', line: 'a4',
      piles: '/JC KH//KC//TH JH QH//', cell: 'QC' },
    { before: 'space', after: 'king', goal: 'JS', cards: 'KS', arrows: 'all', line: '454h',
      piles: '/JD QS//JS KS///QD/', cell: 'KD' },
    { before: 'single', after: 'each', goal: 'JS', cards: 'QS KH', arrows: 'first', line: '3a343h',
      piles: '//JS KH QS///JH QH KS//' },
    { before: 'dig', after: 'places', goal: 'TS', line: '525a5h',
      piles: 'JS/JH KS/QH/JD KC/TS KH QD/QS/JC KD/QC' },
  ] },
  { title: 'twos', steps: [
    { before: 'two', after: 'suit', goal: '2C', arrows: 'all', line: '5a5h',
      piles: '8C TC KC/4C QC 7C/6C 5C/QD KD/2C 9C/TD JD/KS/QS 3C JC' },
    { before: 'two', after: 'suit', goal: '2D', arrows: 'first', line: '8a848h',
      piles: 'JH 3D 5D/8D TD 6D/JS 9D/QD KH/QC QS KD/JD 7D/4D KC/2D QH KS' },
    { before: 'plan', after: 'suit', goal: '2H', line: '8a83828h',
      piles: '4H/TS 6H KH/JH/8H 3H JS KC/QS 9H/5H JC/QC TC KS/2H QH TH 7H' },
    { before: 'plan', after: 'suit', goal: '2S', line: '5a51545h',
      piles: '6S JS/QC KC/QH 5S/8H 9H/2S 8S TS KH/QS TH 9S KS/7S/4S JH 3S' },
    { before: 'plan', after: 'suit', goal: '2D', line: '1a1714131h',
      piles: '2D TD 5D QD KH/TH 8D/QS JH/6D/KS 4D/7D 9D JD/KD/QH 3D' },
  ] },
  { title: 'cell', steps: [
    { before: 'spend', after: 'spend', goal: '4S', cards: 'JD', arrows: 'all', line: '2a2h',
      piles: 'KD/4S KS/6S JD/TD 8S 9S/TS QD JH/QS TH 7S 5S/9H JS/QH KH' },
    { before: 'spend', after: 'spend', goal: '5H', cards: 'KD', arrows: 'first', line: '1a131h',
      piles: '5H 8H JH/QH KH/9H/QS TH QC KC/TC JS/7H KD/TS 6H KS/QD JC' },
    { before: 'spend', after: 'spend', goal: '3D', cards: '7D', line: '3a31323h',
      piles: 'KS/QD 9D/3D 8D QS 9S/QC JD/TD TS 6D 7D/5D KC/8S KD/JS KH 4D' },
    { before: 'borrow', after: 'borrow', goal: '7S', cards: 'KS', line: '7a7h7h5h5hah8a8h',
      piles: '9S TD KS/JS KD/QD QS 8S/9D KC/7D 6D/KH/QC 5D 4D 8D/JD QH 7S TS' },
    { before: 'borrow', after: 'borrow', goal: '5S', cards: 'KD', line: '5a53a35a5h',
      piles: '6D/TH 5D 9H JC/TS JD QC 7S KS/QD KC JS/TC 5S 9D QH JH/TD 8S/9S 8D 7D 6S/QS KH KD' },
  ] },
  { title: 'hold', steps: [
    { before: 'hold', after: 'hold', goal: '2C', cards: 'TC JH', arrows: 'all', line: '353h',
      piles: 'QH KD/QC KC/2C TC/JC 3C/8C JH/9C QS 5C/7C 4C KS/QD KH', cell: '6C' },
    { before: 'hold', after: 'hold', goal: '2H', cards: 'TH JD', line: '65626h',
      piles: '7H JH 8H/KS/QD QS 5H/QC KC/4H 9H KH JD/2H QH TH/KD/3H', cell: '6H' },
    { before: 'hold', after: 'hold', goal: '4D', cards: '6D 7C', line: 'a37a7h',
      piles: '7D TS 9S JS KD/JC/TC KC 7C/QH QD KH/QC QS JD/TD 9D/8D 5D 8C 4D 9C/KS', cell: '6D' },
    { before: 'think', after: 'hold', goal: '2S', cards: 'TS JH', line: '8582848h',
      piles: '4S QH 5S/JD KH/9S QS QC KS/JS 8S/3S JH/KC/KD/2S 7S QD TS', cell: '6S' },
    { before: 'think', after: 'hold', goal: '5C', cards: '6C 7H', line: 'a14a42464h',
      piles: 'KC 7H/8H KH/JD 7C TC JC/5C QH QD 9H/9C/8C QC KS/QS JH/TH KD', cell: '6C' },
  ] },
  { title: 'space', steps: [
    { before: 'clear', after: 'space', goal: '8', arrows: 'all', line: '8a84',
      piles: 'QS TH JS/JD/TS 9H/TD 8H KS/6H QH KH/5H/4H 7H JH/QD KD' },
    { before: 'trade', after: 'space', goal: '2D', line: '4a24242h',
      piles: '5D TD KS/2D 3D 4D/QD KD/KH/TH 7D/QH JD/8D 6D 9D/QS JH' },
    { before: 'trade', after: 'space', goal: '2S', line: '1a8181828h',
      piles: 'JH/TH 9S JS/6S JC/QD KH/QH TC 3S 8S/QS KD/7S QC KS KC/2S TS 4S 5S' },
    { before: 'keep', after: 'keep', goal: '3H', cards: '4H', line: '838h',
      piles: 'QS 9H/5H 6H//KC/8H JC 4H/TH QH JH/TC QC KS/3H KH', cell: '7H' },
    { before: 'keep', after: 'keep', goal: '4S', cards: 'JS', line: '45414h',
      piles: '7S JS/TC QC 9S 9H KH/6S TH KD/4S TS JC//KC/QD QS QH KS/8S 5S', cell: 'JH' },
  ] },
  { title: 'run', steps: [
    { before: 'run', after: 'run', goal: '2D', cards: '3D 4D', arrows: 'all', line: '2a25a52a2h',
      piles: 'TD KS/2D 6D 4D 3D/7D KD/QD JD/JC QC 5D/QS QH KC/KH/8D 9D' },
    { before: 'run', after: 'run', goal: '3S', cards: '7S 8C', line: '1a13a31a1h',
      piles: '3S 5S 8C 7S/4S/TC QS KD 9S/TS KS/JS 9C/QH KC/QD 6S QC KH/8S JC' },
    { before: 'run', after: 'run', goal: '2H', cards: '7D 8D', line: '7a75a57a7h',
      piles: 'JD 3H/TD 5H KD/QH 4H 5D/TH 7H/6D 6H 9D/4D QD 9H JH/2H 8H 8D 7D/KH' },
    { before: 'run', after: 'run', goal: '3D', cards: '6H 7D', line: '4a46a6464a4h',
      piles: '9H 3H KH/7H 2H 9D TD/6D 4H/3D JH 5H 7D 6H/JD 4D/8D/5D KS QD 8H/QH TH KD' },
    { before: 'longRun', after: 'longRun', goal: '2D', line: '3a353252a23a353h',
      piles: 'TD 3D JH/QD QC KS 9S/2D KD 5D 8C 7D 6D/TS 8H TC 9C KC KH//QH JS JC/QS 8D 4D 8S 9D/TH JD 9H' },
  ] },
  { title: 'twin', steps: [
    { before: 'twin', after: 'twin', goal: '2D', cards: 'TC JD', arrows: 'all', line: '151h',
      piles: 'KH 9C 2D TC/KC TD/9D 8D 3D/KS/JD/QC QD QS 4D 7D/JS 5D/6D KD', cell: 'JC' },
    { before: 'twin', after: 'twin', goal: '4H', cards: '9H TS', line: '52525h',
      piles: 'JS QS KD/6S 6H TS/8S 7H 9S/5H/4H 8H 9H/JD QD 7S/JH KC/QC QH TH KS', cell: 'KH' },
    { before: 'twin', after: 'twin', goal: '4C', cards: '9C TD', line: '5852545h',
      piles: '8D 6D KD QD 9D/JC KC/8C TC 5C/QH JD 7C/4C 6C QC 9C/7D/QS KS/TD', cell: 'KH' },
    { before: 'twin', after: 'twin', goal: '5H', cards: 'TH JC', line: 'a81a1h',
      piles: 'QD 7C 5H 6H/5C 8C/6C QH TC/9C KH/9H 7H KC/QC 8H/KD/JH JC', cell: 'TH' },
    { before: 'twin', after: 'twin', goal: '4D', cards: 'TC JD', line: '72a78a8h',
      piles: 'KD/9D 9C JD/QC 7D QH 5D/KC KH/KS TD/JC 8C/QS 7C TC/QD 4D 8D', cell: '6D' },
  ] },
  { title: 'aces', game: 'stronghold', steps: [
    { before: 'ace', after: 'suit', goal: 'AS', arrows: 'first', line: '8a8h',
      piles: '4S TS QH KH/6S 9S/KC 7S/QS QD KD/5S/2S 3S/8S KS/AS JS' },
    { before: 'ace', after: 'suit', goal: 'AC', line: '8a858h',
      piles: '8C JC/QS 9C/TC KD KH/KS/2C 5C/QD QH 3C/6C QC KC/AC 4C 7C' },
    { before: 'plan', after: 'suit', goal: 'AS', line: '7a76757h',
      piles: 'KD/QD KS/QC 8S KH/JH 9S/2S QH 6S QS 5S/3S JS/AS 4S TS 7S/KC' },
    { before: 'plan', after: 'suit', goal: 'AD', line: '1a464145414h',
      piles: '6D QC TD KH/QH JD/QS 4D 7D/AD 8D QD 9D 2D/5D KS/3D/KD/KC' },
  ] },
  { title: 'deal', steps: [
    { before: 'ahead', after: 'won', goal: 'win',
      piles: 'QS TH JS/KS/8H 9H/TD JC TS JD/8D KD/QH QD QC JH/9D/KC KH',
      line: '3a3hah4a535h7h4h4h4hah1h1h6h6h6h6h1h3h8h8h2h' },
    { before: 'ahead', after: 'won', goal: 'win',
      piles: 'TH JC 8H/QC 6H QH JD/TC KD/7H/4H JH/KC/KH/9H QD TD 5H',
      line: '2a26565h8h2h4h1h8h343h848h1h1hah6h2h4h6h6h4h7h' },
    { before: 'opening', after: 'goals', goal: '2S', line: '3a57353h',
      piles: '9H KS 5S 3H 6C 7C/7S TH 6H KC QC 5C/2C 9D JD 2S 7H TD/8H JC 9C 4H 4D QD/TC 3S 4C 3C 8D QH/4S 5D 5H 8S 2D QS/KD JH TS 8C 9S KH/7D 3D JS 6S 2H 6D' },
    { before: 'deal', after: 'deal', goal: 'win',
      piles: 'JS 8C 9C TH 2C 4H/KD 6D 4D 3S 2D 9H/TS JH 2S 7S 9D 3H/QC 9S KS 8H 5C KC/TD QH 6H 5H 7D 5S/7C TC 6S 4S JD 3C/QS 4C 8D 2H 5D 3D/QD 6C KH 8S JC 7H',
      line: '151h6h212h7h252h7h7h3h713a313h5h7h5h676h5h2h6h1h5h5h5h1hah4a4h8h4h1h1h3h5h5h8565137h8h8h8h6h1h3h5h8h484h3h5h1h4h7hah2h8h' },
  ] },
];

function goalOf({ goal }: Step): Goal {
  if (goal === 'cell' || goal === 'win') return { code: goal };
  const card = parseCard(goal);
  return card === null ? { code: 'empty', pile: goal as Pile } : { code: 'home', card };
}

/** Sets up a step for the puzzles' board and judge. */
export function exerciseOf(step: Step, game: GameId = 'siegecraft'): Exercise {
  const variant = variantOf(game);
  const line = step.line.match(/../g) as Move[];
  return { variant, start: positionIn(variant, step), goal: goalOf(step), line };
}
