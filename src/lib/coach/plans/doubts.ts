/** Answers to a player's doubts about a move: why there, how it gets out, and who will miss the place. */

import { isSafeToBank } from '../../engine/autoplay';
import { ACE, rankOf, type Card } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { fits } from '../../engine/moves';
import { HOME, PILES, isCell, type Pile } from '../../engine/places';
import { cardsAt, emptyPiles, freeCells, isNeeded, type Position } from '../../engine/position';
import { guestsOf, isSafe } from './actions';
import type { Turn } from './schedule';
import { cardsUnder, claimOn, hostOf, type Use } from './uses';

/** A point must come true within this many hints, unless it names a later goal. */
export const SOON = 8;

/** No more arrows than this can be told apart on a phone. */
export const MOST_DRAWN = 4;

/** How many of a pile's top cards are in reach. */
const REACH = 3;

/** The other piles whose top card could take this one. */
export function openPiles(variant: Variant, position: Position, card: Card): Pile[] {
  return PILES.filter((pile) => {
    const cards = cardsAt(position, pile);
    return cards.length > 0 && !cards.includes(card) && fits(variant, card, cards.at(-1) as Card);
  });
}

/** The turns until the card moves on from where `arrival` puts it. */
export function duringStay(turns: readonly Turn[], arrival: Turn): readonly Turn[] {
  const arrived = turns.indexOf(arrival);
  const left = turns.findIndex(({ cards }, at) => at > arrived && cards.includes(arrival.cards[0]));
  return left < 0 ? turns : turns.slice(0, left);
}

/** Why a card passes over the other hosts that it has, or takes one kind of room and not the other. */
export function choiceOf(variant: Variant, turns: readonly Turn[]): Use | null {
  const [turn] = turns;
  const { before, cards, to } = turn;
  if (to === HOME) return null;
  const others = openPiles(variant, before, cards[0]).filter((pile) => pile !== to);
  const stay = duringStay(turns, turn);
  if (others.length === 1 || others.length === 2) {
    const [one, other] = others.map((pile) => claimOn(pile, cards[0], stay));
    // That one host is kept for a twin, which the other would take too, explains nothing.
    const isSwap = hostOf(turn) !== null && one?.point.code === 'kept';
    return one && other !== null && !isSwap ? { ...one, then: other?.point } : null;
  }
  const otherRoom = (isCell(to) ? emptyPiles : freeCells)(before);
  const spendsRoom = others.length === 0 && hostOf(turn) === null && cards.length === 1;
  return spendsRoom && otherRoom.length === 1 ? claimOn(otherRoom[0], cards[0], stay) : null;
}

/** Where a card goes next that takes the last free cell or the only empty pile. */
export function exitOf([turn, ...later]: readonly Turn[]): Use | null {
  const { before, cards, to } = turn;
  if (to === HOME || hostOf(turn) !== null) return null;
  if ((isCell(to) ? freeCells : emptyPiles)(before).length > 1) return null;
  const by = later.find((next) => next.cards.includes(cards[0]));
  const count = (by ?? later.at(-1) ?? turn).hint - turn.hint - 1;
  const next = later.find(({ isAutomatic }) => !isAutomatic);
  const isOnlyRoom = before.cells.length === 1 && next && emptyPiles(next.before).length === 0;
  if (isCell(to) && isOnlyRoom && count >= SOON)
    return { by: turn, point: { code: 'waits', count } };
  if (by?.to === HOME) return { by, point: { code: 'brief' } };
  const host = by && hostOf(by);
  if (!by || typeof host !== 'number') return null;
  if (host === cardsUnder(turn).at(-1)) return { by, point: { code: 'returns', host } };
  return isCell(to) || by.hint < turn.hint + MOST_DRAWN
    ? { by, point: { code: 'exit', host } }
    : null;
}

/** The card for which one that could go home stays out. */
export function withheldOf([{ before, cards, to }, ...later]: readonly Turn[]): Use | null {
  if (to === HOME || cards.length > 1 || !isNeeded(before, cards[0])) return null;
  const by = later.find((next) => hostOf(next) === cards[0]);
  return by ? { by, point: { code: 'withheld', guest: by.cards[0] } } : null;
}

/** Whether so few cards lie on this one that a player would think of moving it. */
function isInReach({ piles }: Position, card: Card): boolean {
  return piles.every((pile) => !pile.slice(0, -REACH).includes(card));
}

/** What becomes of a card in reach that could still have lain on one that goes home. */
export function standInOf(variant: Variant, [turn, ...later]: readonly Turn[]): Use | null {
  // Nothing can lie on a card in a cell.
  if (turn.to !== HOME || isCell(turn.from)) return null;
  const guests = guestsOf(variant, turn.before, turn.cards[0]);
  const near = guests.filter((guest) => isInReach(turn.before, guest));
  const by = later.find((next) => near.includes(next.cards[0]) && hostOf(next) !== null);
  if (by) return { by, point: { code: 'instead', guest: by.cards[0], host: hostOf(by) as Card } };
  // A guest that goes home with the safe cards which follow, or an Ace, plainly needs no place.
  const next = later.find((each) => !isSafe(variant, each));
  const left = next && guests.length > 0 ? guestsOf(variant, next.before, turn.cards[0]) : [];
  const goesStraightHome = (guest: Card): boolean =>
    isSafeToBank(variant, turn.before, guest) ||
    later.find(({ cards }) => cards.includes(guest))?.to === HOME;
  const seen = left.filter((card) => near.includes(card));
  const guest = seen.find((card) => !isNeeded(turn.before, card)) ?? seen.at(0);
  return guest !== undefined && rankOf(guest) > ACE && left.every(goesStraightHome)
    ? { by: turn, point: { code: 'spared', guest } }
    : null;
}
