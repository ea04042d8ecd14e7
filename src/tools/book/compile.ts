import type { Book } from '../../lib/book/book-file';
import { isDifficulty, type Grade } from '../../lib/book/grades';
import { unpack, unpackDeals } from '../../lib/book/packing';
import type { Tally } from '../../lib/book/winnability';
import type { Variant } from '../../lib/engine/games';
import { SURVEY, readSurvey } from '../survey/survey-file';
import { DAILIES, SCORES, readJson } from './files';
import { graderFor } from './scores';

/** Joins the solver's verdicts to the simple player's scores and the pool of daily deals. */
export function compileBook({ key }: Variant): Book {
  const survey = readSurvey(SURVEY)[key];
  const scores = unpack(readJson<Record<string, string>>(SCORES)[key] ?? '', 6);
  if (!survey) throw new Error(`The survey does not cover ${key}.`);
  if (scores.length < survey.last) {
    throw new Error(`${key} has ${scores.length} scores for ${survey.last} deals: see book:play.`);
  }

  const unwon = new Map<number, Grade>();
  for (const deal of survey.unwinnable) unwon.set(deal, 'unwinnable');
  for (const deal of survey.undecided) unwon.set(deal, 'undecided');
  const surveyed = scores.slice(0, survey.last);
  const grade = graderFor(surveyed.filter((_, index) => !unwon.has(index + 1)));
  const grades = surveyed.map((score, index) => unwon.get(index + 1) ?? grade(score));

  const pool = unpackDeals(readJson<Record<string, string>>(DAILIES)[key]);
  const dailies = pool.filter((deal) => deal <= survey.last);
  const disputed = dailies.find((deal) => unwon.get(deal) === 'unwinnable');
  if (disputed) throw new Error(`The survey calls ${key} ${disputed} lost, but it has been won.`);
  return { grades, dailies };
}

export function tallyOf({ grades }: Book): Tally {
  return {
    deals: grades.length,
    winnable: grades.filter(isDifficulty).length,
    unwinnable: grades.filter((grade) => grade === 'unwinnable').length,
    undecided: grades.filter((grade) => grade === 'undecided').length,
  };
}
