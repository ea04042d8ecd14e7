/** What restoring a backup changes. A game is known by its id, so nothing is ever doubled. */

import { entryOf, type Entry } from '../log';
import { isUnfinished, loadSave, type Save } from '../save';
import type { Backup } from './file';

/** What this device holds. */
export interface Holdings {
  /** The game on each variant's table. */
  readonly games: readonly Save[];
  /** The log, by id. */
  readonly entries: ReadonlyMap<string, Entry>;
}

export interface Merge {
  /** Games that go on their variant's table. */
  readonly toTable: readonly Save[];
  /** Games that go into the log, or replace an earlier state of themselves there. */
  readonly toLog: readonly Save[];
  /** Those of `toLog` that are in progress on either side, and lose the table to another game. */
  readonly displaced: readonly Save[];
}

type Standing = Pick<Entry, 'won' | 'at'>;

/** Of two states of one game, a win is final, and otherwise the one played last is ahead. */
function isAhead(one: Standing, other: Standing | undefined): boolean {
  return !other || (!other.won && (one.won || one.at > other.at));
}

function standingOf({ win, playedAt }: Save): Standing {
  return { won: win !== null, at: playedAt };
}

/** Each game once, in the state that is furthest ahead. */
export function furthest(saves: Iterable<Save>): Map<string, Save> {
  const byId = new Map<string, Save>();
  for (const save of saves) {
    const known = byId.get(save.id);
    if (!known || isAhead(standingOf(save), standingOf(known))) byId.set(save.id, save);
  }
  return byId;
}

function hasMovesToLose(save: Save): boolean {
  const loaded = loadSave(save);
  return loaded.ok && isUnfinished(loaded.value.sitting);
}

/** The table goes to the unfinished game that was played last. */
function takesTable(theirs: Save, ours: Save | undefined): boolean {
  if (!ours) return true;
  if (hasMovesToLose(ours)) return hasMovesToLose(theirs) && theirs.playedAt > ours.playedAt;
  return !theirs.win;
}

export function merge(backup: Backup, { games, entries }: Holdings): Merge {
  const states = furthest([...games, ...backup.history, ...backup.games]);
  // A later state from elsewhere does not make the solver's help here forgotten.
  const isHelped = (id: string): boolean =>
    entries.get(id)?.helped || games.some((save) => save.id === id && save.helped);
  const stateOf = ({ id }: Save): Save => {
    const state = states.get(id)!;
    return !state.win && isHelped(id) ? { ...state, helped: true } : state;
  };

  const tables = new Map(games.map((save) => [save.variant, stateOf(save)]));
  const losers: Save[] = [];
  for (const theirs of backup.games.map(stateOf)) {
    const ours = tables.get(theirs.variant);
    const logged = entries.get(theirs.id);
    const hasMovedOn = logged && isAhead(logged, entryOf(theirs));
    if (hasMovedOn || theirs.id === ours?.id) continue;
    const takes = takesTable(theirs, ours);
    if (takes) tables.set(theirs.variant, theirs);
    const loser = takes ? ours : theirs;
    if (loser && hasMovesToLose(loser)) losers.push(loser);
  }

  const onTable = new Set([...tables.values()].map((save) => save.id));
  const isNews = (save: Save): boolean =>
    (save.win !== null || !onTable.has(save.id)) && isAhead(standingOf(save), entries.get(save.id));
  return {
    toTable: [...tables.values()].filter((save) =>
      games.every(({ id, playedAt }) => id !== save.id || playedAt !== save.playedAt),
    ),
    toLog: [...furthest([...backup.history.map(stateOf), ...losers]).values()].filter(isNews),
    displaced: losers.filter(isNews),
  };
}
