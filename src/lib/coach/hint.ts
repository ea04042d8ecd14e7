import { readStep, type Action } from '../engine/action';
import type { Card } from '../engine/cards';
import type { Variant } from '../engine/games';
import { HOME, PILES, isCell, isPile, sourceOf, targetOf, type Move } from '../engine/places';
import { applyMove, applyMoves, cardsAt, topCard, type Position } from '../engine/position';
import { planMove, runLength } from '../engine/runs';
import type { Oracle } from './oracle';

export interface Purpose {
  readonly code: 'freesCell' | 'empties' | 'frees' | 'digs' | 'makesRoom' | 'startsToEmpty';
  readonly card?: Card;
}

export interface Hint extends Action {
  /** What the move is for, if the line shows that. */
  readonly purpose: Purpose | null;
}

/** How far along the line a move's purpose may lie. */
const HORIZON = 12;

/** The line's next move, or a whole run where moving that lands further along the line. */
function nextStep(
  oracle: Oracle,
  variant: Variant,
  position: Position,
  line: readonly Move[],
): Move[] {
  const from = sourceOf(line[0]);
  for (let count = runLength(variant, position, from); count > 1; count--) {
    for (const to of PILES) {
      const plan = planMove(variant, position, { from, count }, to);
      if (!plan.ok || plan.value.length === 1) continue;
      const rest = oracle.knownLine(variant, applyMoves(position, plan.value));
      const ahead = rest !== undefined && rest.length < line.length;
      if (ahead && rest.every((move, index) => move === line[line.length - rest.length + index]))
        return plan.value;
    }
  }
  return [line[0]];
}

function purposeOf(
  { cards, from, to }: Action,
  after: Position,
  rest: readonly Move[],
): Purpose | null {
  if (to === HOME) return null;
  if (isCell(from)) return { code: 'freesCell' };
  const under = cardsAt(after, from);
  if (under.length === 0)
    return cardsAt(after, to).length > cards.length || isCell(to) ? { code: 'empties' } : null;

  let position = after;
  let host: Purpose | null = null;
  for (const move of rest.slice(0, HORIZON)) {
    const card = topCard(position, sourceOf(move));
    if (card === null) break;
    const target = targetOf(move);
    if (target === HOME && under.includes(card)) {
      return { code: card === under.at(-1) ? 'frees' : 'digs', card };
    }
    const landsOn = isPile(target) ? topCard(position, target) : null;
    if (landsOn === under.at(-1) && !cards.includes(card)) host ??= { code: 'makesRoom', card };
    position = applyMove(position, move);
    if (cardsAt(position, from).length === 0) return { code: 'startsToEmpty' };
  }
  return host;
}

/** The hint for a position whose line the oracle knows. Null once the game is won. */
export function hintFor(oracle: Oracle, variant: Variant, position: Position): Hint | null {
  const line = oracle.knownLine(variant, position);
  if (!line?.length) return null;
  const step = nextStep(oracle, variant, position, line);
  const { cards, from, to } = readStep(position, step);
  const action = { cards, from, to };
  const after = applyMoves(position, step);
  const purpose = purposeOf(action, after, oracle.knownLine(variant, after) ?? []);
  return { ...action, purpose };
}
