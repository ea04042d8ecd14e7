import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { decodeBook, type Book } from '../../lib/book/book-file';
import type { Variant } from '../../lib/engine/games';

const here = (path: string): URL => new URL(path, import.meta.url);

/** The simple player's score for each deal, by variant. */
export const SCORES = here('../data/scores.json');
/** The pool of daily deals, by variant. Written once: every day's deal depends on it. */
export const DAILIES = here('../data/dailies.json');
export const SUMMARY = here('../../lib/book/summary.json');

export function bookFileOf(variant: Variant): URL {
  return here(`../../lib/book/data/${variant.key}.json`);
}

export function readJson<T>(file: URL): T {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function readBook(variant: Variant): Book {
  return decodeBook(readJson(bookFileOf(variant)));
}

export async function writeJson(file: URL, value: unknown): Promise<void> {
  const style = await resolveConfig(file);
  const options = { ...style, filepath: fileURLToPath(file) };
  writeFileSync(file, await format(JSON.stringify(value), options));
}
