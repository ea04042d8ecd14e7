// `npm run bench:app [-- PART...]`: the built app's speed on a slow phone, offline.
import { refuse } from '../../script';
import { printReport, type Section } from '../report';
import { buildEmptySite } from './baselines';
import { THROTTLE, install, playedPhone, type Phones } from './phone';
import { measureStart } from './start';
import { measureGlides, measureMoves, measureTaps } from './taps';
import { measureHints, measureStatistics } from './waits';

const PARTS: Record<string, (phones: Phones) => Promise<Section>> = {
  start: measureStart,
  taps: measureTaps,
  moves: measureMoves,
  glides: measureGlides,
  statistics: measureStatistics,
  hints: measureHints,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  refuse(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

const phones: Phones = {
  empty: await install(buildEmptySite()),
  novice: await playedPhone(0),
  veteran: await playedPhone(10_000),
};
await printReport(
  `The app in Chromium ${phones.empty.browser.browser()!.version()}, at ${THROTTLE}x CPU throttle`,
  asked.map((name) => () => PARTS[name](phones)),
).finally(() => Promise.all(Object.values(phones).map((phone) => phone.browser.close())));
