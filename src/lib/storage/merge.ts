/** Adds games from elsewhere, a backup or an earlier release, to what the database holds. */

import { VARIANTS } from '../engine/games';
import { CURRENT, NO_GAMES, readCurrent } from './current';
import type { Transaction } from './device';
import { addToLog, entriesIn, entryOf, pageKey, putPage, type Entry } from './log';
import { readStoredGame } from './past-game';
import { isSameSave, reconcile } from './reconcile';
import { SAVE, hasSameStart, isUnderWay, type Save } from './save';

export interface Collection {
  /** The games in progress, the one played last at the end. */
  readonly games: readonly Save[];
  /** The games that History lists. */
  readonly history: readonly Save[];
}

/** Told how far some long work has come, from 0 to 1. */
export type Progress = (share: number) => void;

export interface Merged {
  /** The entries that are new, changed, or back from a reset. */
  readonly logged: Entry[];
  /** Games that become their variant's game in progress, or are that and gain something. */
  readonly toTable: Save[];
  /** Games in progress here that are set aside for one of those. */
  readonly displaced: Save[];
  /** How many games bring nothing new. */
  readonly known: number;
}

interface Options {
  /** Whether a game that is under way here gives way to one that was played later. */
  readonly mayDisplace: boolean;
  readonly onProgress?: Progress;
}

/** Each game once, with its copies reconciled. */
export function joinCopies(saves: Iterable<Save>): Map<string, Save> {
  const byId = new Map<string, Save>();
  for (const save of saves) {
    const known = byId.get(save.id);
    if (!known) byId.set(save.id, save);
    else if (hasSameStart(known, save)) byId.set(save.id, reconcile(known, save));
    else throw new IdClash();
  }
  return byId;
}

/** Two different games have one id, which only an edited file brings about. */
export class IdClash extends Error {}

function takesTable(theirs: Save, ours: Save | null, mayDisplace: boolean): boolean {
  if (!ours) return true;
  if (!isUnderWay(ours)) return !theirs.win;
  return mayDisplace && isUnderWay(theirs) && theirs.playedAt > ours.playedAt;
}

/** Reconciles the games of one page of the log, and gives those that were news. */
async function mergePage(
  tx: Transaction,
  key: string,
  saves: readonly Save[],
  listed: ReadonlySet<string>,
  storedKeys: ReadonlySet<string>,
): Promise<{ save: Save; entry: Entry }[]> {
  const entries = new Map((await entriesIn(tx, key)).map((entry) => [entry.id, entry]));
  const stored = await Promise.all(
    saves.map((save) =>
      storedKeys.has(SAVE + save.id) ? readStoredGame(tx, save.id, save) : null,
    ),
  );
  const news = saves.flatMap((theirs, index) => {
    const [ours, before] = [stored[index], entries.get(theirs.id)];
    if (ours && !hasSameStart(ours, theirs)) throw new IdClash();
    const save = ours ? reconcile(ours, theirs) : theirs;
    const isSame = ours !== null && isSameSave(ours, save);
    // A won game that is on its table and not in its history was there when a reset was made.
    const reset = save.win && !listed.has(save.id) ? (before?.reset ?? 1) : 0;
    if (isSame && before?.reset === reset) return [];
    if (!isSame) tx.put(SAVE + save.id, save);
    const entry = { ...entryOf(save), reset };
    entries.set(save.id, entry);
    return [{ save, entry }];
  });
  if (news.length > 0) putPage(tx, key, [...entries.values()]);
  return news;
}

/** Nothing is deleted or doubled. Only which game is in progress is decided by the time of day. */
export async function merge(
  tx: Transaction,
  { games, history }: Collection,
  { mayDisplace, onProgress }: Options,
): Promise<Merged> {
  const incoming = joinCopies([...history, ...games]);
  const listed = new Set(history.map(({ id }) => id));
  const pages = new Map<string, Save[]>();
  for (const save of incoming.values()) {
    const key = pageKey(save);
    if (!pages.get(key)?.push(save)) pages.set(key, [save]);
  }

  const news = new Map<string, { save: Save; entry: Entry }>();
  const storedKeys = new Set(await tx.keys(SAVE));
  let done = 0;
  for (const [key, saves] of pages) {
    for (const each of await mergePage(tx, key, saves, listed, storedKeys))
      news.set(each.save.id, each);
    done += saves.length;
    onProgress?.(done / incoming.size);
  }

  const known = incoming.size - news.size;
  const [toTable, displaced]: Save[][] = [[], []];
  const current = { ...((await tx.read(CURRENT, readCurrent)) ?? NO_GAMES).games };
  for (const { key } of VARIANTS) {
    const order = games.findIndex(({ variant }) => variant === key);
    const here = current[key] as (typeof current)[string] | undefined;
    const theirs = news.get(games[order]?.id)?.save;
    if (!theirs) continue;
    if (theirs.id !== here?.id) {
      const ours = here ? await readStoredGame(tx, here.id) : null;
      if (!takesTable(theirs, ours, mayDisplace)) continue;
      if (ours) await addToLog(tx, ours);
      if (ours && !ours.win && (ours.kept || ours.played > 0)) displaced.push(ours);
      current[key] = { id: theirs.id, at: (here?.at ?? 0) + 1 + order };
    }
    toTable.push(theirs);
    if (!theirs.win) news.delete(theirs.id);
  }
  tx.put(CURRENT, { ...NO_GAMES, games: current });
  return { logged: [...news.values()].map(({ entry }) => entry), toTable, displaced, known };
}
