import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { solve } from '$lib/solver/solve';
import {
  NO_FINDINGS,
  readFindings,
  summarise,
  withOutcomes,
  writeFindings,
} from '../../../src/tools/survey/findings';
import { reference } from '../../support/reference';

test('an undecided deal is kept, and settled by a later try with more memory', async () => {
  const folder = pathToFileURL(`${mkdtempSync(join(tmpdir(), 'open-castle-'))}/`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const variant = variantOf('freecell');
  expect(readFindings(variant, folder)).toEqual(NO_FINDINGS);

  const outcomeOf = (deal, maxBytes) => {
    const { verdict, states } = solve(variant, dealPosition(variant, deal), { maxBytes });
    return { deal, verdict, states };
  };
  const first = withOutcomes(NO_FINDINGS, [outcomeOf(11981, 1e6), outcomeOf(11982, 2e5)]);
  expect(first).toMatchObject({ last: 11982, unwinnable: [], undecided: [11982] });
  await writeFindings(variant, first, folder);
  const resumed = readFindings(variant, folder);
  expect(resumed).toEqual(first);

  const second = withOutcomes(resumed, [outcomeOf(11982, 1e8)]);
  expect(second).toMatchObject({ last: 11982, unwinnable: [11982], undecided: [] });
  expect(second.hardest.map(({ deal }) => deal)).toEqual([11982, 11981]);
  await writeFindings(variant, second, folder);
  expect(readFindings(variant, folder)).toEqual(second);
}, 60_000);

test('the summary widens the interval by the undecided deals, and flags a disagreement', () => {
  const findings = { last: 100, unwinnable: [1, 2, 3, 4, 5], undecided: [6, 7, 8, 9, 10] };
  const summary = summarise([[variantOf('siegecraft'), findings]]);
  expect(summary).toMatch(/90.000% +\| 82.563 to 97.846% .* NO /);
});

const survey = new Map(VARIANTS.map((variant) => [variant, readFindings(variant)]));

test.each(reference('verdicts'))('$variant.key: the survey agrees from deal $first on', (row) => {
  const inRange = (deal) => deal >= row.first && deal <= row.last;
  const { unwinnable, undecided } = survey.get(row.variant);
  expect(undecided.filter(inRange)).toEqual([]);
  expect(new Set(unwinnable.filter(inRange))).toEqual(
    new Set([...row.unwinnable, ...row.unconfirmed]),
  );
});

test('in the survey, every deal that is lost with more cells is lost with fewer', () => {
  const castles = VARIANTS.filter(({ build }) => build === 'any-suit');
  for (const fewer of castles) {
    const { last, unwinnable, undecided } = survey.get(fewer);
    const unwon = new Set([...unwinnable, ...undecided]);
    for (const more of castles) {
      if (more.acesHome !== fewer.acesHome || more.cells <= fewer.cells) continue;
      const lost = survey.get(more).unwinnable;
      expect(lost.filter((deal) => deal <= last && !unwon.has(deal))).toEqual([]);
    }
  }
});

test("FreeCell's first million deals have just the eight losses that are known", () => {
  expect(survey.get(variantOf('freecell'))).toMatchObject({
    last: 1_000_000,
    unwinnable: [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948],
    undecided: [],
  });
});
