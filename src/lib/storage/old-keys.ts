/** Where the first formats are stored. No later format uses these keys, so an old tab harms none. */

import type { Device, Transaction } from './device';

export const OLD = { game: 'game:', outbox: 'outbox:', past: 'past:', log: 'log:', last: 'last' };

export function hasOldLocalData(device: Device): boolean {
  return [OLD.game, OLD.outbox].some((prefix) => device.localKeys(prefix).length > 0);
}

/** Past games alone are what an upgrade that was cut short leaves behind. */
export async function hasOldData(tx: Transaction, withPast: boolean): Promise<boolean> {
  const prefixes = [OLD.game, OLD.log, ...(withPast ? [OLD.past] : [])];
  const found = await Promise.all(prefixes.map((prefix) => tx.getAll(prefix, 1)));
  return found.some(({ size }) => size > 0);
}
