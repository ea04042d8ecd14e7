/** A player who follows every hint, and checks on the board that all it was told comes true. */

import { formatGoal, type PlannedHint, type Point } from '../../lib/coach/plan';
import { SOON } from '../../lib/coach/plans/doubts';
import { HORIZON } from '../../lib/coach/plans/insight';
import type { Prover } from '../../lib/coach/prover';
import { automaticMoves, isSafeToBank, type Autoplay } from '../../lib/engine/autoplay';
import { rankOf, suitOf, type Card } from '../../lib/engine/cards';
import type { Variant } from '../../lib/engine/games';
import { fits } from '../../lib/engine/moves';
import { HOME, PILES, isCell, isPile, type Pile, type Target } from '../../lib/engine/places';
import {
  applyMoves,
  cardsAt,
  emptyPiles,
  freeCells,
  isNeeded,
  isWon,
  topCard,
  type Position,
} from '../../lib/engine/position';
import { planMove } from '../../lib/engine/runs';

export interface Followed {
  readonly before: Position;
  readonly hint: PlannedHint;
  readonly after: Position;
}

const MOST_HINTS = 400;

/** Stops at the win, or at once in a position that cannot be won. */
export async function followHints(
  prover: Prover,
  start: Position,
  autoplay: Autoplay,
): Promise<Followed[]> {
  const { variant } = prover;
  const followed: Followed[] = [];
  for (let before = start; !isWon(before) && followed.length < MOST_HINTS;) {
    const hint = await prover.hint(before, autoplay);
    if (typeof hint === 'string') break;
    const plan = planMove(variant, before, { from: hint.from, count: hint.cards.length }, hint.to);
    if (!plan.ok) break;
    const moved = applyMoves(before, plan.value);
    const after = applyMoves(moved, automaticMoves(variant, moved, autoplay));
    followed.push({ before, hint, after });
    before = after;
  }
  return followed;
}

function isHome({ foundations }: Position, card: Card): boolean {
  return foundations[suitOf(card)] >= rankOf(card);
}

function goalComesTrue(game: readonly Followed[]): boolean {
  const { goal, steps } = game[0].hint;
  const holds = (position: Position): boolean => {
    if (goal.code === 'home') return isHome(position, goal.card);
    if (goal.code === 'empty') return topCard(position, goal.pile) === null;
    return goal.code === 'cell' ? position.cells.includes(null) : isWon(position);
  };
  const next = game[1]?.hint;
  const goesOn =
    steps === 1 || (next?.steps === steps - 1 && formatGoal(next.goal) === formatGoal(goal));
  return (
    goesOn && !holds(game[0].before) && game.findIndex(({ after }) => holds(after)) === steps - 1
  );
}

/** Whether a point's card goes home within this many hints. */
function goesHome(game: readonly Followed[], card: Card, within: number): boolean {
  return !isHome(game[0].before, card) && isHome((game[within] ?? game.at(-1)).after, card);
}

function liesOver({ piles }: Position, upper: Card, lower: Card): boolean {
  return piles.some(
    (pile) => pile.includes(upper) && pile.slice(0, pile.indexOf(upper)).includes(lower),
  );
}

function hostOf({ before, hint }: Followed): Card | null {
  return isPile(hint.to) ? topCard(before, hint.to) : null;
}

function pileUnder(position: Position, host: Card): Pile | undefined {
  return PILES.find((pile) => topCard(position, pile) === host);
}

function pointComesTrue(variant: Variant, game: readonly Followed[], point: Point): boolean {
  const [{ before, hint, after }, ...later] = game;
  const { cards, from, to, goal, steps } = hint;
  const [moved, top] = [cards[0], cards[cards.length - 1]];
  const movesOf = (card: Card): Followed[] =>
    later.filter((move) => move.hint.cards.includes(card));
  const lands = (guest: Card, host: Card): boolean =>
    movesOf(guest).some((move) => hostOf(move) === host);
  const staysUntilHome = (card: Card): boolean =>
    movesOf(card).every((move) => move.hint.to === HOME);
  const takesRoom = (guest: Card, isThere: (place: Target) => boolean): boolean =>
    movesOf(guest).some(
      (move) => isThere(move.hint.to) && move.hint.to !== HOME && hostOf(move) === null,
    );
  /** The next move that changes the top of the host's pile. */
  const nextOn = (host: Card): Followed | undefined => {
    const pile = pileUnder(before, host);
    return pile && game.find((move) => topCard(move.after, pile) !== host || hostOf(move) === host);
  };
  const isInTheWay = (position: Position, card: Card): boolean => {
    if (goal.code === 'home') return liesOver(position, card, goal.card);
    return goal.code === 'empty'
      ? cardsAt(position, goal.pile).includes(card)
      : position.cells.includes(card);
  };
  const isCleared = (card: Card): boolean =>
    isInTheWay(before, card) && game.slice(0, steps).some((move) => !isInTheWay(move.after, card));

  switch (point.code) {
    case 'opens':
      return liesOver(before, moved, point.host) && lands(point.guest, point.host);
    case 'uncovers':
      return pileUnder(before, point.host) === undefined && lands(point.guest, point.host);
    case 'hosts':
      return lands(point.guest, top);
    case 'withheld':
      return to !== HOME && isNeeded(before, moved) && lands(point.guest, moved);
    case 'first':
      return liesOver(before, moved, point.card) && lands(point.guest, top);
    case 'room':
      return takesRoom(point.guest, (place) =>
        isCell(point.place) ? isCell(place) : place === point.place,
      );
    case 'cell':
      return freeCells(after).length > 0 && takesRoom(point.guest, isCell);
    case 'space':
      return emptyPiles(after).length > 0 && takesRoom(point.guest, isPile);
    case 'frees':
      return liesOver(before, moved, point.card) && goesHome(game, point.card, SOON);
    case 'leads':
      return (
        to === HOME && suitOf(point.card) === suitOf(moved) && goesHome(game, point.card, SOON)
      );
    case 'buries': {
      const isOpen = pileUnder(before, point.host) && fits(variant, point.guest, point.host);
      return (
        Boolean(isOpen) &&
        liesOver(before, point.host, point.card) &&
        goesHome(game, point.card, HORIZON)
      );
    }
    case 'kept': {
      const next = nextOn(point.host);
      return next?.hint.cards[0] === point.guest && hostOf(next) === point.host;
    }
    case 'moves': {
      const next = nextOn(point.host);
      return next !== undefined && hostOf(next) !== point.host && game.indexOf(next) <= SOON;
    }
    case 'returns':
    case 'exit': {
      const [next] = movesOf(moved);
      const isBack = cardsAt(before, from).at(-1 - cards.length) === point.host;
      return next && hostOf(next) === point.host && isBack === (point.code === 'returns');
    }
    case 'brief':
      return to !== HOME && staysUntilHome(moved) && goesHome(game, moved, SOON);
    case 'spared':
      return (
        to === HOME &&
        isPile(from) &&
        !isHome(before, point.guest) &&
        fits(variant, point.guest, moved) &&
        staysUntilHome(point.guest)
      );
    case 'waits': {
      const meanwhile = later.slice(0, point.count);
      return (
        meanwhile.length === point.count &&
        meanwhile.every((move) => `${move.after.cells}` === `${moved}`)
      );
    }
    case 'instead':
      return (
        to === HOME &&
        isPile(from) &&
        fits(variant, point.guest, moved) &&
        lands(point.guest, point.host)
      );
    case 'off':
      return (
        liesOver(before, point.guest, point.card) &&
        goesHome(game, point.card, Math.max(steps, HORIZON))
      );
    case 'out':
      return before.cells.includes(point.guest)
        ? later.slice(0, SOON).some((move) => !move.after.cells.includes(point.guest))
        : isCleared(point.guest);
    case 'later':
      return !goesHome(game, point.card, steps - 1) && goesHome(game, point.card, HORIZON);
    // Only a review makes these points.
    case 'stays':
    case 'straight':
      return false;
  }
}

/** No place is made for a card that has one, without a point that says why that one will not do. */
function guestNeedsIt(variant: Variant, { before, hint }: Followed): boolean {
  const [point, second] = hint.insight?.points ?? [];
  if (point?.code !== 'opens' && point?.code !== 'hosts' && point?.code !== 'room') return true;
  return PILES.every((pile) => {
    const host = topCard(before, pile);
    if (host === null || cardsAt(before, pile).includes(point.guest)) return true;
    return (
      !fits(variant, point.guest, host) || (second && 'host' in second && second.host === host)
    );
  });
}

/** Each numbered arrow is the hint of that number, from the position that the player then has. */
function arrowsComeTrue(game: readonly Followed[]): boolean {
  return (game[0].hint.insight?.moves ?? []).every(({ number, before, cards, from, to }) => {
    const { hint, before: reached } = game[number - 1] ?? game[0];
    return (
      `${[before.piles.join('/'), cards, from, to]}` ===
      `${[reached.piles.join('/'), hint.cards, hint.from, hint.to]}`
    );
  });
}

/** A safe card goes nowhere but home, and its only reason is that no card will miss it. */
function safeIsPlain(variant: Variant, { before, hint }: Followed): boolean {
  const isSafe = hint.cards.length === 1 && isSafeToBank(variant, before, hint.cards[0]);
  return (
    !isSafe ||
    (hint.to === HOME && (hint.insight?.points ?? []).every(({ code }) => code === 'spared'))
  );
}

/** What was said and did not come true, as `hint 12: goal`. */
export function brokenPromises(variant: Variant, game: readonly Followed[]): string[] {
  const broken = game.flatMap((followed, index) => {
    const rest = game.slice(index);
    const kept = {
      goal: goalComesTrue(rest),
      point: (followed.hint.insight?.points ?? []).every((point) =>
        pointComesTrue(variant, rest, point),
      ),
      need: guestNeedsIt(variant, followed),
      arrows: arrowsComeTrue(rest),
      safety: safeIsPlain(variant, followed),
    };
    return Object.entries(kept).flatMap(([what, isKept]) =>
      isKept ? [] : `hint ${index + 1}: ${what}`,
    );
  });
  const end = game.at(-1)?.after;
  return end && isWon(end) ? broken : [...broken, 'the hints do not win'];
}
