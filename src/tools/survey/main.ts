// `npm run survey [-- MAX_STATES]`: solves the deals that the survey's file does not yet decide.
import { VARIANTS, type Variant } from '../../lib/engine/games';
import { NO_FINDINGS, withDeal } from './findings';
import { summarise } from './summary';
import { SURVEY, readSurvey, writeSurvey } from './survey-file';

const LAST = 32_000;
/** Every deal gets a quick try before the few hard ones get a long one. */
const QUICK_STATES = 1_000_000;
const DEFAULT_MAX_STATES = 100_000_000;
const SAVE_EVERY_MS = 30_000;

const maxStates = Number(process.argv[2] ?? DEFAULT_MAX_STATES);
if (!Number.isInteger(maxStates) || maxStates < 0) {
  console.error(`The limit must be a whole number of states, not "${process.argv[2]}".`);
  process.exit(2);
}

const survey = readSurvey(SURVEY);
let savedAt = performance.now();

async function record(variant: Variant, deal: number, states: number): Promise<void> {
  const findings = withDeal(survey[variant.key] ?? NO_FINDINGS, variant, deal, states);
  survey[variant.key] = findings;
  if (performance.now() - savedAt < SAVE_EVERY_MS) return;
  await writeSurvey(SURVEY, survey);
  savedAt = performance.now();
  console.error(`${variant.key}: deal ${deal}, ${findings.undecided.length} undecided`);
}

for (const variant of VARIANTS) {
  for (let deal = (survey[variant.key]?.last ?? 0) + 1; deal <= LAST; deal++) {
    await record(variant, deal, QUICK_STATES);
  }
}
for (const variant of maxStates > QUICK_STATES ? VARIANTS : []) {
  for (const deal of survey[variant.key].undecided) await record(variant, deal, maxStates);
}
await writeSurvey(SURVEY, survey);
console.log(summarise(survey));
