/** The game in progress of each variant, and which of them was played last. */

import * as v from 'valibot';
import { readFormat, type Format, type Reader } from './format';
import { Time, VariantKey } from './save';

export const SLOT = 'game:';
export const LAST = 'last';

const LastSchema = v.object({ version: v.literal(1), variant: VariantKey, at: Time });

export type Last = v.InferOutput<typeof LastSchema>;

const LAST_FORMAT: Format<Last> = {
  name: 'The note of which game you played last',
  version: 1,
  schema: LastSchema,
  migrations: {},
};

export const readLast: Reader<Last> = (raw) => readFormat(LAST_FORMAT, raw);
