/** Which traps make good puzzles. */

import type { Prover } from '../../lib/coach/prover';
import type { Variant } from '../../lib/engine/games';
import { legalMoves } from '../../lib/engine/moves';
import { HOME, isCell, targetOf, type Move } from '../../lib/engine/places';
import { applyMove, topCard, type Position } from '../../lib/engine/position';
import type { Analysis } from '../../lib/solver/types';
import { keyOf } from '../../lib/features/training/puzzles/idea';
import { puzzleOf } from '../../lib/features/training/puzzles/make';
import { distinctMoves, fairGoals, progressOf } from '../../lib/features/training/puzzles/steps';
import type { Puzzle, Theme } from '../../lib/features/training/puzzles/puzzle';
import { findShortestWay } from '../../lib/features/training/puzzles/way';
import { goesAt, levelOf, type Drive } from './trainee';

const STEPS = { least: 2, most: 6 };
const LEAST_MOVES = 3;

/** How many of the trainee's goes must begin with the trap. */
const LEAST_SLIPS = 2;

/**
 * The least share of first moves that must lose. Parking has the highest, since any pile's card can
 * be parked.
 */
const LEAST_LOSING: Record<Theme, number> = { park: 0.4, fill: 0.25, twin: 0.3, hold: 0.2 };

/** The share of the trainee's goes that may end in a loss too deep to be seen, or to be explained. */
const MOST_UNFAIR = 0.06;

/** Where the deal book's casual player goes wrong. */
export interface Trap {
  readonly deal: number;
  /** The player's own moves from the deal. Autoplay follows each. */
  readonly path: readonly Move[];
  readonly position: Position;
  /** The move that it made there, which loses. */
  readonly move: Move;
}

export interface Find {
  readonly trap: Trap;
  readonly puzzle: Puzzle;
  readonly theme: Theme;
  /** The player's own moves to the goal. */
  readonly way: readonly Move[];
  readonly level: number;
}

/** The share of the first moves that lose: of every legal one, and of the distinct ones. */
export function losingShares(
  variant: Variant,
  position: Position,
  outlook: Analysis['outlook'],
): number[] {
  return [legalMoves(variant, position), distinctMoves(variant, position)].map(
    (moves) => moves.filter((move) => outlook[move] === 'unwinnable').length / moves.length,
  );
}

/** The one theme that a trap could have, by where its card goes. */
export function themeOfPlace({ position, move }: Trap): Theme {
  const to = targetOf(move);
  if (to === HOME) return 'hold';
  if (isCell(to)) return 'park';
  return topCard(position, to) === null ? 'fill' : 'twin';
}

/**
 * The trap's own move, unless another losing move is twice as tempting once the goal is known. Null
 * if no losing move tempts.
 */
function mostTempting({ move }: Trap, losses: readonly Drive[]): Move | null {
  const slips = losses.flatMap(({ moves }) => (moves.length === 1 ? moves : []));
  const times = (one: Move): number => slips.filter((slip) => slip === one).length;
  const pull = (one: Move): number => times(one) * (one === move ? 2 : 1);
  const most = slips.reduce((best, one) => (pull(one) > pull(best) ? one : best), move);
  return times(most) >= LEAST_SLIPS ? most : null;
}

/** The puzzle of a line and a losing move, if the line shows what its theme says. */
function themed(
  variant: Variant,
  { position, move }: Trap,
  line: readonly Move[],
): Pick<Find, 'puzzle' | 'theme'> | null {
  const puzzle = puzzleOf(variant, position, [move], line);
  const { theme } = puzzle;
  return theme && keyOf(puzzle, puzzle.line).code === theme ? { puzzle, theme } : null;
}

/**
 * The puzzle of a trap, if it makes a good one. The cheap tests come first, and the caller's own,
 * `isUnwanted`, comes before the trainee's many goes.
 */
export async function assess(
  prover: Prover,
  met: Trap,
  isUnwanted?: (prover: Prover, puzzle: Puzzle) => Promise<boolean>,
): Promise<Find | null> {
  const { variant } = prover;
  const { position, deal } = met;
  const moves = distinctMoves(variant, position);
  if (moves.length < LEAST_MOVES) return null;
  const least = LEAST_LOSING[themeOfPlace(met)];
  const progress = progressOf(variant, position);
  const lasting = moves.filter((move) => progressOf(variant, applyMove(position, move)) > progress);
  if (lasting.length / moves.length < least) return null;
  const outlook = await prover.outlook(position);
  if (Math.min(...losingShares(variant, position, outlook)) < least) return null;

  const goals = fairGoals(variant, position);
  const steps = await findShortestWay(prover, position, goals);
  if (!steps || steps.length < STEPS.least || steps.length > STEPS.most) return null;
  const draft = themed(variant, met, steps.flat());
  if (!draft || (await isUnwanted?.(prover, draft.puzzle))) return null;

  const goes = await goesAt(prover, draft.puzzle, deal);
  const losses = goes.filter(({ judgement }) => judgement.code === 'wrong');
  const move = mostTempting(met, losses);
  if (!move || prover.cache.limit) return null;
  const trap = { ...met, move };
  const final = themed(variant, trap, steps.flat());
  if (final?.theme !== draft.theme) return null;
  const hasReason = async (lost: Position): Promise<boolean> => (await prover.reach(lost)) !== null;
  if (!(await hasReason(applyMove(position, move)))) return null;
  let unfair = 0;
  for (const loss of losses) {
    if (!(await hasReason(loss.position)) && ++unfair > MOST_UNFAIR * goes.length) return null;
  }

  const failed = goes.filter(({ judgement }) => judgement.code !== 'right').length / goes.length;
  const level = await levelOf(prover, final.puzzle, failed);
  return { ...final, trap, way: steps.map(([own]) => own), level };
}
