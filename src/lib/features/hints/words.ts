/** Hints and losses in words and shapes: one line, an arrow for the move, and a reason behind Why?. */

import * as t from '$catalogue';
import { arrow, rings, type Shape, type Sign } from '$lib/board/shapes';
import { cardsOfPoint } from '$lib/coach/plan';
import type { Goal, Insight, PlannedHint as Hint, Point } from '$lib/coach/plan';
import type { Losing, Reason } from '$lib/coach/report';
import type { Trap } from '$lib/coach/answers';
import type { Action } from '$lib/engine/action';
import { isSafeToBank } from '$lib/engine/autoplay';
import { KING, rankOf, type Card } from '$lib/engine/cards';
import { positionOf, type Game } from '$lib/engine/game';
import { HOME, isPile } from '$lib/engine/places';
import { cardsAt, type Position } from '$lib/engine/position';
import type { Notice } from '$lib/ui/messages.svelte';
import { actionParams, describeAction } from '$lib/words/moves';
import { cardList, cardSign, splitAtCards } from '$lib/words/names';
import { sentences } from '$lib/words/sentences';

type Why = NonNullable<Notice['why']>;

/** A text, with a ring on each card that it names, and any other shapes. */
export function withRings(text: string, others: readonly Shape[] = []): Why {
  const named = splitAtCards(text).filter((part) => typeof part === 'number');
  return { text, shapes: [...rings(named), ...others] };
}

/** A move as an arrow over any other shapes, and in words for a screen reader. */
export function showMove(
  before: Position,
  action: Action | null,
  others: readonly Shape[] = [],
  sign?: Sign,
): Pick<Notice, 'shapes' | 'spoken'> {
  if (!action) return { shapes: others };
  const shapes = [...others, arrow(before, action, sign)];
  return { shapes, spoken: describeAction(before, action) };
}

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
  const warning = t.hint.trap(actionParams(before, action, cardSign));
  const crossed = arrow(before, action, 'losing');
  const { insight } = hint;
  if (insight) {
    const point = insight.points.find(({ code }) => code === 'later') ?? insight.points[0];
    const text = sentences(describePoint(before, point), warning);
    return { ...withRings(text, [...drawMoves(insight), crossed]), namesPiles: namesPile(point) };
  }
  const text = sentences(warning, cost && describeCost(cost));
  return withRings(text, [arrow(before, hint, 'better'), crossed]);
}

export function showHint(game: Game, hint: Hint, trap: Trap | null): Notice {
  const before = positionOf(game);
  const { goal, cards, to } = hint;
  // The arrow already shows the goal's card going home, so the line says why it may go.
  const arrives = to === HOME && goal.code === 'home' && goal.card === cards[0];
  const ringed = cardsOfGoal(before, goal).filter((card) => !cards.includes(card));
  return {
    text: arrives
      ? t.hint.arrives({ isSafe: isSafeToBank(game.variant, before, cards[0]) })
      : describeGoal(before, hint),
    namesPiles: goal.code === 'empty',
    ...showMove(before, hint, rings(ringed)),
    why: trap ? explainTrap(before, hint, trap) : explain(before, hint.insight),
  };
}

/** What is known of a lost position. `missed` is as for a losing move. */
interface Loss {
  readonly reason?: Reason | null;
  readonly missed?: readonly Card[];
}

/** A reason names no more cards than this. */
const MOST_NAMED = 2;

/** What the cards in the cells would need, to get out. */
function describeNeed({ cards, hosts, neverEmpty }: Reason): string | false {
  if (cards.every((card) => rankOf(card) === KING)) return neverEmpty && t.reason.king();
  return sentences(t.reason.hosts({ count: hosts.length }), neverEmpty && t.reason.neverEmpty());
}

/**
 * The gist of a loss in one sentence, and its details. A card that went home too early is a plainer
 * lesson than what came of that.
 */
export function describeReason({ reason, missed = [] }: Loss, isOnBoard = true): [string, string] {
  const moreHome = isOnBoard && reason && t.reason.moreHome({ count: reason.moreHome });
  if (missed.length > 0)
    return [t.reason.tooEarly({ cards: cardList(missed, 'disjunction') }), sentences(moreHome)];
  if (!reason) return ['', ''];
  const { code, cards: all, neverEmpty } = reason;
  const named = all.slice(0, MOST_NAMED);
  const [cards, count] = [cardList(named), named.length];
  if (code === 'no-moves') {
    const stuck = reason.moreHome > 0 ? t.reason.noMovesSoon() : t.reason.noMoves();
    return [stuck, sentences(count > 0 && t.reason.cell({ cards, count }))];
  }
  if (code === 'cell')
    return [t.reason.cell({ cards, count }), sentences(describeNeed(reason), moreHome)];
  return [
    t.reason[code === 'buried' ? 'buried' : 'stranded']({ cards }),
    sentences(neverEmpty && t.reason.neverEmpty(), moreHome),
  ];
}

/** `isOnBoard` is false for the reason of a position other than the one that is shown. */
export function explainReason(loss: Loss, isOnBoard = true): Why | undefined {
  const text = sentences(...describeReason(loss, isOnBoard));
  const hosts = loss.missed?.length ? [] : (loss.reason?.hosts ?? []);
  return text ? withRings(text, rings(hosts)) : undefined;
}

/** A losing move, for a board that shows the position just after it. */
export function showLoss(loss: Losing): Notice {
  const { line, cursor, move: number, action, isUndone } = loss;
  const played = arrow(line.positions[cursor], action, 'losing');
  const why = explainReason(loss);
  return {
    text: t.story.losing({ number, isUndone }),
    spoken: describeAction(line.positions[cursor], action),
    shapes: [played],
    why: why && { ...why, shapes: [...why.shapes, played] },
  };
}
