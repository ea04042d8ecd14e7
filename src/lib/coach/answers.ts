/** The questions that a player can ask of a game, and what is proved in answer. */

import type { Action } from '../engine/action';
import type { Autoplay } from '../engine/autoplay';
import type { Card } from '../engine/cards';
import { destinations } from '../engine/destinations';
import { positionOf, type Game } from '../engine/game';
import type { Variant } from '../engine/games';
import { HOME, isCell, type Target } from '../engine/places';
import { applyMoves, sourcesOf, type Position } from '../engine/position';
import { planMove, runLength, type Hand } from '../engine/runs';
import type { Solution, Verdict } from '../solver/types';
import type { PlannedHint } from './plan';
import { applyAction, guestsOf } from './plans/actions';
import { playedAt, type Losing, type Reason } from './report';
import { explainLoss, findReason } from './review/reason';
import { findBounds, isSettled } from './turning-point';
import type { Prover } from './prover';

export type Question = 'hint' | 'verdict' | 'way-back';

export interface Answer {
  readonly kind: 'hint' | 'winnable' | 'lost' | 'lost-from-start' | 'way-back' | 'undecided';
  /** What is proved of the position that the player will then see. */
  readonly verdict?: Verdict;
  readonly hint?: PlannedHint;
  /** For a hint in a lost position: the move that lost, as a review reports it. */
  readonly loss?: Losing;
  /** That move's reason, or if it has none, the reason of the position on the board. */
  readonly reason?: Reason;
  /** Where the way back leads: to just before the losing step. */
  readonly cursor?: number;
  /** What kept the solver from deciding. */
  readonly limit?: Solution['limit'];
}

function plainAnswer({ cache }: Prover, game: Game, verdict: Verdict): Answer {
  if (verdict === 'unknown') return { kind: 'undecided', verdict, limit: cache.limit };
  if (verdict === 'winnable') return { kind: 'winnable', verdict };
  return { kind: game.cursor === 0 ? 'lost-from-start' : 'lost', verdict };
}

async function explainLost(prover: Prover, game: Game): Promise<Answer> {
  const bounds = await findBounds(prover, game, game.cursor);
  const { lastWinnable, firstLost } = bounds;
  const isFound = isSettled(bounds) && lastWinnable >= 0;
  const loss = isFound ? await explainLoss(prover, playedAt(game, game, lastWinnable)) : undefined;
  const reason = loss?.reason ?? (await findReason(prover, positionOf(game)));
  const kind = firstLost === 0 ? 'lost-from-start' : 'lost';
  return { kind, verdict: 'unwinnable', loss, reason: reason ?? undefined };
}

async function findWayBack(prover: Prover, game: Game): Promise<Answer> {
  const bounds = await findBounds(prover, game, game.cursor);
  if (bounds.firstLost > game.cursor) {
    return plainAnswer(prover, game, isSettled(bounds) ? 'winnable' : 'unknown');
  }
  if (!isSettled(bounds))
    return { kind: 'undecided', verdict: 'unwinnable', limit: prover.cache.limit };
  if (bounds.firstLost === 0) return { kind: 'lost-from-start', verdict: 'unwinnable' };
  return { kind: 'way-back', verdict: 'winnable', cursor: bounds.lastWinnable };
}

export async function answer(
  prover: Prover,
  question: Question,
  game: Game,
  autoplay: Autoplay,
): Promise<Answer> {
  if (question === 'way-back') return findWayBack(prover, game);
  const position = positionOf(game);
  if (question === 'verdict') return plainAnswer(prover, game, await prover.verdict(position));
  const hint = await prover.hint(position, autoplay);
  if (hint === 'unwinnable') return explainLost(prover, game);
  return typeof hint === 'string' ? plainAnswer(prover, game, hint) : { kind: 'hint', hint };
}

/** A move that looks natural, and is proved to lose. */
export interface Trap {
  readonly action: Action;
  /**
   * - `missed`: it goes home, and every win needs it as a host for one of `cards`.
   * - `stuck`: it takes the last cell, and no cell ever comes free again.
   * - `buried`: `cards`, which their foundations need, can then never be uncovered.
   */
  readonly cost: {
    readonly code: 'missed' | 'stuck' | 'buried';
    readonly cards: readonly Card[];
  } | null;
}

/** The first of a hint's rivals that loses. */
export async function findTrap(
  prover: Prover,
  position: Position,
  rivals: readonly Action[],
): Promise<Trap | null> {
  const { variant } = prover;
  for (const action of rivals) {
    const after = applyAction(variant, position, action);
    if ((await prover.verdict(after)) !== 'unwinnable') continue;
    if (action.to === HOME) {
      const cards = guestsOf(variant, position, action.cards[0]);
      return { action, cost: { code: 'missed', cards } };
    }
    const reach = await prover.reach(after);
    if (reach && !reach.freesCell && isCell(action.to))
      return { action, cost: { code: 'stuck', cards: [] } };
    const cards = reach?.buried.slice(0, 1) ?? [];
    return { action, cost: cards.length > 0 ? { code: 'buried', cards } : null };
  }
  return null;
}

/** Every card or run that can be picked up, single cards first. */
function handsIn(variant: Variant, position: Position): Hand[] {
  const hands: Hand[] = [];
  for (const from of sourcesOf(position)) {
    const longest = runLength(variant, position, from);
    for (let count = 1; count <= longest; count++) hands.push({ from, count });
  }
  return hands.sort((a, b) => a.count - b.count);
}

/** The verdict after a hand goes to each place that would take it. */
export type ByTarget = Partial<Record<Target, Verdict>>;

export async function* judgeHands(
  prover: Prover,
  position: Position,
): AsyncGenerator<[Hand, ByTarget]> {
  const { variant } = prover;
  // The outlook is fetched once here, because the cache does not keep one that is partly unknown.
  const outlook = await prover.outlook(position);
  for (const hand of handsIn(variant, position)) {
    const byTarget: ByTarget = {};
    for (const to of destinations(variant, position, hand)) {
      const plan = planMove(variant, position, hand, to);
      if (!plan.ok) continue;
      const moves = plan.value;
      byTarget[to] =
        moves.length === 1 ? outlook[moves[0]] : await prover.verdict(applyMoves(position, moves));
    }
    yield [hand, byTarget];
  }
}
