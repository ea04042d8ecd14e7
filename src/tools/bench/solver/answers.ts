/** Our solver on the reference data: whether it is right, how soon, and how short its lines are. */

import { formatBoard } from '../../../lib/formats/board-format';
import { parseBoard } from '../../../lib/formats/board-text';
import { dealPosition } from '../../../lib/engine/deals';
import { VARIANTS, type Variant } from '../../../lib/engine/games';
import { applyMove } from '../../../lib/engine/position';
import type { Verdict } from '../../../lib/solver/types';
import { reference } from '../reference';
import { atMost, formatSpread, formatTable, percentile, sum, type Section } from '../report';
import { runOursOnBoards, type Run } from './programs';

interface Case {
  readonly variant: Variant;
  readonly board: string;
  readonly verdict: Verdict;
}

type Marked = Run['answers'][number] & { readonly expected: Verdict };

function dealCase(variant: Variant, deal: number, verdict: Verdict): Case {
  return { variant, board: formatBoard(dealPosition(variant, deal)), verdict };
}

function dealCases(): Case[] {
  return reference('verdicts').flatMap(({ variant, first, last, unwinnable, unconfirmed }) => {
    const lost = new Set([...unwinnable, ...unconfirmed]);
    const deals = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return deals.map((deal) => dealCase(variant, deal, lost.has(deal) ? 'unwinnable' : 'winnable'));
  });
}

function trapCases(): Case[] {
  return reference('traps').flatMap(({ variant, board, losingMove }): Case[] => {
    const before = parseBoard(variant, board);
    if (!before.ok) throw new Error(JSON.stringify(before.error));
    return [
      { variant, board, verdict: 'winnable' },
      { variant, board: formatBoard(applyMove(before.value, losingMove)), verdict: 'unwinnable' },
    ];
  });
}

/** One process for each variant, so the first answers of each come from cold code. */
function ask(cases: readonly Case[], args: readonly string[] = []): Marked[] {
  return VARIANTS.flatMap((variant) => {
    const own = cases.filter((each) => each.variant === variant);
    if (own.length === 0) return [];
    const boards = own.map(({ board }) => board);
    const { answers } = runOursOnBoards(variant, boards, args);
    return answers.map((answer, index) => ({ ...answer, expected: own[index].verdict }));
  });
}

const timesOf = (answers: readonly Marked[]): number[] => answers.map(({ ms }) => ms);
const missesIn = (answers: readonly Marked[]): number =>
  answers.filter(({ verdict, expected }) => verdict !== expected).length;

export function checkAnswers(): Section {
  const lines = reference('lines');
  const wins = lines.map(({ variant, deal }) => dealCase(variant, deal, 'winnable'));
  const sets = {
    'Whole deals': ask(dealCases()),
    'Mid-game positions': ask(reference('positions')),
    'Traps, before and after': ask(trapCases()),
    'Shortened lines': ask(wins, ['--shorten']),
  };
  const rows = Object.entries(sets).map(([name, answers]) => [
    name,
    answers.length,
    missesIn(answers),
    formatSpread(timesOf(answers)),
  ]);
  const midGame = timesOf(sets['Mid-game positions']);
  const short = sets['Shortened lines'];
  const length =
    sum(short.map(({ moves }) => moves.length)) /
    sum(lines.map(({ moves }) => moves.split(' ').length));
  return {
    table: formatTable(
      ['Reference', 'Cases', 'Wrong or unknown', 'Median / 95% / worst, ms'],
      rows,
    ),
    targets: [
      atMost('Reference cases wrong or unknown', missesIn(Object.values(sets).flat()), 0),
      atMost('Mid-game verdict, median ms', percentile(midGame, 0.5), 2),
      atMost('Mid-game verdict, 95% ms', percentile(midGame, 0.95), 25),
      atMost("Shortened lines, ratio to the baseline's length", length, 0.85),
    ],
  };
}
