import { dealPosition, type Deal } from '../lib/engine/deals';
import { GAME_IDS, type Variant } from '../lib/engine/games';
import { applyMoves, isWon, type Position } from '../lib/engine/position';
import { parseDeal } from '../lib/formats/deal-number';
import { readSolution } from '../lib/formats/transcript';
import { variantName } from '../lib/words/names';
import { BadInput } from './bad-input';
import { nameOf, readBoardFile, readGameFile, readMovesFile } from './files';
import { accept, readWords, variantIn } from './game-options';
import { countOf, linesOfMoves } from './solve/output';

const USAGE = `Replay checks a solution, and spells it out as single moves.

  open-castle replay --game <id> (--deal N | --board FILE) --moves FILE [options]

  --game <id>   ${GAME_IDS.join(', ')}
  --cells 2     Stronghold with two cells
  --deal N      the deal that the moves start from
  --board FILE  or their board; it may be the same file as the moves, which then follow it
  --moves FILE  FreeCell's standard notation, or Freecell Solver's output; - is standard input
  --json        one JSON object

The exit status is 0 for legal moves, whether they win or not, and 2 for bad input.`;

const FLAGS = {
  game: { type: 'string' },
  cells: { type: 'string' },
  deal: { type: 'string' },
  board: { type: 'string' },
  moves: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const SEE_HELP = 'See open-castle replay --help.';

type Start = { readonly deal: Deal } | { readonly file: string };

async function readInput(
  variant: Variant,
  start: Start,
  movesFile: string,
): Promise<[Position, string]> {
  if ('deal' in start) return [dealPosition(variant, start.deal), await readMovesFile(movesFile)];
  if (start.file === movesFile) return readGameFile(variant, movesFile);
  return [await readBoardFile(variant, start.file), await readMovesFile(movesFile)];
}

/** Resolves to the exit status. */
export async function runReplay(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  const { flags, files } = readWords(args, FLAGS, SEE_HELP);
  const variant = variantIn(flags);
  if (files.length + Number('deal' in flags) !== 1)
    throw new BadInput(`Give one --deal or one --board. ${SEE_HELP}`);
  if (!flags.moves) throw new BadInput(`--moves is missing. ${SEE_HELP}`);

  const start: Start = flags.deal ? { deal: accept(parseDeal(flags.deal)) } : { file: files[0] };
  const [position, text] = await readInput(variant, start, flags.moves);
  const moves = accept(readSolution(variant, position, text, 'text'));
  const won = isWon(applyMoves(position, moves));

  if ('json' in flags) {
    const cells = variant.isSetting ? variant.cells : undefined;
    console.log(JSON.stringify({ game: variant.id, cells, ...start, won, moves }));
  } else {
    const name = 'deal' in start ? `deal ${start.deal}` : nameOf(start.file);
    const outcome = `${won ? 'won in' : 'legal, but not won after'} ${countOf(moves.length, 'move')}`;
    console.log(
      [`${variantName(variant)}, ${name}: ${outcome}`, ...linesOfMoves(moves)].join('\n  '),
    );
  }
  return 0;
}
