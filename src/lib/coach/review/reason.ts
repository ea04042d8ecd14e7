/** Why a position is lost, why a move wins, and so what to say of the step that lost a game. */

import type { Action } from '../../engine/action';
import { safeMoves } from '../../engine/autoplay';
import { rankOf } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { fits, legalMoves } from '../../engine/moves';
import { HOME, isCell, isPile, moveOf, targetOf } from '../../engine/places';
import { applyMoves, cardsAt, type Position } from '../../engine/position';
import type { Analysis } from '../../solver/types';
import type { Insight } from '../plan';
import { applyAction, cardsKey, choicesIn, destinationOf, guestsOf } from '../plans/actions';
import { insightsOf, lookAhead } from '../plans/insight';
import { scheduleOf } from '../plans/schedule';
import type { Losing, Played, Reason } from '../report';
import type { Prover } from '../prover';

/** Why a lost position is lost: the plainest of the statements that its listing proves. */
export async function findReason(prover: Prover, position: Position): Promise<Reason | null> {
  const { variant } = prover;
  const reach = await prover.reach(position);
  if (!reach) return null;
  const { freesCell, emptiesPile, blocked, buried, best } = reach;
  const moreHome = best.flat().filter((move) => targetOf(move) === HOME).length;
  const facts = { hosts: [], neverEmpty: !emptiesPile, moreHome, best };
  const parked = position.cells.filter((card) => card !== null);

  // A move has the same reason whether or not autoplay has followed it.
  if (legalMoves(variant, applyMoves(position, safeMoves(variant, position))).length === 0)
    return { ...facts, code: 'no-moves', cards: parked };
  if (parked.length > 0 && !freesCell) {
    const hosts = position.piles
      .flat()
      .filter((host) => parked.some((card) => fits(variant, card, host)));
    return { ...facts, code: 'cell', cards: parked, hosts: hosts.sort((a, b) => a - b) };
  }
  if (buried.length > 0) return { ...facts, code: 'buried', cards: buried };
  return { ...facts, code: 'few-home', cards: blocked };
}

/** A review's move has no goal short of the win. */
export const TO_WIN = { goal: { code: 'win' }, end: Infinity } as const;

/**
 * What a player may not have seen in a winning move, read as for a hint from a win that follows it.
 * Given a `worse` move, it looks first for what sets the two apart.
 */
export async function findWhy(
  prover: Prover,
  before: Position,
  action: Action,
  worse?: Action,
): Promise<Insight | null> {
  const { variant } = prover;
  const after = applyAction(variant, before, action);
  const line = await prover.line(after);
  if (typeof line === 'string') return null;
  const first = { ...action, before, goal: TO_WIN.goal, hint: 0, isAutomatic: false };
  const turns = [first, ...lookAhead(scheduleOf(variant, after, line, 'safe'))];
  return insightsOf(variant, turns, TO_WIN, worse).at(0) ?? null;
}

/** At most so many similar winning moves are listed. With more, the hint's move is shown. */
const MOST_LISTED = 3;

/** The winning moves that change something and lead to a new position, those from a cell first. */
function onwardMoves(
  variant: Variant,
  { line, cursor }: Played,
  outlook: Analysis['outlook'],
): Action[] {
  const position = line.positions[cursor];
  const earlier = new Set(line.positions.slice(0, cursor).map(cardsKey));
  const changesNothing = ({ from, to }: Action): boolean =>
    destinationOf(position, to) === 'empty' && isPile(from) && cardsAt(position, from).length === 1;
  return choicesIn(variant, position)
    .filter((action) => outlook[moveOf(action.from, action.to)] === 'winnable')
    .filter((action) => !changesNothing(action))
    .filter((action) => !earlier.has(cardsKey(applyAction(variant, position, action))))
    .sort((a, b) => Number(isCell(b.from)) - Number(isCell(a.from)));
}

/** Cards of its rank to the same place, or else its own card elsewhere, or else any card there. */
function nearestOf(position: Position, played: Action, winning: readonly Action[]): Action[] {
  const isSamePlace = ({ to }: Action): boolean =>
    destinationOf(position, to) === destinationOf(position, played.to);
  const isSameRank = ({ cards }: Action): boolean => rankOf(cards[0]) === rankOf(played.cards[0]);
  const choices = [
    winning.filter((one) => isSamePlace(one) && isSameRank(one)),
    winning.filter(({ cards }) => cards[0] === played.cards[0]),
    winning.filter(isSamePlace),
  ];
  return choices.find(({ length }) => length > 0 && length <= MOST_LISTED) ?? [];
}

/** Explains a step, which must be proved to lead from a winnable position to a lost one. */
export async function explainLoss(prover: Prover, played: Played): Promise<Losing> {
  const { variant } = prover;
  const [before, after] = played.line.positions.slice(played.cursor, played.cursor + 2);
  const outlook = await prover.outlook(before);
  const better = nearestOf(before, played.action, onwardMoves(variant, played, outlook));
  const line = better.length === 0 && (await prover.line(before));
  if (typeof line === 'object') {
    const [{ cards, from, to }] = scheduleOf(variant, before, line, 'safe');
    better.push({ cards, from, to });
  }
  const why = better.length > 0 ? await findWhy(prover, before, better[0], played.action) : null;
  const { cards, to } = played.action;
  // Every win needed the card as a host, because a win that did not would survive its going home.
  const missed = to === HOME ? guestsOf(variant, before, cards[0]) : [];
  const reason = await findReason(prover, after);
  return { ...played, kind: 'losing', better, why, missed, reason };
}
