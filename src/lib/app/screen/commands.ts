/** What the toolbar and its keys do. */

import { latinKey } from '$lib/board/keys';
import type { App } from '../app';
import type { ScreenState } from './screen.svelte';

type Command = 'menu' | 'new' | 'keys' | 'find' | 'undo' | 'redo' | 'hint';

/** One that does not apply to what is on screen is missing. */
export type Commands = Partial<Record<Command, () => void>>;

export function commandsOf({ table, coach, sheets, messages }: App, screen: ScreenState): Commands {
  const { undo, redo, hint: ownHint } = table.mode?.actions ?? {};
  const hint = (): void => {
    messages.clear();
    screen.attempt = null;
    if (!ownHint) return coach.nudge();
    coach.explainHelp();
    ownHint();
  };
  return {
    menu: () => sheets.open('menu'),
    new: () => sheets.open('newGame'),
    keys: () => sheets.open('keys'),
    find: () => (screen.tool = 'finder'),
    undo,
    redo,
    hint: coach.canAsk ? hint : undefined,
  };
}

const PLAIN_KEYS: Partial<Record<string, Command>> = {
  z: 'undo',
  u: 'undo',
  y: 'redo',
  i: 'hint',
  m: 'menu',
  n: 'new',
  f: 'find',
  '?': 'keys',
};

export function commandFor(event: KeyboardEvent, singleKeys: boolean): Command | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = latinKey(event).toLowerCase();
  const applies = ctrlKey || metaKey ? name === 'z' || name === 'y' : singleKeys;
  if (altKey || !applies) return undefined;
  return name === 'z' && shiftKey ? 'redo' : PLAIN_KEYS[name];
}
