import type { Device, Transaction } from './device';
import { readAnySave } from './migrations';
import { OLD } from './old-keys';
import { reconcile } from './reconcile';
import { SAVE, readSave, type Save } from './save';
import type { SavedGames } from './saved-games';

/** A stored game. A copy that is `expected` to be the same spares it a replay. */
export function readStoredGame(tx: Transaction, id: string, expected?: Save): Promise<Save | null> {
  return tx.read(SAVE + id, (raw) => {
    const read = readSave(raw, expected);
    return read.ok ? read : readSave(raw);
  });
}

/** A whole game, or null if it cannot be read. */
export async function readGame(
  device: Device,
  saved: SavedGames,
  id: string,
): Promise<Save | null> {
  const stored = await device
    .transact(async (tx) => (await readStoredGame(tx, id)) ?? tx.read(OLD.past + id, readAnySave))
    .catch(() => null);
  const held = saved.held.find((save) => save.id === id) ?? null;
  return stored && held ? reconcile(held, stored) : (held ?? stored);
}
