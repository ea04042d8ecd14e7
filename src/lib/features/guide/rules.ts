/** Which rules, drawings and questions a game's page has. */

import * as t from '$catalogue';
import { LAST_DEAL } from '$lib/engine/dealing';
import { GAME_IDS, announcesDead, type GameId, type Variant } from '$lib/engine/games';
import { gameName } from '$lib/words/names';
import { surveyOf } from './figures';

/** A move drawn beside its rule. A test puts each to the engine. */
export interface Example {
  readonly id: keyof typeof t.rules.example;
  /** The cards that move, from the bottom up. */
  readonly cards: readonly string[];
  readonly to: 'pile' | 'cell' | 'foundation';
  /** The card that lies there, if any. */
  readonly on?: string;
  readonly legal: boolean;
}

export type RuleId = keyof typeof t.rules.rule;

export const EXAMPLES: Record<RuleId, readonly Example[]> = {
  anySuit: [
    { id: 'oneLower', cards: ['7C'], to: 'pile', on: '8S', legal: true },
    { id: 'rankSkipped', cards: ['7C'], to: 'pile', on: '9C', legal: false },
  ],
  alternatingColours: [
    { id: 'blackOnRed', cards: ['7C'], to: 'pile', on: '8H', legal: true },
    { id: 'sameColour', cards: ['7C'], to: 'pile', on: '8S', legal: false },
  ],
  singleCards: [
    { id: 'oneCard', cards: ['9H'], to: 'pile', on: 'TS', legal: true },
    { id: 'run', cards: ['9H', '8C'], to: 'pile', on: 'TS', legal: false },
  ],
  runs: [
    { id: 'runWithRoom', cards: ['9H', '8C'], to: 'pile', on: 'TS', legal: true },
    { id: 'notRun', cards: ['9H', '8D'], to: 'pile', on: 'TS', legal: false },
  ],
  emptyPiles: [
    { id: 'king', cards: ['KD'], to: 'pile', legal: true },
    { id: 'anyCard', cards: ['4S'], to: 'pile', legal: true },
  ],
  cells: [
    { id: 'cellFree', cards: ['QS'], to: 'cell', legal: true },
    { id: 'cellFull', cards: ['5H'], to: 'cell', on: 'QS', legal: false },
  ],
  foundations: [
    { id: 'nextInSuit', cards: ['3H'], to: 'foundation', on: '2H', legal: true },
    { id: 'otherSuit', cards: ['3D'], to: 'foundation', on: '2H', legal: false },
  ],
};

export function rulesOf({ build, movesRuns, cells }: Variant): RuleId[] {
  return [
    build === 'any-suit' ? 'anySuit' : 'alternatingColours',
    movesRuns ? 'runs' : 'singleCards',
    'emptyPiles',
    ...(cells > 0 ? (['cells'] as const) : []),
    'foundations',
  ];
}

interface Question {
  readonly id: string;
  readonly question: string;
  readonly answer: string;
}

type Topic = keyof typeof t.rules.faq;

/** The catalogue sets each game against its closest relatives only. */
function differences(variant: Variant): Question[] {
  const answers: Partial<Record<GameId, () => string>> = t.rules.difference.answer[variant.id];
  return GAME_IDS.filter((id) => id in answers).map((id) => ({
    id,
    question: t.rules.difference.question({ game: gameName(variant), other: gameName({ id }) }),
    answer: answers[id]!(),
  }));
}

function topicsOf(variant: Variant): Topic[] {
  return [
    variant.cells === 0 ? 'noCell' : 'capacity',
    ...(variant.cellChoices.length > 1 ? (['secondCell'] as const) : []),
    'runs',
    'suits',
    'aces',
    'numbers',
    announcesDead(variant) ? 'lossTold' : 'lossUntold',
    'everyDeal',
  ];
}

export function questionsOf(variant: Variant): Question[] {
  const { acesHome, build, cells, movesRuns } = variant;
  const { deals, unwinnable } = surveyOf(variant);
  const anySuit = build === 'any-suit';
  const facts = { acesHome, anySuit, cells, movesRuns, deals, unwinnable, lastDeal: LAST_DEAL };
  return [
    ...differences(variant),
    ...topicsOf(variant).map((id) => ({
      id,
      question: t.rules.faq[id].question(facts),
      answer: t.rules.faq[id].answer(facts),
    })),
  ];
}
