import type { Book } from '$lib/book/book';
import type { Clock } from '$lib/clock';
import type { Line } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import type { Save } from '$lib/storage/save';
import type { Store } from '$lib/storage/store';
import type { SolverTasks } from '$lib/table/solver-tasks.svelte';
import type { Table } from '$lib/table/table.svelte';
import type { Messages } from '$lib/ui/messages.svelte';
import type { Sheets } from '$lib/ui/sheets/sheets.svelte';
import type { Coach } from './hints/coach.svelte';
import type { Games } from './play/games';
import type { ParStore } from './play/par.svelte';
import type { SettingsStore } from './settings/settings.svelte';

/** What the app has from its first screen on. A later feature picks the ones that it touches. */
export interface Services {
  readonly table: Table;
  readonly tasks: SolverTasks;
  readonly coach: Coach;
  readonly games: Games;
  readonly par: ParStore;
  readonly store: Store;
  readonly settings: SettingsStore;
  readonly sheets: Sheets;
  readonly messages: Messages;
  readonly clock: Clock;
  readonly book: (variant: Variant) => Promise<Book>;
  /** Takes the steps of a player's game, undone or not, that are proved to have thrown a win away. */
  readonly keepMistakes: (save: Save, steps: readonly { line: Line; cursor: number }[]) => void;
}
