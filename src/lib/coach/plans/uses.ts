/** How later turns use what a turn has done, and the uses that it would spoil by going elsewhere. */

import { cardOf, rankOf, suitOf, type Card } from '../../engine/cards';
import { HOME, isCell, isPile, type Source } from '../../engine/places';
import { cardsAt, emptyPiles, freeCells, topCard } from '../../engine/position';
import type { Goal, Point } from '../plan';
import type { Made } from './actions';
import type { Turn } from './schedule';

export interface Plan {
  readonly goal: Goal;
  /** The number of the hint that reaches the goal. */
  readonly end: number;
}

/** A point, and the turn that makes it come true. */
export interface Use {
  readonly point: Point;
  readonly by: Turn;
  /** A second point, which follows from the first. */
  readonly then?: Point;
}

/** A host is "about to move" within this many hints. */
const AT_ONCE = 3;

export function cardsUnder({ before, from, cards }: Made): readonly Card[] {
  return cardsAt(before, from).slice(0, -cards.length);
}

/** The card that a move builds on, if any. */
export function hostOf({ before, to }: Made): Card | null {
  return to === HOME ? null : topCard(before, to);
}

/** Whether a move is the goal's own, or takes a card out of the goal's way. */
export function isDirect(move: Made, goal: Goal): boolean {
  if (goal.code === 'home') return cardsAt(move.before, move.from).includes(goal.card);
  return goal.code === 'empty'
    ? move.from === goal.pile
    : goal.code === 'cell' && isCell(move.from);
}

function takesLastCell({ before, from, to }: Turn): boolean {
  return isCell(to) && !isCell(from) && freeCells(before).length === 1;
}

/** Each use that the later turns make of this one, in their order. */
export function usesOf(turn: Turn, turns: readonly Turn[]): Use[] {
  const later = turns.slice(turns.indexOf(turn) + 1);
  const under = cardsUnder(turn);
  const [moved] = turn.cards;
  const follower = turn.to === HOME ? cardOf(rankOf(moved) + 1, suitOf(moved)) : null;
  const uses: Use[] = [];
  const note = (by: Turn | undefined, pointOf: (card: Card) => Point): void =>
    void (by && uses.push({ by, point: pointOf(by.cards[0]) }));

  for (const card of under) {
    const guest = later.find((next) => hostOf(next) === card);
    // A card that only goes back on the host that it left has gained no place.
    const wasThere = guest && cardsAt(turn.before, turn.from).includes(guest.cards[0]);
    if (!wasThere) note(guest, (guest) => ({ code: 'opens', host: card, guest }));
    const home = later.find((next) => next.to === HOME && next.cards[0] === card);
    if (card !== follower) note(home, () => ({ code: 'frees', card }));
  }
  const filler = later.find((next) =>
    isCell(turn.from) ? takesLastCell(next) : next.to === turn.from && hostOf(next) === null,
  );
  note(filler, (guest) => ({ code: 'room', place: turn.from, guest }));
  // A card on top of a pile is a host already, except for the cards that lie under it.
  const builder = builderOn(turn, later);
  if (builder && (isCell(turn.from) || under.includes(builder.cards[0])))
    note(builder, (guest) => ({ code: 'hosts', guest }));
  const following = later.find((next) => next.to === HOME && next.cards[0] === follower);
  note(following, (card) => ({ code: 'leads', card }));
  return uses.sort((a, b) => later.indexOf(a.by) - later.indexOf(b.by));
}

/** The first of the turns that takes a card from the place, or puts one there. */
function nextAt(place: Source, turns: readonly Turn[]): Turn | undefined {
  return turns.find(({ from, to }) => from === place || to === place);
}

/** The later turn that builds on this one's card before it moves again. */
export function builderOn({ to }: Turn, later: readonly Turn[]): Turn | undefined {
  const next = isPile(to) ? nextAt(to, later) : undefined;
  return next?.to === to ? next : undefined;
}

/**
 * For each turn of the plan whose uses lead to the goal, the direct turn that they lead to. The
 * plan's other turns are there for a later goal, and come now because they could not afterwards.
 */
export function servedBy(turns: readonly Turn[], { goal, end }: Plan): Map<Turn, Turn> {
  const served = new Map<Turn, Turn>();
  const planned = turns.filter(({ hint }) => hint <= end);
  for (const turn of [...planned].reverse()) {
    const direct = isDirect(turn, goal)
      ? turn
      : usesOf(turn, planned)
          .map(({ by }) => served.get(by))
          .find(Boolean);
    if (direct) served.set(turn, direct);
  }
  return served;
}

/** The first use that the turns make of a place, which the guest would spoil by going there now. */
export function claimOn(place: Source, guest: Card, turns: readonly Turn[]): Use | null {
  const host = topCard(turns[0].before, place);
  if (host === null) {
    const code = isCell(place) ? 'cell' : 'space';
    const by = turns.find((turn) =>
      isCell(place) ? takesLastCell(turn) : `${emptyPiles(turn.before)}` === turn.to,
    );
    return by && by.cards[0] !== guest ? { by, point: { code, guest: by.cards[0] } } : null;
  }
  const by = nextAt(place, turns);
  if (!by || by.cards[0] === guest) return null;
  if (by.to === place) return { by, point: { code: 'kept', host, guest: by.cards[0] } };
  const covering = turns.findIndex(({ to }) => to === place);
  const digging = covering < 0 ? turns : turns.slice(0, covering);
  const buried = cardsAt(turns[0].before, place);
  const [home] = digging
    .filter(({ to, cards }) => to === HOME && buried.includes(cards[0]))
    .sort((a, b) => rankOf(a.cards[0]) - rankOf(b.cards[0]));
  if (home && home.cards[0] !== host)
    return { by: home, point: { code: 'buries', host, guest, card: home.cards[0] } };
  return by.hint <= turns[0].hint + AT_ONCE ? { by, point: { code: 'moves', host } } : null;
}
