/** A winning line as a player would make it: by cards, and with FreeCell's runs in one piece. */

import type { Action } from '../../engine/action';
import { isSafeToBank } from '../../engine/autoplay';
import { DECK, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Variant } from '../../engine/games';
import { fits, legalMoves, replay } from '../../engine/moves';
import {
  HOME,
  isCell,
  isPile,
  sourceOf,
  targetOf,
  type Move,
  type Source,
  type Target,
} from '../../engine/places';
import {
  applyMove,
  applyMoves,
  cardsAt,
  freeCells,
  positionKey,
  sourcesOf,
  topCard,
  type Position,
} from '../../engine/position';
import { planMove, runLength } from '../../engine/runs';

/** An action, with the position that it is made in. */
export interface Made extends Action {
  readonly before: Position;
}

export interface LineAction extends Action {
  /** The free cells and empty piles that a run passes through. */
  readonly via: readonly Source[];
}

/** A run counts as one move only if the line rebuilds it within this many moves. */
const RUN_REACH = 24;

export function actionOf(position: Position, move: Move): Action {
  const from = sourceOf(move);
  return { cards: cardsAt(position, from).slice(-1), from, to: targetOf(move) };
}

/** Each of a line's single moves, as an action. */
export function madeAlong(start: Position, moves: readonly Move[]): Made[] {
  let position = start;
  return moves.map((move) => {
    const before = position;
    position = applyMove(before, move);
    return { ...actionOf(before, move), before };
  });
}

export function applyAction(variant: Variant, position: Position, action: Action): Position {
  const { cards, from, to } = action;
  const plan = planMove(variant, position, { from, count: cards.length }, to);
  if (!plan.ok) throw new Error(`A plan has an illegal move. ${JSON.stringify(plan.error)}`);
  return applyMoves(position, plan.value);
}

/** Whether it is a move home that autoplay would make. */
export function isSafe(variant: Variant, { before, cards, to }: Made): boolean {
  return to === HOME && isSafeToBank(variant, before, cards[0]);
}

/** Equal for positions that differ only in which cell holds which card. */
export function cardsKey(position: Position): string {
  return positionKey({ ...position, cells: [...position.cells].sort() });
}

/** Names where a move leads. All free cells share one name, and so do all empty piles. */
export function destinationOf(position: Position, to: Target): string {
  if (to === HOME) return to;
  return `${topCard(position, to) ?? (isCell(to) ? 'cell' : 'empty')}`;
}

/** The legal single moves, with only the first free cell and the first empty pile as places. */
export function choicesIn(variant: Variant, position: Position): Action[] {
  const actions = legalMoves(variant, position).map((move) => actionOf(position, move));
  const keys = actions.map(({ from, to }) => from + destinationOf(position, to));
  return actions.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** The cards in play that could lie on this one. */
export function guestsOf(variant: Variant, { foundations }: Position, host: Card): Card[] {
  return DECK.filter(
    (card) => rankOf(card) > foundations[suitOf(card)] && fits(variant, card, host),
  );
}

/** The same action with this position's cells: the one that holds its card, or the first free one. */
export function inCellsOf(position: Position, { cards, from, to }: Action): Action {
  const holder = sourcesOf(position).find((place) => topCard(position, place) === cards.at(-1));
  return { cards, from: holder ?? from, to: isCell(to) ? freeCells(position)[0] : to };
}

interface Run {
  readonly action: LineAction;
  readonly moves: readonly Move[];
  /** The line without the run. */
  readonly rest: readonly Move[];
}

/** Takes a run's moves out of the line, if it rebuilds the run elsewhere and the rest can wait. */
function liftRun(
  variant: Variant,
  start: Position,
  line: readonly Move[],
  cards: readonly Card[],
): Run | null {
  const from = sourceOf(line[0]);
  const others: Move[] = [];
  let position = start;
  for (const [index, move] of line.slice(0, RUN_REACH).entries()) {
    if (!cards.includes(actionOf(position, move).cards[0])) others.push(move);
    position = applyMove(position, move);
    const to = targetOf(move);
    if (!isPile(to) || `${cardsAt(position, to).slice(-cards.length)}` !== `${cards}`) continue;

    const plan = planMove(variant, start, { from, count: cards.length }, to);
    if (!plan.ok || plan.value.length + others.length > index + 1) return null;
    const end = replay(variant, start, [...plan.value, ...others]);
    if (!end.ok || positionKey(end.value) !== positionKey(position)) return null;
    const via = [...new Set(plan.value.map(sourceOf))].filter((place) => place !== from);
    const rest = [...others, ...line.slice(index + 1)];
    return { action: { cards, from, to, via }, moves: plan.value, rest };
  }
  return null;
}

/** The longest run that the line's first move starts to carry, or else that move alone. */
function firstRun(variant: Variant, position: Position, line: readonly Move[]): Run {
  const from = sourceOf(line[0]);
  for (let count = runLength(variant, position, from); count > 1; count--) {
    const run = liftRun(variant, position, line, cardsAt(position, from).slice(-count));
    if (run) return run;
  }
  const action = { ...actionOf(position, line[0]), via: [] };
  return { action, moves: [line[0]], rest: line.slice(1) };
}

export function actionsOf(variant: Variant, start: Position, line: readonly Move[]): LineAction[] {
  const actions: LineAction[] = [];
  for (let position = start, rest = line; rest.length > 0;) {
    const run = firstRun(variant, position, rest);
    actions.push(run.action);
    position = applyMoves(position, run.moves);
    rest = run.rest;
  }
  return actions;
}

/** Names a place. All cells share one name, and each suit's foundation has its own. */
function nameOf(place: Target, { cards }: LineAction): string {
  if (place === HOME) return `home ${suitOf(cards[0])}`;
  return isCell(place) ? 'cell' : place;
}

function isTouched(name: string, actions: readonly LineAction[]): boolean {
  return actions.some((action) =>
    [action.from, action.to, ...action.via].some((place) => nameOf(place, action) === name),
  );
}

/**
 * Joins this action and its card's next one, where reordering has made the stop between them
 * needless. Null if a move between them prevents it.
 */
export function joined(line: readonly LineAction[], index: number): LineAction[] | null {
  const first = line[index];
  const next = line.findIndex(({ cards }, at) => at > index && cards.includes(first.cards[0]));
  if (next < 0 || first.cards.length > 1 || line[next].cards.length > 1) return null;
  const between = line.slice(index + 1, next);
  if (!isCell(first.to) && isTouched(first.to, between)) return null;

  const direct = { ...first, to: line[next].to };
  const [from, to] = [nameOf(direct.from, direct), nameOf(direct.to, direct)];
  const moves = from === to ? [] : [direct];
  const [before, after] = [line.slice(0, index), line.slice(next + 1)];
  if (!isTouched(from, between)) return [...before, ...between, ...moves, ...after];
  return isTouched(to, between) ? null : [...before, ...moves, ...between, ...after];
}
