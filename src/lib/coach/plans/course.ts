/** The hints that lead from a position to the win. */

import type { Action } from '../../engine/action';
import type { Autoplay } from '../../engine/autoplay';
import { rankOf, suitOf } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { CELLS, HOME, cellIndex, isCell, type Move, type Target } from '../../engine/places';
import { freeCells, topCard, type Position } from '../../engine/position';
import { cardsOfPoint, type Goal, type Insight, type PlannedHint, type Point } from '../plan';
import { cardsKey, choicesIn, destinationOf, isSafe, type Made } from './actions';
import { canClearSooner, isGoalsOwn, scheduleOf, type Turn } from './schedule';
import { insightsOf, lookAhead } from './insight';
import { isDirect, type Plan } from './uses';

/** A list whose items are computed when they are first read, and then kept. */
interface LazyList<Item> {
  readonly first: Item;
  rest(): LazyList<Item> | null;
}

function lazyListOf<Item>(items: Iterator<Item>): LazyList<Item> | null {
  const next = items.next();
  if (next.done) return null;
  let rest: LazyList<Item> | null | undefined;
  return {
    first: next.value,
    rest: () => (rest === undefined ? (rest = lazyListOf(items)) : rest),
  };
}

function* itemsOf<Item>(list: LazyList<Item> | null): Generator<Item> {
  for (let link = list; link; link = link.rest()) yield link.first;
}

/** A position on the course. */
interface Stop {
  readonly position: Position;
  readonly hint: PlannedHint;
}

/** From this many hints before the end, the goal is the win itself. */
const LAST_STRETCH = 5;

/** The plan that starts with the first of these turns. */
function planAt(turns: LazyList<Turn>): Plan {
  const { goal, hint: start } = turns.first;
  let end = start;
  let last = start;
  for (const turn of itemsOf(turns)) {
    last = turn.hint;
    if (turn.goal === goal) end = last;
    else if (last > end && last >= start + LAST_STRETCH) return { goal, end };
  }
  return { goal: { code: 'win' }, end: last };
}

/** What a hint has said is not said again by this many hints after it. */
const REMEMBERED = 2;

/** What a point is about. A suit that goes home card after card is excused only once. */
function topicsOf(point: Point, { cards: [moved] }: Action): string[] {
  const named = `${cardsOfPoint(point).slice(0, 2)}`;
  return point.code === 'spared' ? [named, `suit ${suitOf(moved)}`] : [named];
}

/** The move's first insight that does not repeat a point of the recent hints. */
function freshInsight(
  move: Action,
  insights: readonly Insight[],
  recent: readonly PlannedHint[],
): Insight | null {
  const told = recent.flatMap(
    (hint) => hint.insight?.points.flatMap((point) => topicsOf(point, hint)) ?? [],
  );
  const isFresh = ({ points }: Insight): boolean =>
    !topicsOf(points[0], move).some((topic) => told.includes(topic));
  return insights.find(isFresh) ?? null;
}

/** Whether the first turn leaves the goal alone, though its way could be cleared much sooner. */
function prepares(variant: Variant, turns: readonly Turn[], { goal, end }: Plan): boolean {
  const [first] = turns;
  const moves = turns.filter(
    (turn) => turn.hint <= end && !turn.isAutomatic && !isGoalsOwn(goal, turn),
  );
  return !isDirect(first, goal) && canClearSooner(variant, first.before, goal, moves.length);
}

/** The moves that a player might well make in place of the hinted one, the likeliest first. */
function rivalsOf(variant: Variant, hint: Made, goal: Goal): Action[] {
  if (isSafe(variant, hint)) return [];
  const { before } = hint;
  const isHinted = ({ from, to }: Action): boolean =>
    from === hint.from && destinationOf(before, to) === destinationOf(before, hint.to);
  const choices = choicesIn(variant, before).reverse();
  const others = choices.filter((action) => !isHinted(action));

  const builds = ({ to }: Action): boolean => to !== HOME && topCard(before, to) !== null;
  const digs = (action: Action): boolean =>
    !isCell(action.from) && isDirect({ ...action, before }, goal);
  const isTwin = ({ cards, to }: Action): boolean =>
    to === hint.to && rankOf(cards[0]) === rankOf(hint.cards[0]);
  const ifNoDig = digs(hint) ? [] : others;
  const rivals = [
    ...ifNoDig.filter(digs).filter(builds),
    ...ifNoDig.filter(digs),
    ...others.filter(({ from }) => from === hint.from).filter(builds),
    ...ifNoDig.filter(isTwin).filter(builds),
    ...others.filter(({ to }) => to === HOME),
  ];
  return [...new Set(rivals)];
}

/** The course's stops. Each is computed only when read, so that the first hint comes quickly. */
export function* courseOf(
  variant: Variant,
  start: Position,
  line: readonly Move[],
  autoplay: Autoplay,
): Generator<Stop> {
  let plan: Plan | undefined;
  let recent: PlannedHint[] = [];
  let earlierRivals: string[] = [];
  const schedule = lazyListOf(scheduleOf(variant, start, line, autoplay));
  for (let turns = schedule; turns; turns = turns.rest()) {
    const { before, cards, from, to, hint: now, isAutomatic } = turns.first;
    if (isAutomatic) continue;
    if (!plan || plan.end < now) plan = planAt(turns);
    const rivals = rivalsOf(variant, turns.first, plan.goal);
    const keys = rivals.map((rival) => `${rival.cards} ${destinationOf(before, rival.to)}`);
    // The last few moves need no reason.
    const ahead = plan.goal.code === 'win' ? null : lookAhead(itemsOf(turns));
    const insights = ahead ? insightsOf(variant, ahead, plan) : [];
    const hint = {
      cards,
      from,
      to,
      goal: plan.goal,
      steps: plan.end - now + 1,
      prepares: ahead !== null && prepares(variant, ahead, plan),
      insight: freshInsight(turns.first, insights, recent),
      rivals: rivals.filter((_, index) => !earlierRivals.includes(keys[index])),
    };
    earlierRivals = keys;
    recent = [...recent, hint].slice(-REMEMBERED);
    yield { position: before, hint };
  }
}

/** A stop's hint, for a position that has the same cards in other cells. */
function hintIn(position: Position, { hint, position: planned }: Stop): PlannedHint {
  const free = freeCells(position);
  const cells = planned.cells.map((card) =>
    card === null ? free.shift() : CELLS[position.cells.indexOf(card)],
  );
  const rename = <Place extends Target>(place: Place): Place =>
    isCell(place) ? (cells[cellIndex(place)] as Place) : place;
  const moved = <Moved extends Action>(action: Moved): Moved => ({
    ...action,
    from: rename(action.from),
    to: rename(action.to),
  });
  const { insight, rivals } = hint;
  return {
    ...moved(hint),
    insight: insight && { ...insight, moves: insight.moves.map(moved) },
    rivals: rivals.map(moved),
  };
}

/** A player who makes up to this many moves of the course without asking is still found on it. */
const LOOK_AHEAD = 12;

/** Keeps to one course while the player does, so that what a hint has said comes true. */
export class Planner {
  #rules = '';
  #course: LazyList<Stop> | null = null;
  /** The number of the stop at which the last hint was given. */
  #at = 0;

  /**
   * Returns the hint for a position on the current course. The course's first stop is not matched,
   * so that a shorter line found since can replace it.
   */
  resume(variant: Variant, position: Position, autoplay: Autoplay): PlannedHint | undefined {
    if (this.#rules !== `${variant.key}:${autoplay}`) return undefined;
    const key = cardsKey(position);
    let found: { stop: Stop; at: number } | undefined;
    let stops = this.#course?.rest();
    for (let at = 1; stops && at <= this.#at + LOOK_AHEAD; at++, stops = stops.rest()) {
      if (cardsKey(stops.first.position) !== key) continue;
      found = { stop: stops.first, at };
      // If the course passes a position twice, take the stop ahead, so that the hints do not loop.
      if (at >= this.#at) break;
    }
    if (!found) return undefined;
    this.#at = found.at;
    return hintIn(position, found.stop);
  }

  /** Sets a new course along a winning line, and gives its first hint. */
  begin(variant: Variant, start: Position, line: readonly Move[], autoplay: Autoplay): PlannedHint {
    const course = lazyListOf(courseOf(variant, start, line, autoplay));
    if (!course) throw new RangeError('A game that is won has no hint');
    this.#rules = `${variant.key}:${autoplay}`;
    this.#course = course;
    this.#at = 0;
    return course.first.hint;
  }
}
