/** A hint in words and shapes: a line for its goal, an arrow for its move, and a reason behind Why?. */

import * as t from '$catalogue';
import { arrow, rings, type Shape } from '$lib/board/shapes';
import {
  cardsOfPoint,
  type Goal,
  type Insight,
  type PlannedHint as Hint,
  type Point,
} from '$lib/coach/plan';
import type { Trap } from '$lib/coach/answers';
import type { Action } from '$lib/engine/action';
import { isSafeToBank } from '$lib/engine/autoplay';
import type { Card } from '$lib/engine/cards';
import type { Variant } from '$lib/engine/games';
import { HOME, isPile } from '$lib/engine/places';
import { cardsAt, type Position } from '$lib/engine/position';
import type { Notice } from '$lib/ui/messages.svelte';
import { actionParams, describeAction } from '$lib/words/moves';
import { cardList, cardSign } from '$lib/words/names';
import { sentences } from '$lib/words/sentences';
import { withRings, type Why } from './loss-words';

/** The cards to ring for a goal: its own, or those that lie in its pile or cell. */
export function cardsOfGoal(position: Position, goal: Goal): readonly Card[] {
  if (goal.code === 'home') return [goal.card];
  if (goal.code === 'empty') return cardsAt(position, goal.pile);
  return goal.code === 'cell' ? position.cells.filter((card) => card !== null) : [];
}

function nameGoal({ piles, cells }: Position, goal: Goal): string {
  const names = t.hint.goal;
  if (goal.code === 'win') return names.win();
  if (goal.code === 'cell') return names.cell({ cells: cells.length });
  if (goal.code === 'empty') return names.empty({ pile: goal.pile });
  const isCovered = piles.some((pile) => pile.slice(0, -1).includes(goal.card));
  return names[isCovered ? 'dig' : 'home']({ card: cardSign(goal.card) });
}

export function describeGoal(position: Position, { goal, steps, prepares }: Hint): string {
  const name = nameGoal(position, goal);
  return t.hint.line({ goal: prepares ? t.hint.prepared({ goal: name }) : name, steps });
}

function describePoint({ cells }: Position, point: Point): string {
  const params = {
    host: 'host' in point ? cardSign(point.host) : '',
    guest: 'guest' in point ? cardSign(point.guest) : '',
    card: 'card' in point ? cardSign(point.card) : '',
    count: 'count' in point ? point.count : 0,
    cells: cells.length,
    pile: 'place' in point && isPile(point.place) ? point.place : 'none',
    isParked: cardsOfPoint(point).some((card) => cells.includes(card)),
  };
  return t.hint.why[point.code](params);
}

function describeTrap(before: Position, action: Action): string {
  const { card, to, host } = actionParams(before, action, cardSign);
  return t.hint.trap({ card, to, host });
}

function describeCost({ code, cards }: NonNullable<Trap['cost']>): string {
  if (code === 'stuck') return t.hint.cost.stuck();
  const named = { cards: cardList(cards, 'disjunction') };
  return code === 'buried' ? t.hint.cost.buried(named) : t.reason.tooEarly(named);
}

function drawMoves({ moves }: Insight): Shape[] {
  return moves.map((move) => arrow(move.before, move, move.number));
}

function namesPile(point: Point): boolean {
  return 'place' in point && isPile(point.place);
}

/** An insight in words, with its moves as numbered arrows. */
export function explain(before: Position, insight: Insight | null): Why | undefined {
  if (!insight) return undefined;
  const text = sentences(...insight.points.map((point) => describePoint(before, point)));
  return { ...withRings(text, drawMoves(insight)), namesPiles: insight.points.some(namesPile) };
}

/** A trap follows the hint's main point if it has one, and otherwise comes with what it costs. */
function explainTrap(before: Position, hint: Hint, { action, cost }: Trap): Why {
  const warning = describeTrap(before, action);
  const crossed = arrow(before, action, 'losing');
  const { insight } = hint;
  if (insight) {
    const point = insight.points.find(({ code }) => code === 'later') ?? insight.points[0];
    const text = sentences(describePoint(before, point), warning);
    return { ...withRings(text, [...drawMoves(insight), crossed]), namesPiles: namesPile(point) };
  }
  return withRings(sentences(warning, cost && describeCost(cost)), [
    arrow(before, hint, 'better'),
    crossed,
  ]);
}

export function showHint(
  variant: Variant,
  before: Position,
  hint: Hint,
  trap: Trap | null,
): Notice {
  const { goal, cards, to } = hint;
  // The arrow already shows the goal's card going home, so the line says why it may go.
  const arrives = to === HOME && goal.code === 'home' && goal.card === cards[0];
  return {
    text: arrives
      ? t.hint.arrives({ isSafe: isSafeToBank(variant, before, cards[0]) })
      : describeGoal(before, hint),
    namesPiles: goal.code === 'empty',
    spoken: describeAction(before, hint),
    shapes: [
      ...rings(cardsOfGoal(before, goal).filter((card) => !cards.includes(card))),
      arrow(before, hint),
    ],
    why: trap ? explainTrap(before, hint, trap) : explain(before, hint.insight),
  };
}
