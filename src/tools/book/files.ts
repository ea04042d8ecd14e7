/** The deal book's files, and how a book is compiled from them. */

import { decodeBook, unpack, unpackDeals, type Book } from '../../lib/book/book-file';
import { BOOK_DEALS, DIFFICULTIES, type Difficulty, type Grade } from '../../lib/book/grades';
import type { Variant } from '../../lib/engine/games';
import { readJson } from '../script';
import { readFindings } from '../survey/findings';
import { TOP_SCORE } from './player';

export type ByVariant = Record<string, string>;

/** The simple player's score for each deal, by variant. */
export const SCORES = new URL('../data/scores.json', import.meta.url);
/** The pool of daily deals, by variant. Written once: every day's deal depends on it. */
export const DAILIES = new URL('../data/dailies.json', import.meta.url);

export function bookFileOf(variant: Variant): URL {
  return new URL(`../../lib/book/data/${variant.key}.json`, import.meta.url);
}

export function readBook(variant: Variant): Book {
  return decodeBook(readJson(bookFileOf(variant)));
}

/** Splits scores into three parts, as nearly equal as they can be without parting equal scores. */
export function graderFor(scores: readonly number[]): (score: number) => Difficulty {
  const counts = Array<number>(TOP_SCORE + 1).fill(0);
  for (const score of scores) counts[score]++;
  let below = 0;
  const grades = counts.map((count) => {
    const middle = (below + count / 2) / scores.length;
    below += count;
    return DIFFICULTIES[Math.floor(middle * DIFFICULTIES.length)] ?? 'hard';
  });
  return (score) => grades[score];
}

/** Joins the solver's verdicts to the simple player's scores and the pool of daily deals. */
export function compileBook(variant: Variant): Book {
  const { key } = variant;
  const survey = readFindings(variant);
  const [packed = '', pool] = [SCORES, DAILIES].map((file) => readJson<ByVariant>(file)[key]);
  const scores = unpack(packed, 6).slice(0, BOOK_DEALS);
  if (survey.last < BOOK_DEALS) throw new Error(`The survey does not cover the book of ${key}.`);
  if (scores.length < BOOK_DEALS) throw new Error(`${key} has too few scores: see book:play.`);

  const unwon = new Map<number, Grade>();
  for (const deal of survey.unwinnable) unwon.set(deal, 'unwinnable');
  for (const deal of survey.undecided) unwon.set(deal, 'undecided');
  const grade = graderFor(scores.filter((_, index) => !unwon.has(index + 1)));
  const grades = scores.map((score, index) => unwon.get(index + 1) ?? grade(score));

  const dailies = unpackDeals(pool);
  const disputed = dailies.find((deal) => unwon.get(deal) === 'unwinnable');
  if (disputed) throw new Error(`The survey calls ${key} ${disputed} lost, but it has been won.`);
  return { grades, dailies };
}
