// `npm run bench:solver [-- FIRST_DEAL]`: the solver's speed, answers and memory.
import { LAST_DEAL, parseDeal } from '../../../lib/engine/deals';
import { printReport } from '../report';
import { checkAnswers } from './answers';
import { checkMemory } from './memory';
import { hasBaseline, pinToOneCore } from './programs';
import { race } from './race';

const INSTALL =
  'The baseline, Freecell Solver, is not on PATH as fc-solve. On Debian or Ubuntu: sudo apt-get ' +
  'install freecell-solver-bin. Elsewhere, see https://fc-solve.shlomifish.org/.';

const first = parseDeal(process.argv[2] ?? '1');
if (!first.ok || !hasBaseline()) {
  console.error(first.ok ? INSTALL : `The first deal must be a number from 1 to ${LAST_DEAL}.`);
  process.exit(2);
}

const pinned = pinToOneCore() ? 'on one core' : 'on any core, as taskset is missing';
await printReport(`The solver, ${pinned}`, [checkMemory, checkAnswers, () => race(first.value)]);
