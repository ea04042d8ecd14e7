/** The work on all of a player's games at once. It can take many seconds, so a worker does it. */

import { VARIANTS } from '$lib/engine/games';
import { fail, ok, type Result } from '$lib/engine/result';
import { fallBackIf } from '$lib/errors';
import { ledgerOf, listedIn } from '$lib/features/records/ledger';
import { CURRENT, idsIn, readCurrent } from '$lib/storage/current';
import { UNREADABLE, isStorageFailure, type Device, type Transaction } from '$lib/storage/device';
import { NO_DOCUMENTS, joinDocuments, type Documents } from '$lib/storage/documents';
import { historyIn, renewLog, withGames, type History } from '$lib/storage/history';
import { readStoredGame, type Entry } from '$lib/storage/log';
import { joinCopies, merge, type Progress } from '$lib/storage/merge';
import { amendGame } from '$lib/storage/past-game';
import { hiddenBy, resetsInForce } from '$lib/storage/resets';
import { SAVE, readSave, withHelp, type Save } from '$lib/storage/save';
import type { Settings } from '$lib/storage/settings';
import { moveOldSaves } from '$lib/storage/upgrade';
import { formatBackup, readBackup, type Backup, type BackupFault, type ReadBackup } from './file';

const PATIENCE_MS = 30 * 60_000;

export interface Packed {
  readonly text: Blob;
  /** How many games it holds that History lists, or would but for a reset. */
  readonly past: number;
  /** False if the database could not be read. */
  readonly whole: boolean;
  /** What the database holds that is damaged or of a newer version, by key. */
  readonly unreadable: Record<string, unknown>;
}

/** What a restore changes in the records, as the player will see them. */
interface Gains {
  /** Wins that the statistics gain. */
  won: number;
  /** Other games that History gains, or that have come further. */
  unfinished: number;
  /** Games that come hidden by a reset, or that the backup's reset hides here. */
  hidden: number;
  /** Games of the backup that History has already. */
  known: number;
}

/** What a backup brings, without the bulk of its history. */
export interface Offer extends Readonly<Gains> {
  readonly madeAt: number;
  readonly settings: Settings;
  /** How many damaged games are left out. */
  readonly skipped: number;
  /** Whether it brings any progress in training. */
  readonly training: boolean;
  readonly toTable: readonly Save[];
  readonly displaced: readonly Save[];
  /** The game that was played last before the backup was made. */
  readonly last: Save | undefined;
}

export type JobFault = BackupFault | 'storage' | 'failed';

/** Reports each whole percent once, as every report is a message from a worker. */
function inPercents(report: Progress): Progress {
  let percent = 0;
  return (share) => {
    if (Math.floor(share * 100) > percent) report(share);
    percent = Math.floor(share * 100);
  };
}

/** What the page knows, which may be ahead of the database. */
type Contents = Pick<Backup, 'madeAt' | 'settings' | 'games'> & Partial<Documents>;

function countPast(saves: readonly Save[], games: readonly Save[]): number {
  const counts = VARIANTS.map(({ key }) => {
    const isOfVariant = ({ variant }: Save): boolean => variant === key;
    const entries = withGames([], saves.filter(isOfVariant));
    const ledger = ledgerOf({ entries, resets: [], current: games.find(isOfVariant)?.id }, null);
    return listedIn(ledger).filter(({ outcome }) => outcome !== 'playing').length;
  });
  return counts.reduce((sum, count) => sum + count);
}

async function gamesInProgress(tx: Transaction): Promise<Save[]> {
  const ids = idsIn((await tx.read(CURRENT.key, readCurrent)) ?? CURRENT.initial);
  const saves = await Promise.all(ids.map((id) => readStoredGame(tx, id)));
  return saves.filter((save) => save !== null);
}

function listed(history: History): Map<string, Entry> {
  return new Map(listedIn(ledgerOf(history, null)).map(({ entry }) => [entry.id, entry]));
}

/** The games that History would list, but for a reset. */
function hidden(history: History): Entry[] {
  return [...listed({ ...history, resets: [] }).values()].filter(hiddenBy(history.resets));
}

/** Adds one variant's gains. The games that go `toTable` are named, and so not counted unless won. */
function addGains(
  gains: Gains,
  [before, after]: readonly [History, History],
  ids: { readonly incoming: ReadonlySet<string>; readonly toTable: ReadonlySet<string> },
): void {
  const here = listed(before);
  for (const entry of listed(after).values()) {
    if (!ids.incoming.has(entry.id)) continue;
    const old = here.get(entry.id);
    const isSame = old && (old.won || (old.moves === entry.moves && old.givenUp === entry.givenUp));
    if (entry.won && !old?.won) gains.won++;
    else if (ids.toTable.has(entry.id)) continue;
    else if (isSame) gains.known++;
    else gains.unfinished++;
  }
  const wasHidden = new Set(hidden(before).map(({ id }) => id));
  gains.hidden += hidden(after).filter(({ id }) => !wasHidden.has(id)).length;
}

/** Reads from `tx` as it was before, and works out the rest, so that `writer` may drop its writes. */
async function restoreInto(
  tx: Transaction,
  writer: Transaction,
  backup: ReadBackup,
  onProgress?: Progress,
): Promise<Offer> {
  const ours = await gamesInProgress(tx);
  const logs = await Promise.all(VARIANTS.map(({ key }) => historyIn(tx, key)));
  const { documents, changed } = await joinDocuments(writer, backup);
  const merged = await merge(writer, backup, { mayDisplace: true, onProgress });
  const { saves, toTable, displaced, clashes } = merged;

  const idsOf = (games: readonly Save[]): Set<string> => new Set(games.map(({ id }) => id));
  const ids = { incoming: idsOf(saves), toTable: idsOf(toTable) };
  const gains = { won: 0, unfinished: 0, hidden: 0, known: 0 };
  for (const [index, { key }] of VARIANTS.entries()) {
    const isOfVariant = ({ variant }: Save): boolean => variant === key;
    const [was, playing] = [ours.find(isOfVariant), [...toTable, ...ours].find(isOfVariant)];
    const entries = withGames(logs[index].entries, was ? [was] : []);
    const before: History = { ...logs[index], entries, current: was?.id };
    const after: History = {
      entries: withGames(entries, saves.filter(isOfVariant)),
      resets: resetsInForce(documents.resets, key),
      current: playing?.id,
    };
    addGains(gains, [before, after], ids);
    // Help belongs to the deal, so the game in progress takes on any that the other device has had.
    const helpedAt = playing && ledgerOf(after, null).dealOf(playing)?.helpedAt;
    if (playing && typeof helpedAt === 'number') await amendGame(writer, withHelp(playing));
  }

  const { madeAt, settings, games } = backup;
  const training = changed.some((name) => name !== 'resets');
  const [last, skipped] = [games.at(-1), backup.skipped + clashes];
  return { ...gains, madeAt, settings, training, toTable, displaced, last, skipped };
}

export class Jobs {
  readonly #device: Device;
  #examined: ReadBackup | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  /** If the storage fails, the next start goes on from there. */
  moveOldSaves(): Promise<void> {
    return moveOldSaves(this.#device).catch(fallBackIf(isStorageFailure));
  }

  /** `held` are the games that the page holds, which may be ahead of the database. */
  async pack(contents: Contents, held: Save[], report: Progress): Promise<Packed> {
    const onProgress = inPercents(report);
    const stored = await this.#atLength(async (tx) => {
      const raws = await tx.getAll(SAVE);
      const saves: Save[] = [];
      for (const [key, raw] of raws) {
        const read = readSave(raw);
        // `tx.read` moves a damaged game aside, and finds the copy beside one of a newer version.
        const save = read.ok ? read.value : await tx.read(key, readSave);
        if (save) saves.push(save);
        onProgress(saves.length / raws.size);
      }
      const { documents } = await joinDocuments(tx, contents);
      return { saves, documents, unreadable: [...(await tx.getAll(UNREADABLE)), ...tx.newer] };
    }).catch(fallBackIf(isStorageFailure, null));

    const saves = [...joinCopies([...(stored?.saves ?? []), ...held]).values()];
    const playing = new Set(contents.games.map(({ id }) => id));
    const history = saves
      .filter(({ id, win, loss }) => !playing.has(id) || win || loss)
      .sort((a, b) => a.playedOrder - b.playedOrder);
    const backup = { ...NO_DOCUMENTS, ...contents, ...stored?.documents, history };
    return {
      text: new Blob([formatBackup(backup)], { type: 'text/plain' }),
      past: countPast(saves, contents.games),
      whole: stored !== null,
      unreadable: Object.fromEntries(stored?.unreadable ?? []),
    };
  }

  /** Checks a backup, and finds what it would bring. */
  async examine(file: Blob, onProgress: Progress): Promise<Result<Offer, JobFault>> {
    const read = await readBackup(file, inPercents(onProgress));
    if (!read.ok) return read;
    this.#examined = read.value;
    return this.#merge((tx) => ({ ...tx, put() {} }));
  }

  /** Merges the backup that was examined last: all of it, or none. */
  restore(onProgress: Progress): Promise<Result<Offer, JobFault>> {
    return this.#merge((tx) => tx, onProgress);
  }

  async #merge(
    through: (tx: Transaction) => Transaction,
    onProgress?: Progress,
  ): Promise<Result<Offer, JobFault>> {
    const backup = this.#examined;
    if (!backup) return fail('failed');
    return this.#atLength((tx) => restoreInto(tx, through(tx), backup, onProgress)).then(
      ok,
      fallBackIf(isStorageFailure, fail('storage')),
    );
  }

  /** For work that may take minutes. A small read first finds out quickly if the storage is dead. */
  async #atLength<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    await this.#device.transact((tx) => tx.get(CURRENT.key), 10_000);
    await moveOldSaves(this.#device);
    for (const { key } of VARIANTS) await renewLog(this.#device, key);
    return this.#device.transact(work, PATIENCE_MS);
  }
}
