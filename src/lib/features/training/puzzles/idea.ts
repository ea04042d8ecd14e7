/** What a way through a puzzle does where the trap goes wrong. */

import type { Prover } from '$lib/coach/prover';
import { applyAction } from '$lib/coach/plans/actions';
import { findReason } from '$lib/coach/review/reason';
import { rankOf, type Card } from '$lib/engine/cards';
import { fits } from '$lib/engine/moves';
import { HOME, isCell, sourceOf, targetOf, type Move, type Target } from '$lib/engine/places';
import { applyMove, applyMoves, cardsAt, topCard, type Position } from '$lib/engine/position';
import { progressOf } from './steps';
import type { Idea, Key, Place, Puzzle } from './puzzle';

/** A card's move out of an empty pile is named only if it comes within this many moves. */
const SOON = 12;

interface Play {
  readonly card: Card;
  readonly uncovers: Card | null;
  readonly to: Place;
  /** Whether the move cannot be taken back. */
  readonly lasts: boolean;
}

function placeOf(position: Position, to: Target): Place {
  if (to === HOME) return { code: 'home' };
  const card = topCard(position, to);
  return card === null ? { code: isCell(to) ? 'cell' : 'empty-pile' } : { code: 'onto', card };
}

type Trapped = Pick<Puzzle, 'variant' | 'start' | 'trap'>;

function playsOf({ variant, start }: Trapped, line: readonly Move[]): Play[] {
  let position = start;
  return line.map((move) => {
    const before = position;
    position = applyMove(before, move);
    const [card, uncovers = null] = cardsAt(before, sourceOf(move)).slice(-2).reverse();
    const lasts = progressOf(variant, position) > progressOf(variant, before);
    return { card, uncovers, to: placeOf(before, targetOf(move)), lasts };
  });
}

function hostOf(place: Place): Card | null {
  return place.code === 'onto' ? place.card : null;
}

/**
 * Reads the key from a line that keeps the win, of which the first `made` moves solved the puzzle.
 * The key is one of those moves. The rest of the line only shows where its card can go next.
 */
export function keyOf(puzzle: Trapped, line: readonly Move[], made: number = line.length): Key {
  const { variant, start, trap } = puzzle;
  const plays = playsOf(puzzle, line);
  const own = plays.slice(0, made);
  const [trapCard] = trap.cards;
  const place = placeOf(start, trap.to);

  for (const [index, { card, uncovers, to, lasts }] of own.entries()) {
    const host = hostOf(to);
    if (place.code === 'home' && host === trapCard) return { code: 'hold', card, uncovers, host };
    if (to.code !== place.code || to.code === 'home') continue;
    // The line makes the trap's move later, so its key is the first lasting move.
    if (card === trapCard) break;
    if (host === null) {
      const next = plays.findIndex((play, at) => at > index && play.card === card);
      const stay = plays.slice(index, next < 0 ? made : Math.min(next, made));
      // A card that steps aside, and moves on before anything is gained, was only shuffled.
      if (!stay.some((play) => play.lasts)) continue;
      const code = to.code === 'cell' ? 'park' : 'fill';
      const leaves = next >= 0 && (code === 'park' || next - index <= SOON);
      return { code, card, uncovers, exit: leaves ? plays[next].to : null };
    }
    if (lasts && hostOf(place) === host && rankOf(card) === rankOf(trapCard))
      return { code: 'twin', card, uncovers, host };
  }
  const digs = ({ card, uncovers }: Play): boolean =>
    uncovers !== null && !fits(variant, card, uncovers);
  const { card, uncovers } = own.find(digs) ?? own[0];
  return { code: 'first', card, uncovers };
}

/** The idea of the moves that solved the puzzle: the player's own, or those that were shown. */
export async function findIdea(
  prover: Prover,
  puzzle: Puzzle,
  moves: readonly Move[],
): Promise<Idea> {
  const { variant, start, trap } = puzzle;
  const rest = await prover.line(applyMoves(start, moves));
  const key = keyOf(puzzle, moves.concat(typeof rest === 'string' ? [] : rest), moves.length);
  const cost = await findReason(prover, applyAction(variant, start, trap));
  const place = placeOf(start, trap.to);
  const playsTrap = playsOf(puzzle, moves).some(
    ({ card, to }) =>
      card === trap.cards[0] && to.code === place.code && hostOf(to) === hostOf(place),
  );
  return { key, playsTrap, cost };
}
