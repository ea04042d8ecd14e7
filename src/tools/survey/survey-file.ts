import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import type { Findings } from './findings';

export const SURVEY = fileURLToPath(new URL('../data/survey.json', import.meta.url));

/** By variant key. */
export type Survey = Record<string, Findings>;

const Deals = v.array(v.number());
const SurveyFile = v.object({
  version: v.literal(1),
  variants: v.record(
    v.string(),
    v.object({ last: v.number(), unwinnable: Deals, undecided: Deals }),
  ),
});

export function readSurvey(path: string): Survey {
  if (!existsSync(path)) return {};
  return v.parse(SurveyFile, JSON.parse(readFileSync(path, 'utf8'))).variants;
}

/** Replaces the file in one step, so that a survey can be stopped at any moment. */
export async function writeSurvey(path: string, variants: Survey): Promise<void> {
  const style = { ...(await resolveConfig(path)), parser: 'json' };
  writeFileSync(`${path}.new`, await format(JSON.stringify({ version: 1, variants }), style));
  renameSync(`${path}.new`, path);
}
