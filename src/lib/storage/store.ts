import type { Signal } from '../signal';
import type { SavedGames } from './saved-games';
import type { Saver } from './saver';

/** The player's stored games, as a feature is handed them. */
export interface Store extends Saver {
  readonly saved: SavedGames;
  /** Whether writes are reaching the database. */
  readonly saving: boolean;
  /** A held game, or which one is in progress, may have been changed from elsewhere. */
  readonly gamesChanged: Signal;
  /** Another tab, or work in the background, has stored something. */
  readonly changedElsewhere: Signal;
  /** Reads the games and the settings again. */
  refresh(): Promise<unknown>;
  /** Asks the browser not to clear the storage when it runs short of room, and gives its answer. */
  persist(): Promise<boolean> | undefined;
}
