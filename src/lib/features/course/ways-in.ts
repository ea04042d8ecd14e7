/** The course's addresses, and the notices that lead to them. None of this loads the course. */

import { base } from '$app/paths';
import * as t from '$catalogue';
import type { Game } from '$lib/engine/game';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import type { Puzzle } from '$lib/features/training/puzzle.svelte';
import type { Theme } from '$lib/features/training/puzzles/puzzle';
import type { Notice } from '$lib/ui/messages.svelte';
import type { Sheets } from '$lib/ui/sheets/sheets.svelte';

/** Both count from 1. */
export interface Place {
  readonly stage: number;
  readonly step: number;
}

/** The address of a step of the course, or without one, of its list. */
export function learnPath(place?: Place): `/learn/${'' | `?${string}`}` {
  return place ? `/learn/?stage=${place.stage}&step=${place.step}` : '/learn/';
}

/** A player who has made this many steps in a game knows how, and is left in peace. */
const KNOWS_HOW = 10;

/** The one line that offers the course to a newcomer, until they take it up or dismiss it. */
export function courseOffer(game: Game, settings: SettingsStore, sheets: Sheets): Notice | null {
  if (settings.current.tutorialSeen || game.steps.length >= KNOWS_HOW) return null;
  const start = (): void => sheets.goTo(base + learnPath({ stage: 1, step: 1 }));
  return {
    text: t.notice.newcomer(),
    buttons: [[t.sheet.menu.learn(), start]],
    dismiss: () => settings.update({ tutorialSeen: true }),
  };
}

/** The stage that teaches each theme. */
const STAGE_OF: Record<Theme, number> = { park: 4, hold: 5, fill: 6, twin: 8 };

/** Beside each result of a missed puzzle, a way to the stage that teaches its idea. */
export function stageButtons(
  { origin, first, finding }: Puzzle,
  sheets: Sheets,
): Notice['buttons'] {
  const hasResult = finding?.code === 'right' || finding?.code === 'wrong';
  if (origin.kind !== 'puzzle' || first?.solved !== false || !hasResult) return undefined;
  const path = learnPath({ stage: STAGE_OF[origin.theme], step: 1 });
  return [[t.puzzle.learn(), () => sheets.goTo(base + path)]];
}
