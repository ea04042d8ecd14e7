import type { Variant } from '../../lib/engine/games';
import { formatMoves } from '../../lib/engine/notation';
import type { Verdict } from '../../lib/solver/types';
import { variantName } from '../../lib/words/names';
import { nameOf } from './board-file';
import type { Answer } from './puzzle';

const MOVES_PER_LINE = 25;

function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function jsonLine(variant: Variant, { puzzle, verdict, moves, states, ms }: Answer): string {
  return JSON.stringify({
    game: variant.id,
    ...(variant.isSetting && { cells: variant.cells }),
    ...('deal' in puzzle ? { deal: puzzle.deal } : { file: puzzle.file }),
    verdict,
    moves,
    states,
    ms: Math.round(ms * 100) / 100,
  });
}

export function readableLines(variant: Variant, answer: Answer): string {
  const { puzzle, verdict, moves, states, ms } = answer;
  const name = 'deal' in puzzle ? `deal ${puzzle.deal}` : nameOf(puzzle.file);
  const finding = {
    winnable: `winnable in ${countOf(moves.length, 'move')}`,
    unwinnable: 'unwinnable',
    unknown: 'unknown, as the time or the memory ran out',
  }[verdict];
  const cost = `${countOf(states, 'position')}, ${ms.toFixed(1)} ms`;
  const lines = [`${variantName(variant)}, ${name}: ${finding} (${cost})`];
  for (let start = 0; start < moves.length; start += MOVES_PER_LINE) {
    lines.push(`  ${formatMoves(moves.slice(start, start + MOVES_PER_LINE))}`);
  }
  return lines.join('\n');
}

export function summaryLine({ winnable, unwinnable, unknown }: Record<Verdict, number>): string {
  return `${winnable} winnable, ${unwinnable} unwinnable, ${unknown} unknown`;
}
