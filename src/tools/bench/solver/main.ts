// `npm run bench:solver [-- FIRST_DEAL SECTION...]`: the solver's speed, answers, lines and memory.
import { LAST_DEAL } from '../../../lib/engine/dealing';
import { parseDeal } from '../../../lib/formats/deal-number';
import { refuse } from '../../script';
import { printReport, type Section } from '../report';
import { checkAnswers } from './answers';
import { checkMemory } from './memory';
import { checkOutlook } from './outlook';
import { BASELINE, hasBaseline, pinToOneCore } from './programs';
import { race } from './race';
import { checkShortest } from './shortest';

const SECTIONS: Record<string, (first: number) => Section> = {
  memory: checkMemory,
  answers: checkAnswers,
  outlook: checkOutlook,
  shortest: checkShortest,
  race,
};

const INSTALL =
  `The baseline, Freecell Solver's ${BASELINE}, is not on PATH. On Debian or Ubuntu: sudo apt-get ` +
  'install freecell-solver-bin. Elsewhere, see https://fc-solve.shlomifish.org/.';

const [deal = '1', ...named] = process.argv.slice(2);
const read = parseDeal(deal);
const first = read.ok ? read.value : null;
const names = named.length > 0 ? named : Object.keys(SECTIONS);
if (typeof first !== 'number') refuse(`The first deal must be a number from 1 to ${LAST_DEAL}.`);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  refuse(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
}
if (names.includes('race') && !hasBaseline()) refuse(INSTALL);

const pinned = pinToOneCore() ? 'on one core' : 'on any core, as taskset is missing';
const sections = names.map((name) => (): Section => SECTIONS[name](first));
await printReport(`The solver, ${pinned}`, sections);
