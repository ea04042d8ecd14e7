import type { Component } from 'svelte';
import BoardSheet from './BoardSheet.svelte';
import CopySheet from './CopySheet.svelte';
import GamesSheet from './GamesSheet.svelte';
import HelpSheet from './HelpSheet.svelte';
import InstallSheet from './InstallSheet.svelte';
import KeysSheet from './KeysSheet.svelte';
import MenuSheet from './MenuSheet.svelte';
import NewGameSheet from './NewGameSheet.svelte';
import SettingsSheet from './SettingsSheet.svelte';
import ThisGameSheet from './ThisGameSheet.svelte';

/** The small sheets come with the menu. A sheet that brings much code of its own loads when opened. */
export type SheetEntry = { title: string } & (
  { Body: Component } | { load: () => Promise<{ default: Component }> }
);

export const SHEETS = {
  menu: { title: 'Open Castle', Body: MenuSheet },
  'new-game': { title: 'New game', Body: NewGameSheet },
  board: { title: 'Paste a board', Body: BoardSheet },
  'this-game': { title: 'This game', Body: ThisGameSheet },
  copy: { title: 'Copy', Body: CopySheet },
  games: { title: 'Games', Body: GamesSheet },
  settings: { title: 'Settings', Body: SettingsSheet },
  help: { title: 'Help', Body: HelpSheet },
  keys: { title: 'Keyboard', Body: KeysSheet },
  install: { title: 'Install', Body: InstallSheet },
  statistics: { title: 'Statistics', load: () => import('../records/StatisticsSheet.svelte') },
  history: { title: 'History', load: () => import('../records/HistorySheet.svelte') },
  daily: { title: 'Daily deal', load: () => import('../records/DailySheet.svelte') },
  backup: { title: 'Backup', load: () => import('../records/BackupSheet.svelte') },
} satisfies Record<string, SheetEntry>;

export type SheetName = keyof typeof SHEETS;

/** Loads a sheet's code now, so that it opens in one frame. After a failure it loads when opened. */
export function preload(name: SheetName): void {
  const sheet: SheetEntry = SHEETS[name];
  if ('Body' in sheet) return;
  sheet.load().then(
    ({ default: Body }) => Object.assign(sheet, { Body }),
    () => {},
  );
}
