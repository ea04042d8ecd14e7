import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { NO_FINDINGS, withDeal } from '../../../src/tools/survey/findings';
import { summarise } from '../../../src/tools/survey/summary';
import { readSurvey, writeSurvey } from '../../../src/tools/survey/survey-file';
import { reference } from '../../support/reference';

test('an undecided deal is kept, and settled by a later try with a larger budget', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'survey.json');
  const variant = variantOf('siegecraft');
  expect(readSurvey(file)).toEqual({});

  await writeSurvey(file, { siegecraft: withDeal(NO_FINDINGS, variant, 25, 1) });
  const resumed = readSurvey(file).siegecraft;
  expect(resumed).toEqual({ last: 25, unwinnable: [], undecided: [25] });
  expect(withDeal(resumed, variant, 25, 1e6)).toEqual({
    last: 25,
    unwinnable: [25],
    undecided: [],
  });
});

test('the summary widens the interval by the undecided deals, and flags a disagreement', () => {
  const findings = { last: 100, unwinnable: [1, 2, 3, 4, 5], undecided: [6, 7, 8, 9, 10] };
  expect(summarise({ siegecraft: findings })).toMatch(/90.000% +\| 82.563 to 97.846% .* NO /);
});

const survey = readSurvey('src/tools/data/survey.json');

test.each(reference('verdicts'))('$variant.key: the survey agrees from deal $first on', (row) => {
  const inRange = (deal) => deal >= row.first && deal <= row.last;
  const { unwinnable, undecided } = survey[row.variant.key];
  expect(undecided.filter(inRange)).toEqual([]);
  expect(new Set(unwinnable.filter(inRange))).toEqual(
    new Set([...row.unwinnable, ...row.unconfirmed]),
  );
});

test('in the survey, every deal that is lost with more cells is lost with fewer', () => {
  const castles = VARIANTS.filter(({ build }) => build === 'any-suit');
  for (const fewer of castles) {
    const unwon = new Set([...survey[fewer.key].unwinnable, ...survey[fewer.key].undecided]);
    for (const more of castles) {
      if (more.acesHome !== fewer.acesHome || more.cells <= fewer.cells) continue;
      expect(survey[more.key].unwinnable.filter((deal) => !unwon.has(deal))).toEqual([]);
    }
  }
});
