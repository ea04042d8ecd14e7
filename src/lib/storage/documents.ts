/** The documents that a backup holds beside the games and the settings, each under its name here. */

import { COURSE, NOTHING_SOLVED } from './course';
import type { Transaction } from './device';
import { joinInto, type DocumentType } from './document';
import { isSame } from './format';
import { RESETS, resetsOf } from './resets';
import { NO_TRAINING, TRAINING } from './training';

/** Each as it is before the player has done anything. */
export const NO_DOCUMENTS = { training: NO_TRAINING, course: NOTHING_SOLVED, resets: resetsOf([]) };

export type Documents = typeof NO_DOCUMENTS;

export type DocumentName = keyof Documents;

const TYPES: { [Name in DocumentName]: DocumentType<Documents[Name]> } = {
  training: TRAINING,
  course: COURSE,
  resets: RESETS,
};

/** For code that treats all documents alike. */
export const DOCUMENTS = Object.entries(TYPES) as unknown as [DocumentName, DocumentType<object>][];

/** Joins these copies with the database's documents. */
export async function joinDocuments(
  tx: Transaction,
  copies: Partial<Documents>,
): Promise<{ documents: Documents; changed: DocumentName[] }> {
  const documents: Record<string, object> = {};
  const changed: DocumentName[] = [];
  for (const [name, type] of DOCUMENTS) {
    const { before, value } = await joinInto(tx, type, copies[name] ?? NO_DOCUMENTS[name]);
    documents[name] = value;
    if (!isSame(value, before ?? NO_DOCUMENTS[name])) changed.push(name);
  }
  return { documents: documents as Documents, changed };
}
