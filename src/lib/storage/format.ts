import * as v from 'valibot';
import { fail, ok, type Result } from '../engine/result';

export type Unreadable = 'corrupt' | 'newer';

/** Turns unchecked stored data into a value, or says why it cannot. */
export type Reader<T> = (raw: unknown) => Result<T, Unreadable>;

export interface Format<T> {
  /** How a message names the data: "A saved game". */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Under each earlier version, the function that makes the next version of it. */
  readonly migrations: Readonly<Partial<Record<number, (old: object) => object>>>;
}

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Versioned = v.object({ version: Count });

export function damaged(name: string, detail: string): Result<never, 'corrupt'> {
  return fail('corrupt', `${name} is damaged (${detail}).`);
}

/** Checks the version, migrates up to today's, then validates. */
export function readFormat<T>(format: Format<T>, raw: unknown): Result<T, Unreadable> {
  if (!v.is(Versioned, raw)) return damaged(format.name, 'it has no format version');
  if (raw.version > format.version) {
    return fail('newer', `${format.name} comes from a newer version of Open Castle.`);
  }
  let data: object = raw;
  for (let version = raw.version; version < format.version; version++) {
    const migrate = format.migrations[version];
    if (!migrate) return damaged(format.name, `there is no version ${version}`);
    try {
      data = { ...migrate(data), version: version + 1 };
    } catch {
      // A migration is given unchecked data.
      return damaged(format.name, `it is not as version ${version} wrote it`);
    }
  }
  const parsed = v.safeParse(format.schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return damaged(format.name, `bad ${v.getDotPath(parsed.issues[0]) ?? 'content'}`);
}
