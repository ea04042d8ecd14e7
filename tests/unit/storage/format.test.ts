import * as v from 'valibot';
import { expect, it } from 'vitest';
import { readFormat } from '../../../src/lib/storage/format';

/** A time that was kept in minutes, then in seconds, and now in milliseconds. */
const CLOCK = {
  name: 'The clock',
  version: 3,
  schema: v.object({ version: v.literal(3), ms: v.number() }),
  migrations: {
    1: (old) => ({ seconds: old.time.minutes * 60 }),
    2: (old) => ({ ms: old.seconds * 1000 }),
  },
};

it.each([
  { version: 1, time: { minutes: 2 } },
  { version: 2, seconds: 120 },
  { version: 3, ms: 120_000 },
])('brings version $version up to date, and leaves the original as it was', (stored) => {
  const before = structuredClone(stored);
  expect(readFormat(CLOCK, stored)).toEqual({ ok: true, value: { version: 3, ms: 120_000 } });
  expect(stored).toEqual(before);
});

it.each([
  [{ version: 4 }, 'newer', 'The clock comes from a newer version of Open Castle.'],
  [{ version: 0 }, 'corrupt', 'The clock is damaged (there is no version 0).'],
  [{ version: 1 }, 'corrupt', 'The clock is damaged (it is not as version 1 wrote it).'],
  [{ version: 2, seconds: 'soon' }, 'corrupt', 'The clock is damaged (bad ms).'],
  [{ version: '3' }, 'corrupt', 'The clock is damaged (it has no format version).'],
  [null, 'corrupt', 'The clock is damaged (it has no format version).'],
])('refuses %j', (stored, code, message) => {
  expect(readFormat(CLOCK, stored)).toEqual({ ok: false, error: { code, message } });
});
