/** What the toolbar and its keys do. During a review, Undo and Redo step through that game. */

import { coach } from '$lib/stores/coach.svelte';
import { messages } from '$lib/stores/messages.svelte';
import { review } from '$lib/stores/review.svelte';
import { table } from '$lib/stores/table.svelte';
import { sheets } from '../sheets/sheets.svelte';
import { tools } from '../dock/tools.svelte';

export const commands = {
  menu: (): void => sheets.open('menu'),
  keys: (): void => sheets.open('keys'),
  find: (): void => tools.open('finder'),
  undo: (): void => (review.game ? review.seek(review.game.cursor - 1) : table.undo()),
  redo: (): void => (review.game ? review.seek(review.game.cursor + 1) : table.redo()),
  hint(): void {
    messages.clear();
    coach.ask('hint');
  },
};

export type Command = keyof typeof commands;

export function isEnabled(command: Command): boolean {
  const { game } = review;
  if (command === 'undo') return game ? game.cursor > 0 : table.canUndo;
  if (command === 'redo') return game ? game.cursor < game.steps.length : table.canRedo;
  return command !== 'hint' || (!game && !table.won);
}

const PLAIN_KEYS: Partial<Record<string, Command>> = {
  z: 'undo',
  u: 'undo',
  y: 'redo',
  i: 'hint',
  m: 'menu',
  f: 'find',
  '?': 'keys',
};

export function commandFor({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): Command | undefined {
  const name = key.toLowerCase();
  if (altKey || ((ctrlKey || metaKey) && name !== 'z' && name !== 'y')) return undefined;
  return name === 'z' && shiftKey ? 'redo' : PLAIN_KEYS[name];
}
