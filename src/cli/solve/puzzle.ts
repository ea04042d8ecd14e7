import { dealPosition, type Deal } from '../../lib/engine/deals';
import type { Position } from '../../lib/engine/position';
import { analyse } from '../../lib/solver/analyse';
import { solve, solveShortest } from '../../lib/solver/solve';
import type { Analysis, ShortestWin, Solution } from '../../lib/solver/types';
import type { CommandOptions } from './options';

export type Puzzle =
  { readonly deal: Deal } | { readonly file: string; readonly position: Position };

type Finding = Solution | ShortestWin | Analysis;

export type Answer = Finding & { readonly puzzle: Puzzle; readonly ms: number };

function find(position: Position, options: CommandOptions, onPause?: () => void): Finding {
  const { command, variant, timeMs, maxBytes, shorten, shortest } = options;
  const limits = { timeMs, maxBytes, onPause };
  if (command === 'analyse') return analyse(variant, position, limits);
  if (shortest) return solveShortest(variant, position, limits);
  return solve(variant, position, { ...limits, shorten });
}

export function answer(puzzle: Puzzle, options: CommandOptions, onPause?: () => void): Answer {
  const startedAt = performance.now();
  const position = 'deal' in puzzle ? dealPosition(options.variant, puzzle.deal) : puzzle.position;
  const found = find(position, options, onPause);
  return Object.assign(found, { puzzle, ms: performance.now() - startedAt });
}
