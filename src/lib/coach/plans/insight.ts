/** What a player may not have seen in a move, read from the turns that follow it. */

import type { Action } from '../../engine/action';
import type { Card } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { HOME, isPile } from '../../engine/places';
import { cardsAt, emptyPiles, freeCells, isNeeded, type Position } from '../../engine/position';
import { cardsOfPoint, type Goal, type Insight, type Point } from '../plan';
import { destinationOf, isSafe } from './actions';
import {
  MOST_DRAWN,
  SOON,
  choiceOf,
  duringStay,
  exitOf,
  openPiles,
  standInOf,
  withheldOf,
} from './doubts';
import type { Turn } from './schedule';
import { builderOn, cardsUnder, claimOn, isDirect, servedBy, usesOf } from './uses';
import type { Plan, Use } from './uses';

/** How many hints ahead the turns are read. */
export const HORIZON = 24;

/** How many moves are drawn for a point that no one move shows. */
const LEAST_DRAWN = 3;

/** The turns that an insight is read from. The first is the move to explain. */
export function lookAhead(turns: Iterable<Turn>): Turn[] {
  const ahead: Turn[] = [];
  for (const turn of turns) {
    if (ahead.length > 0 && turn.hint > ahead[0].hint + HORIZON) break;
    ahead.push(turn);
  }
  return ahead;
}

function isSoon(turns: readonly Turn[], { by }: Use): boolean {
  return by.hint <= turns[0].hint + SOON;
}

/** Follows the first use of each turn until a card is dug out and goes home. */
function endOf(use: Use | undefined, turns: readonly Turn[]): Turn | undefined {
  if (!use || use.point.code === 'frees') return use?.by;
  return endOf(usesOf(use.by, turns)[0], turns);
}

/** Whether a use is worth telling: a place is no news for a card that has one already. */
function isNews(variant: Variant, turn: Turn, { point, by }: Use): boolean {
  if (point.code === 'frees' || point.code === 'leads') return true;
  const { before } = turn;
  const [guest] = by.cards;
  const hasPlace = isNeeded(before, guest) || openPiles(variant, before, guest).length > 0;
  if (hasPlace || guest === turn.cards[0]) return false;
  if (point.code !== 'room') return true;
  const isOnly = emptyPiles(before).length === 0 && emptyPiles(by.before).length <= 1;
  return isOnly && (isPile(turn.from) || freeCells(before).length === 0);
}

function liesOver({ piles }: Position, upper: Card, lower: Card): boolean {
  return piles.some((pile) => pile.includes(lower) && pile.indexOf(lower) < pile.indexOf(upper));
}

/** Where a card goes home only so that the next of its suit can, the last of these is the point. */
function lastOfSuit(use: Use, turns: readonly Turn[], served: ReadonlyMap<Turn, Turn>): Use {
  if (use.point.code !== 'leads' || served.get(use.by) === use.by) return use;
  const next = usesOf(use.by, turns).find(({ by }) => served.has(by));
  return next?.point.code === 'leads' ? lastOfSuit(next, turns, served) : use;
}

/** What follows from a use: the card that its guest leaves, or what a card's going home makes way for. */
function gainOf(
  use: Use,
  turns: readonly Turn[],
  goal: Goal,
  served: ReadonlyMap<Turn, Turn>,
): Point | undefined {
  const { before } = turns[0];
  const { point, by } = use;
  const [guest] = by.cards;
  const direct = served.get(by);
  const wanted = direct && goal.code === 'home' ? goal.card : endOf(use, turns)?.cards[0];
  if (wanted !== undefined && liesOver(before, guest, wanted))
    return { code: 'off', guest, card: wanted };
  // What a goal's own pile or cell is wanted for lies beyond the plan.
  const isBeyond = point.code === 'room' && isDirect(turns[0], goal);
  const next = usesOf(by, turns).find((each) => isBeyond || served.has(each.by))?.point;
  if (next?.code === 'opens' && liesOver(before, guest, next.host))
    return { ...next, code: 'uncovers' };
  if (next?.code === 'room' && !('guest' in point)) return next;
  const isInTheWay = goal.code !== 'home' && direct && cardsAt(before, direct.from).includes(guest);
  const isOut = direct ? direct.cards[0] === guest && isInTheWay : before.cells.includes(guest);
  return isOut ? { code: 'out', guest } : undefined;
}

/** A use for a goal after the present one, or null if the move has none. */
function forLater(use: Use, isTold: boolean, turns: readonly Turn[], { end }: Plan): Use | null {
  const last = endOf(use, turns);
  // A run passes through cells and empty piles, which is a use that no turn shows.
  const hasRun = turns.some(({ hint, cards }) => hint <= end && cards.length > 1);
  if (hasRun || !last || last.hint <= end) return null;
  const later = { code: 'later', card: last.cards[0] } as const;
  if (isTold && 'guest' in use.point) return { ...use, then: later };
  const exit = exitOf(turns);
  return exit && isSoon(turns, exit)
    ? { by: exit.by, point: later, then: exit.point }
    : { by: isSoon(turns, use) ? use.by : turns[0], point: later };
}

/** What a move is for, and how that bears on the goal or on a later one. */
function purposeOf(variant: Variant, turns: readonly Turn[], plan: Plan): Use | null {
  const [turn] = turns;
  const { goal } = plan;
  const served = servedBy(turns, plan);
  const first = !served.has(turn) && movesFirst(turns);
  if (first) return first;

  const isOwn = isDirect(turn, goal);
  const isDig = isOwn && goal.code === 'home';
  const isTold = (use: Use): boolean => isSoon(turns, use) && isNews(variant, turn, use);
  // That a dig brings cards home is plain. The places that it makes are not.
  const uses = usesOf(turn, turns).filter(({ point }) => !isOwn || 'guest' in point);
  const serving = uses.filter(({ by }) => served.has(by));
  const nearest =
    serving.find((use) => 'guest' in use.point && isTold(use)) ??
    serving.at(0) ??
    (isDig ? null : uses.at(0));
  if (!nearest || (isDig && nearest.by.cards[0] === cardsUnder(turn).at(-1))) return null;

  const use = lastOfSuit(nearest, turns, served);
  const later = !served.has(turn) && forLater(use, isTold(use), turns, plan);
  if (later) return later;
  if (!isTold(use)) return passedOver(variant, turns, use);
  const then = gainOf(use, turns, goal, served);
  // In a hint, a use must lead somewhere that the player can see. A review's move has no goal.
  const isClear = then || 'guest' in use.point;
  return isClear || goal.code === 'win' ? { ...use, then } : null;
}

/** A new place for a card that has one already, with the reason that the open one will not do. */
function passedOver(variant: Variant, turns: readonly Turn[], use: Use): Use | null {
  const { point, by } = use;
  const [turn] = turns;
  if (!('guest' in point) || !isSoon(turns, use) || isNeeded(turn.before, point.guest)) return null;
  const [open, other] = openPiles(variant, turn.before, point.guest);
  if (!open || other || open === turn.to || open === turn.from) return null;
  const claim = claimOn(open, point.guest, duringStay(turns, by));
  return claim && { ...use, then: claim.point };
}

/** A card that moves before it takes a guest, which would otherwise bury a card under it. */
function movesFirst(turns: readonly Turn[]): Use | null {
  const [turn, ...later] = turns;
  const by = builderOn(turn, later);
  const under = cardsUnder(turn);
  if (!by || under.includes(by.cards[0])) return null;
  const uses = usesOf(turn, turns).filter((use) => turns.indexOf(use.by) > turns.indexOf(by));
  if (uses[0]?.by !== usesOf(turn, turns)[0]?.by) return null;
  const find = (code: Point['code']): Point | undefined =>
    uses.find(({ point }) => point.code === code)?.point;
  const wanted = find('frees') ?? find('opens');
  if (!wanted) return null;
  const point = { code: 'first', guest: by.cards[0], card: cardsOfPoint(wanted)[0] } as const;
  // That a card goes home needs no telling, but that it is wanted as a host does.
  return { by, point, then: wanted.code === 'opens' ? wanted : undefined };
}

/**
 * The moves up to the one that makes the points come true. If those are too many to draw, only the
 * first, the last, and those of the cards that the points name.
 */
export function insightOf(turns: readonly Turn[], { point, then, by }: Use): Insight {
  const points = then ? [point, then] : [point];
  const named = points.flatMap(cardsOfPoint);
  const made = turns.filter((turn, at) => at === 0 || !turn.isAutomatic);
  const count = by === turns[0] ? LEAST_DRAWN : made.filter(({ hint }) => hint <= by.hint).length;
  const moves = made
    .slice(0, Math.max(2, count))
    .map(({ before, cards, from, to }, at) => ({ before, cards, from, to, number: at + 1 }));
  if (moves.length <= MOST_DRAWN) return { points, moves };
  const between = moves.slice(1, -1).filter(({ cards }) => named.includes(cards[0]));
  return { points, moves: [moves[0], ...between.slice(0, MOST_DRAWN - 2), ...moves.slice(-1)] };
}

/**
 * What can be said of the first turn, the most telling first. Given a `worse` move, it starts with
 * the use that the turns have for the place which that move took.
 */
export function insightsOf(
  variant: Variant,
  turns: readonly Turn[],
  plan: Plan,
  worse?: Action,
): Insight[] {
  const [turn] = turns;
  const { before, cards, to } = turn;
  // With this much room, nearly any move will do.
  if (!worse && emptyPiles(before).length > 2) return [];
  // Nobody would build on a card that is being dug away.
  const isDug = isDirect(turn, plan.goal) && !('card' in plan.goal && plan.goal.card === cards[0]);
  const standIn = isDug ? null : standInOf(variant, turns);
  const withheld = withheldOf(turns);
  if (withheld && !worse) return [insightOf(turns, withheld)];
  const last = standIn ? [insightOf(turns, standIn)] : [];
  if (isSafe(variant, turn)) return last;
  const isElsewhere = worse && destinationOf(before, worse.to) !== destinationOf(before, to);
  const spoiled = isElsewhere && worse.to !== HOME && claimOn(worse.to, worse.cards[0], turns);
  // A worse move of the same card uncovers the same cards, so that does not tell the two apart.
  const isSameCard = worse?.from === turn.from;
  const findings: (Use | null | false | undefined)[] = [
    spoiled,
    !isSameCard && purposeOf(variant, turns, plan),
    choiceOf(variant, turns),
    exitOf(turns),
  ];
  const near = findings.flatMap((finding) =>
    finding && isSoon(turns, finding) ? insightOf(turns, finding) : [],
  );
  return [...near, ...last];
}
