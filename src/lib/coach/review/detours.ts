/** Where a win took more moves than it needed. */

import type { Action } from '../../engine/action';
import { moveCount, type Game, type Line, type Step } from '../../engine/game';
import type { Variant } from '../../engine/games';
import { HOME, moveOf, type Move } from '../../engine/places';
import { applyMove, type Position } from '../../engine/position';
import type { Insight } from '../plan';
import {
  cardsKey,
  destinationOf,
  inCellsOf,
  isSafe,
  joined,
  madeAlong,
  type LineAction,
} from '../plans/actions';
import { HORIZON, insightOf } from '../plans/insight';
import type { Turn } from '../plans/schedule';
import { claimOn } from '../plans/uses';
import { playedAt, type Detour } from '../report';
import type { Prover } from '../prover';
import { TO_WIN } from './reason';

/** From one cursor of the line, these moves reach the position at a later one. */
interface Shortcut {
  readonly cursor: number;
  readonly until: number;
  readonly way: readonly Move[];
}

/** Two moves of a card are joined only this near each other, so that a shortcut stays short. */
const REACH = 16;

/** Two shortcuts are merged if at most this many steps lie between them. */
const GAP = 2;

/** The line's single moves, without any that only lead back to an earlier position. */
function withoutLoops({ steps, positions }: Line): LineAction[] {
  const lastVisit = new Map(positions.map((position, cursor) => [cardsKey(position), cursor]));
  const actions: LineAction[] = [];
  for (let cursor = 0; cursor < steps.length; cursor++) {
    cursor = lastVisit.get(cardsKey(positions[cursor])) ?? cursor;
    const step = madeAlong(positions[cursor], steps[cursor] ?? []);
    actions.push(...step.map((made) => ({ ...made, via: [] })));
  }
  return actions;
}

function withoutStops(line: readonly LineAction[]): LineAction[] {
  const actions = [...line];
  for (let index = 0; index < actions.length; index++) {
    const shorter = joined(actions.slice(index, index + REACH), 0);
    if (!shorter) continue;
    actions.splice(index, REACH, ...shorter);
    // Step back, because the actions around the joined moves may now join too.
    index = Math.max(0, index - REACH) - 1;
  }
  return actions;
}

function spell(start: Position, actions: readonly Action[]): { move: Move; after: Position }[] {
  let after = start;
  return actions.map((action) => {
    const { from, to } = inCellsOf(after, action);
    const move = moveOf(from, to);
    after = applyMove(after, move);
    return { move, after };
  });
}

/**
 * Finds the stretches that have needless moves, by taking those out, which needs no search. Each lies
 * between two positions that the line and its shortened form share.
 */
function shortcutsOf(line: Line): Shortcut[] {
  const { steps, positions } = line;
  const keys = positions.map(cardsKey);
  const actions = withoutStops(withoutLoops(line));
  const stretches: { cursor: number; until: number; first: number; end: number }[] = [];
  let met = { cursor: 0, first: 0 };
  for (const [index, { after }] of spell(positions[0], actions).entries()) {
    const until = keys.indexOf(cardsKey(after), met.cursor + 1);
    if (until < 0) continue;
    const end = index + 1;
    if (steps.slice(met.cursor, until).flat().length > end - met.first) {
      const isNear = met.cursor - (stretches.at(-1)?.until ?? -Infinity) <= GAP;
      stretches.push({ ...met, ...(isNear && stretches.pop()), until, end });
    }
    met = { cursor: until, first: end };
  }
  return stretches.map(({ cursor, until, first, end }) => {
    const way = spell(positions[cursor], actions.slice(first, end)).map(({ move }) => move);
    return { cursor, until, way };
  });
}

/** The fewest moves that a shorter way must save to be worth showing. */
const LEAST_SAVING = 3;

/** A quicker finish of over `LONG` moves must save more moves to be worth showing. */
const LONG = 30;
const MANY = 5;

const MOST_SHOWN = 3;

/** From how many positions the solver looks for a quicker finish. */
const CHECKPOINTS = 10;

/** Each move, with the safe moves home that follow it. */
function stepsOf(variant: Variant, start: Position, moves: readonly Move[]): Step[] {
  const steps: Move[][] = [];
  for (const made of madeAlong(start, moves)) {
    if (steps.length === 0 || !isSafe(variant, made)) steps.push([]);
    steps[steps.length - 1].push(moveOf(made.from, made.to));
  }
  return steps;
}

/** Every single move of the steps, as a turn. */
function turnsOf(start: Position, steps: readonly Step[]): Turn[] {
  const { goal } = TO_WIN;
  const places = steps.flatMap((step, hint) =>
    step.map((_, at) => ({ hint, isAutomatic: at > 0 })),
  );
  return madeAlong(start, steps.flat()).map((made, at) => ({ ...made, ...places[at], goal }));
}

/** What the player missed: their first card's shorter road, or a use for the place that it took. */
function ideaOf(played: readonly Turn[], way: readonly Turn[]): Insight | null {
  if (way.length === 0) return null;
  const { cards, to } = played[0];
  const [card] = cards;
  const isOwn = (turn: Turn): boolean => turn.cards[0] === card;
  const own = way.find(isOwn);
  if (!own) return insightOf(way, { point: { code: 'stays', card }, by: way[0] });

  const stops = played.filter(isOwn).map((turn) => destinationOf(turn.before, turn.to));
  const count = stops.indexOf(destinationOf(own.before, own.to)) + 1;
  const claim = to !== HOME && claimOn(to, card, way.slice(0, way.indexOf(own) + 1));
  const use = count > 1 ? { point: { code: 'straight', card, count } as const, by: own } : claim;
  return use && use.by.hint <= HORIZON ? insightOf(way, use) : null;
}

/** Null if the shorter way has no idea that can be drawn. */
function detourOf(game: Game, { cursor, until, way }: Shortcut): Detour | null {
  const start = game.positions[cursor];
  const played = turnsOf(start, game.steps.slice(cursor, until));
  const steps = stepsOf(game.variant, start, way);
  const why = ideaOf(played, turnsOf(start, steps));
  const [moves, saved] = [played.length, played.length - way.length];
  return (
    why && { ...playedAt(game, game, cursor), kind: 'detour', until, moves, saved, way: steps, why }
  );
}

/** The same shortcut, from where it first differs from what was played. */
function fromFork({ steps }: Game, { cursor, until, way }: Shortcut): Shortcut {
  while (cursor < until && steps[cursor].every((move, index) => move === way[index])) {
    way = way.slice(steps[cursor++].length);
  }
  return { cursor, until, way };
}

/**
 * The shortcuts that save most within the first `reach` steps of a won game, and if there is room,
 * the latest quicker finish after them.
 */
export async function* findDetours(
  prover: Prover,
  game: Game,
  reach: number,
): AsyncGenerator<Detour> {
  const { steps, positions } = game;
  const line = { steps: steps.slice(0, reach), positions: positions.slice(0, reach + 1) };
  const shown = shortcutsOf(line)
    .flatMap((shortcut) => detourOf(game, shortcut) ?? [])
    .filter(({ saved }) => saved >= LEAST_SAVING)
    .sort((a, b) => b.saved - a.saved)
    .slice(0, MOST_SHOWN);
  yield* shown;
  if (shown.length === MOST_SHOWN) return;

  const until = steps.length;
  const earliest = Math.max(0, ...shown.map((detour) => detour.until));
  const stride = Math.ceil(until / CHECKPOINTS);
  for (let cursor = until - stride; cursor >= earliest; cursor -= stride) {
    const way = await prover.line(positions[cursor]);
    if (typeof way === 'string') continue;
    const moves = moveCount(game, until) - moveCount(game, cursor);
    if (moves - way.length < (moves > LONG ? MANY : LEAST_SAVING)) continue;
    const detour = detourOf(game, fromFork(game, { cursor, until, way }));
    if (detour) return yield detour;
  }
}
