import { cardName } from '../engine/cards';
import { describeAction, readStep, type Action } from '../engine/describe';
import type { Variant } from '../engine/games';
import { HOME, PILES, isCell, isPile, sourceOf, targetOf, type Move } from '../engine/places';
import { applyMove, applyMoves, cardsAt, topCard, type Position } from '../engine/position';
import { planMove, runLength } from '../engine/runs';
import type { Oracle } from './oracle';

export interface Hint extends Action {
  /** `7 of clubs to the cell` */
  readonly words: string;
  /** `empties a pile`, if the line shows what the move is for. */
  readonly purpose: string | null;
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
): string | null {
  if (to === HOME) return null;
  if (isCell(from)) return after.cells.length > 1 ? 'frees a cell' : 'frees the cell';
  const under = cardsAt(after, from);
  if (under.length === 0)
    return cardsAt(after, to).length > cards.length || isCell(to) ? 'empties a pile' : null;

  let position = after;
  let host: string | null = null;
  for (const move of rest.slice(0, HORIZON)) {
    const card = topCard(position, sourceOf(move))!;
    const target = targetOf(move);
    if (target === HOME && under.includes(card)) {
      return `${card === under.at(-1) ? 'frees' : 'digs toward'} the ${cardName(card)}`;
    }
    const landsOn = isPile(target) ? topCard(position, target) : null;
    if (landsOn === under.at(-1) && !cards.includes(card))
      host ??= `makes room for the ${cardName(card)}`;
    position = applyMove(position, move);
    if (cardsAt(position, from).length === 0) return 'starts to empty a pile';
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
  return { ...action, words: describeAction(position, action), purpose };
}
