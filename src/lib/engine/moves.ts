import { ACE, KING, cardName, cardOf, isRed, rankOf, suitOf, type Card } from './cards';
import type { Variant } from './games';
import { HOME, cellIndex, isCell, isPile, moveOf, sourceOf, targetOf, type Move } from './places';
import { applyMove, isNeeded, sourcesOf, topCard, type Position } from './position';
import { fail, ok, type Result } from './result';

export type Refusal =
  | 'no-such-cell'
  | 'no-card'
  | 'same-place'
  | 'cell-to-cell'
  | 'cell-full'
  | 'not-next'
  | 'king'
  | 'rank'
  | 'colour';

function misfit(variant: Variant, card: Card, host: Card): Refusal | null {
  if (rankOf(card) === KING) return 'king';
  if (rankOf(host) !== rankOf(card) + 1) return 'rank';
  const sameColour = isRed(suitOf(card)) === isRed(suitOf(host));
  return variant.build === 'alternating-colours' && sameColour ? 'colour' : null;
}

/** Whether the card may lie on the host in a pile. */
export function fits(variant: Variant, card: Card, host: Card): boolean {
  return misfit(variant, card, host) === null;
}

/** Why the rules refuse the move, or null if it is legal. */
export function refusalOf(variant: Variant, position: Position, move: Move): Refusal | null {
  const from = sourceOf(move);
  const to = targetOf(move);
  if ([from, to].some((place) => isCell(place) && cellIndex(place) >= variant.cells)) {
    return 'no-such-cell';
  }
  const card = topCard(position, from);
  if (card === null) return 'no-card';
  if (from === to) return 'same-place';
  if (to === HOME) return isNeeded(position, card) ? null : 'not-next';

  const occupant = topCard(position, to);
  if (isPile(to)) return occupant === null ? null : misfit(variant, card, occupant);
  if (occupant !== null) return 'cell-full';
  return isCell(from) ? 'cell-to-cell' : null;
}

const REASONS: Record<Exclude<Refusal, 'not-next'>, string> = {
  'no-such-cell': 'This game has no such cell.',
  'no-card': 'There is no card there.',
  'same-place': 'The card is already there.',
  'cell-to-cell': 'A card in a cell goes to a pile or a foundation.',
  'cell-full': 'The cell is full. It holds one card.',
  king: 'A King goes only on an empty pile.',
  rank: 'A card goes on a card one rank higher.',
  colour: 'A card goes on the other colour.',
};

function explain(refusal: Refusal, position: Position, move: Move): string {
  if (refusal !== 'not-next') return REASONS[refusal];
  const suit = suitOf(topCard(position, sourceOf(move))!);
  const next = position.foundations[suit] + 1;
  const name = cardName(cardOf(next, suit));
  return next === ACE
    ? `The foundation starts with the ${name}.`
    : `The foundation needs the ${name} next.`;
}

export function checkMove(variant: Variant, position: Position, move: Move): Result<Move, Refusal> {
  const refusal = refusalOf(variant, position, move);
  return refusal ? fail(refusal, explain(refusal, position, move)) : ok(move);
}

export function legalMoves(variant: Variant, position: Position): Move[] {
  const sources = sourcesOf(position);
  const targets = [HOME, ...sources] as const;
  return sources
    .flatMap((from) => targets.map((to) => moveOf(from, to)))
    .filter((move) => refusalOf(variant, position, move) === null);
}

/** Makes unchecked moves, and gives the position after them only if every one is legal. */
export function replay(
  variant: Variant,
  start: Position,
  moves: readonly Move[],
): Result<Position, Refusal> {
  let position = start;
  for (const [index, move] of moves.entries()) {
    const checked = checkMove(variant, position, move);
    if (!checked.ok) {
      const { code, message } = checked.error;
      return fail(code, `Move ${index + 1} (${move}) is not legal. ${message}`);
    }
    position = applyMove(position, move);
  }
  return ok(position);
}
