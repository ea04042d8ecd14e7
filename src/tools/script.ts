/** What the scripts share: their arguments, their clock and their files of data. */

import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { VARIANTS, variantByKey, type Variant } from '../lib/engine/games';

/** Ends the script over a bad argument. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

export function wholeNumber(name: string, text: string, least = 1): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  return refuse(`${name} must be a whole number, ${least} or more, not "${text}".`);
}

/** The variants that have these keys, or all of them if no key is given. */
export function variantsNamed(keys: readonly string[]): readonly Variant[] {
  const choice = `Choose from ${VARIANTS.map(({ key }) => key).join(', ')}.`;
  const named = keys.map((key) => variantByKey(key) ?? refuse(`No variant is "${key}". ${choice}`));
  return named.length > 0 ? named : VARIANTS;
}

/** The process's CPU time, which other work on the machine hardly changes. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function readJson<T>(file: URL): T {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Replaces the file in one step, so that a script can be stopped at any moment. */
export async function writeJson(file: URL, value: unknown): Promise<void> {
  const path = fileURLToPath(file);
  const style = { ...(await resolveConfig(path)), parser: 'json' };
  writeFileSync(`${path}.new`, await format(JSON.stringify(value), style));
  renameSync(`${path}.new`, path);
}
