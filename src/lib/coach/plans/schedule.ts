/** Reorders a winning line into plans, each of which reaches its goal before the next begins. */

import type { Action } from '../../engine/action';
import { finishingMoves, isSpare, safeMoves, type Autoplay } from '../../engine/autoplay';
import { SUITS, cardOf, rankOf, suitOf, type Card, type Rank } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { legalMoves } from '../../engine/moves';
import { HOME, isCell, isPile, pileIndex, type Move, type Pile } from '../../engine/places';
import {
  applyMove,
  cardsAt,
  emptyPiles,
  freeCells,
  isWon,
  type Position,
} from '../../engine/position';
import { isReached, type Goal } from '../plan';
import {
  actionOf,
  actionsOf,
  applyAction,
  inCellsOf,
  joined,
  type LineAction,
  type Made,
} from './actions';

/** An action, with those that must come before it. Any order that respects these also wins. */
interface Ordered {
  readonly action: LineAction;
  /** Whether it is a move home that autoplay would make. */
  readonly isSafe: boolean;
  /** The actions that must come directly before this one. */
  readonly after: readonly Ordered[];
}

/** In each suit, the highest card that must be home for this one to be safe. */
function neededForSafety(variant: Variant, foundations: readonly Rank[], card: Card): Card[] {
  return SUITS.flatMap((suit) => {
    const lowered = [...foundations];
    while (lowered[suit] >= 0 && isSpare(variant, lowered, card)) lowered[suit]--;
    return lowered[suit] < 0 ? [] : cardOf(lowered[suit] + 1, suit);
  });
}

/**
 * An action waits for the last that touched its piles or its card, for a cell to be free, and for
 * the card before it to be home. A safe move home also waits until it is safe, so it stays so.
 */
function orderOf(variant: Variant, start: Position, actions: readonly LineAction[]): Ordered[] {
  const lastOn = new Map<Pile | Card, Ordered>();
  // The action that freed each free cell. Taking the oldest first adds the fewest dependencies.
  const cells: (Ordered | undefined)[] = freeCells(start).map(() => undefined);
  const foundations = [...start.foundations];

  return actions.map((action) => {
    const { cards, from, to, via } = action;
    const [card] = cards;
    const touched = [...[from, to, ...via].filter(isPile), ...cards];
    const isSafe = to === HOME && isSpare(variant, foundations, card);
    const earlier = to === HOME ? [cardOf(rankOf(card) - 1, suitOf(card))] : [];
    if (isSafe) earlier.push(...neededForSafety(variant, foundations, card));
    if (to === HOME) foundations[suitOf(card)]++;

    const after = [
      ...[...touched, ...earlier].map((thing) => lastOn.get(thing)),
      ...cells.splice(0, [to, ...via].filter(isCell).length),
    ].filter((before) => before !== undefined);
    const ordered = { action, isSafe, after };
    for (const thing of touched) lastOn.set(thing, ordered);
    cells.push(...[from, ...via].filter(isCell).map(() => ordered));
    return ordered;
  });
}

/** An action, with every action that must come before it, directly or not. */
function neededFor(last: Ordered): Set<Ordered> {
  const needed = new Set([last]);
  for (const { after } of needed) for (const before of after) needed.add(before);
  return needed;
}

/** How many moves ahead a player sees at a glance. */
const GLANCE = 2;

/** How many moves ahead a player sees when every move lifts a card out of the goal's way. */
const PLAIN_DIG = 5;

/** How many cards must move before the goal's card is uncovered, or its pile or a cell is free. */
function cardsInTheWay(position: Position, goal: Exclude<Goal, { code: 'win' }>): number {
  if (goal.code === 'empty') return cardsAt(position, goal.pile).length;
  if (goal.code === 'cell') return freeCells(position).length > 0 ? 0 : 1;
  const pile = position.piles.find((cards) => cards.includes(goal.card));
  return pile ? pile.length - 1 - pile.indexOf(goal.card) : 0;
}

/** Whether an action sends home the goal's card, or a lower one of its suit, as any way to it must. */
export function isGoalsOwn(goal: Goal, { cards, to }: Action): boolean {
  return goal.code === 'home' && to === HOME && suitOf(cards[0]) === suitOf(goal.card);
}

/** Whether the goal's way can be cleared in two moves fewer than `planned`, even if that loses. */
export function canClearSooner(
  variant: Variant,
  start: Position,
  goal: Goal,
  planned: number,
): boolean {
  if (goal.code === 'win') return false;
  const clears = (position: Position, moves: number): boolean => {
    const left = cardsInTheWay(position, goal);
    if (left === 0 || left > moves) return left === 0;
    return legalMoves(variant, position).some((move) =>
      clears(applyMove(position, move), moves - 1),
    );
  };
  const left = cardsInTheWay(start, goal);
  const moves = Math.min(left <= PLAIN_DIG ? Math.max(GLANCE, left) : 0, planned - 2);
  return left > 0 && clears(start, moves);
}

interface Aim {
  readonly goal: Goal;
  /** The whole win, reordered to start with only the actions that the goal needs. */
  readonly actions: LineAction[];
}

/** Added to the distance of a goal whose plan goes the long way round, for the sake of a later one. */
const ROUNDABOUT = 6;

/** Added to the distance of emptying a pile, for each pile that is already empty. */
const EACH_EMPTY_PILE = 12;

/** A player loses the thread of a longer plan, so each step past this counts three times. */
const LONG_PLAN = 10;

/** A goal, with every action that must come before it. */
type Milestone = readonly [Goal, ReadonlySet<Ordered>];

/**
 * The steps that are added to a goal's distance. A free place or a high card is seldom what holds a
 * game up, so either becomes the goal only when no low card is nearly as close.
 */
function handicap(goal: Goal, position: Position): number {
  if (goal.code === 'empty') return 5.5 + EACH_EMPTY_PILE * emptyPiles(position).length;
  if (goal.code !== 'home') return 9.5;
  const ahead = rankOf(goal.card) - Math.min(...position.foundations) - 1;
  return ahead > 1 ? 3 + 3 * ahead : ahead;
}

/** The next card of each suit, the first emptying of each pile, and the first cell to come free. */
function milestones(start: Position, line: readonly Ordered[]): Milestone[] {
  const found = new Map<string | number, Milestone>();
  const heights = start.piles.map((pile) => pile.length);
  const note = (key: string | number, goal: Goal, last: Ordered): void => {
    if (found.has(key) || isReached(goal, start)) return;
    const needed = neededFor(last);
    // A card that can go home already, but not safely, is no goal. It goes when a goal needs that.
    const isIdle =
      goal.code === 'home' &&
      [...needed].every(({ action }) => action.to === HOME && suitOf(action.cards[0]) === key);
    if (!isIdle) found.set(key, [goal, needed]);
  };

  for (const ordered of line) {
    const { cards, from, to } = ordered.action;
    if (to === HOME) note(suitOf(cards[0]), { code: 'home', card: cards[0] }, ordered);
    if (isPile(to)) heights[pileIndex(to)] += cards.length;
    if (isCell(from)) note('cell', { code: 'cell' }, ordered);
    else if ((heights[pileIndex(from)] -= cards.length) === 0) {
      note(from, { code: 'empty', pile: from }, ordered);
    }
  }
  return [...found.values()];
}

/** The nearest goal, in a position that is not won and has no safe move home. */
function nextAim(variant: Variant, start: Position, actions: readonly LineAction[]): Aim {
  const line = orderOf(variant, start, actions);
  const ranked = milestones(start, line).map(([goal, needed]) => {
    const own = [...needed].filter(({ isSafe }) => !isSafe).map(({ action }) => action);
    const distance = handicap(goal, start) + own.length + 2 * Math.max(0, own.length - LONG_PLAN);
    return { goal, needed, own, distance };
  });
  let best = { ...ranked[0], distance: Infinity };
  for (const next of ranked.sort((a, b) => a.distance - b.distance)) {
    if (next.distance >= best.distance) break;
    const moves = next.own.filter((action) => !isGoalsOwn(next.goal, action)).length;
    const isRoundabout = canClearSooner(variant, start, next.goal, moves);
    const distance = next.distance + (isRoundabout ? ROUNDABOUT : 0);
    if (distance < best.distance) best = { ...next, distance };
  }
  const { goal, needed } = best;
  const first = line.filter((one) => needed.has(one)).map(({ action }) => action);
  const reordered = [...first, ...actions.filter((action) => !first.includes(action))];
  for (const index of first.keys()) {
    const shorter = joined(reordered, index);
    if (shorter) return nextAim(variant, start, shorter);
  }
  return { goal, actions: reordered };
}

/** An action in its place in the schedule. */
export interface Turn extends Made {
  /** The turns of one plan share one goal object, and the last of them reaches it. */
  readonly goal: Goal;
  /** The number of the hint that makes it, or that sets off the autoplay which does. */
  readonly hint: number;
  readonly isAutomatic: boolean;
}

/** The action without its cards that are home already, as reordering can make one safe sooner. */
function stillToDo(position: Position, action: LineAction): LineAction | null {
  const cards = action.cards.filter((card) => !isReached({ code: 'home', card }, position));
  if (cards.length === action.cards.length) return action;
  return cards.length > 0 ? { ...action, cards } : null;
}

/** The turns, each played on the engine. Safe cards go home at once, with or without autoplay. */
export function* scheduleOf(
  variant: Variant,
  start: Position,
  line: readonly Move[],
  autoplay: Autoplay,
): Generator<Turn> {
  let position = start;
  let hint = 0;

  function play(action: Action, goal: Goal, isAutomatic: boolean): Turn {
    const before = position;
    position = applyAction(variant, before, action);
    return { ...action, before, goal, hint: isAutomatic ? hint : ++hint, isAutomatic };
  }

  function* sendHome(moves: readonly Move[], goal: Goal | null): Generator<Turn> {
    for (const move of moves) {
      const action = actionOf(position, move);
      const own: Goal = { code: 'home', card: action.cards[0] };
      // Autoplay follows a move of the player's, and never starts by itself.
      const isAutomatic = autoplay !== 'off' && hint > 0;
      yield play(action, goal && !isReached(goal, position) ? goal : own, isAutomatic);
    }
  }

  function* bank(goal: Goal | null): Generator<Turn> {
    yield* sendHome(safeMoves(variant, position), goal);
    if (autoplay === 'finish' && hint > 0) yield* sendHome(finishingMoves(position), goal);
  }

  yield* bank(null);
  for (let rest = actionsOf(variant, start, line); !isWon(position);) {
    const remaining = rest.flatMap((action) => stillToDo(position, action) ?? []);
    const { goal, actions } = nextAim(variant, position, remaining);
    let played = 0;
    while (!isReached(goal, position)) {
      const action = stillToDo(position, actions[played++]);
      if (!action) continue;
      yield play(inCellsOf(position, action), goal, false);
      yield* bank(goal);
    }
    rest = actions.slice(played);
  }
}
