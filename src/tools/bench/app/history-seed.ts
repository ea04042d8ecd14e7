/** Years of play, for benchmarks and tests: real winning lines, with made-up times. */

import type { Page } from '@playwright/test';
import { localDate } from '../../../lib/book/dates';
import { formatBoard } from '../../../lib/formats/board-format';
import { dealPosition } from '../../../lib/engine/deals';
import { FIRST_VARIANT } from '../../../lib/engine/games';
import { entryOf, hashOf, pageKey, putPage, type Entry } from '../../../lib/storage/log';
import { SAVE, type Save } from '../../../lib/storage/save';
import { reference } from '../reference';

const HOUR_MS = 3_600_000;
const GAMES_A_DAY = 6;
const BATCH = 2000;

function winningLines(): { deal: number; board: string; moves: string[] }[] {
  return reference('lines')
    .filter(({ variant }) => variant === FIRST_VARIANT)
    .map(({ deal, moves }) => ({
      deal,
      board: formatBoard(dealPosition(FIRST_VARIANT, deal)),
      moves: moves.split(' '),
    }));
}

/** Siegecraft games up to `now`, six a day: a seventh are given up, and a fifth had help. */
export function pastGames(count: number, now: number = Date.now()): Save[] {
  const lines = winningLines();
  return Array.from({ length: count }, (_, index): Save => {
    const { deal, board, moves } = lines[index % lines.length];
    const noise = Math.imul(index + 1, 0x9e3779b1) >>> 0;
    const [won, helped, undone] = [index % 7 !== 6, index % 5 === 4, index % 3 === 2];
    const played = won ? moves : moves.slice(0, 12);
    const at = now - index * (24 / GAMES_A_DAY) * HOUR_MS;
    const elapsedMs = 90_000 + (noise % 420_000);
    return {
      version: 4,
      id: noise.toString(16).padStart(8, '0') + index.toString(16).padStart(8, '0'),
      variant: FIRST_VARIANT.key,
      board,
      steps: played.join(),
      cursor: played.length,
      deal,
      daily: index % GAMES_A_DAY === 0 ? localDate(new Date(at)) : null,
      elapsedMs,
      playedAt: at,
      helped,
      helpedAt: helped ? at - 1 : null,
      help: helped ? ['0'] : [],
      undone,
      par: won ? moves.length - (noise % 20) : null,
      analysis: { won, steps: played.length, losing: Number(!won || undone) },
      challenge: null,
      unwinnable: false,
      kept: true,
      playedOrder: at,
      leftOrder: won ? 0 : at + 1,
      loss: won ? null : { at, order: at + 1 },
      lossesUndone: 0,
      replaced: null,
      win: won
        ? { at, order: at, elapsedMs, moves: played.length, helped, helps: +helped, undone }
        : null,
      beforeRestart: null,
      revision: 0,
      played: played.length,
      tries: '',
      earlierMs: 0,
    };
  });
}

/** The keys and values that the database holds for these games. */
function recordsOf(saves: readonly Save[]): [string, unknown][] {
  const records = saves.map((save): [string, unknown] => [SAVE + save.id, save]);
  const pages = new Map(saves.map((save) => [pageKey(save), [] as Entry[]]));
  // The saves repeat a few lines. The log takes each for a deal of its own, as a player's mostly are.
  for (const save of saves.toReversed())
    pages.get(pageKey(save))!.push({ ...entryOf(save), start: hashOf(save.id) });
  const writer = { put: (key: string, value: unknown) => void records.push([key, value]) };
  for (const [key, entries] of pages) putPage(writer, key, entries);
  return records;
}

function store(json: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('open-castle');
    opening.onupgradeneeded = () => opening.result.createObjectStore('data');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const tx = opening.result.transaction('data', 'readwrite');
      for (const [key, value] of JSON.parse(json)) tx.objectStore('data').put(value, key);
      tx.onabort = () => reject(tx.error);
      tx.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** Gives a profile with no history `count` past games. The page must be at an address of the app. */
export async function seedHistory(page: Page, count: number): Promise<void> {
  const records = recordsOf(pastGames(count));
  for (let first = 0; first < records.length; first += BATCH) {
    await page.evaluate(store, JSON.stringify(records.slice(first, first + BATCH)));
  }
}
