/** The links by which a game is shared, and the line that goes with each. */

import { base } from '$app/paths';
import * as t from '$catalogue';
import type { Deal } from '$lib/engine/deals';
import type { Game } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import type { Position } from '$lib/engine/position';
import { playPath, reviewPath, trainPath, type Start } from '$lib/formats/address';
import { formatBoard } from '$lib/formats/board-format';
import { shareText } from '$lib/ui/share';
import type { UiState } from '$lib/ui/ui.svelte';
import { fullName, variantName } from '$lib/words/names';

/** A game to share, as it is on the table. */
export interface Shared {
  readonly game: Game;
  readonly deal: Deal | null;
  readonly daily: string | null;
}

export function linkTo(variant: Variant, start: Deal | Position, more?: Start): string {
  const what = typeof start === 'object' ? { board: formatBoard(start) } : { deal: start };
  return location.origin + base + playPath(variant, { ...what, ...more });
}

/** The start, with the day that it counts for. The moves of a win make it a challenge. */
export function linkToStart({ game, deal, daily }: Shared, beat?: string): string {
  return linkTo(game.variant, deal ?? game.positions[0], { daily: daily ?? undefined, beat });
}

/** A review of the whole line that the player is on. */
export function linkToReview({ game, deal }: Shared): string {
  return location.origin + base + reviewPath({ game, deal });
}

export function linkToPuzzle(variant: Variant, puzzle: number): string {
  return location.origin + base + trainPath(variant, { puzzle });
}

/** Shares from the game screen. Where that cannot be done, the Copy sheet opens. */
async function share(ui: UiState, text: string, copied: string): Promise<void> {
  const outcome = await shareText(text);
  if (outcome === 'copied') ui.messages.remark = copied;
  else if (outcome === 'by-hand') ui.sheets.open('copy');
}

/** Shares a game's `deal` to be played, or the whole `game` to be reviewed. */
export function shareGame(ui: UiState, shared: Shared, what: 'deal' | 'game'): Promise<void> {
  const line = t.share.deal({ game: fullName(shared.game.variant, shared.deal) });
  const link = what === 'deal' ? linkToStart(shared) : linkToReview(shared);
  return share(ui, `${line} ${link}`, t.share.copied({ what }));
}

export function shareResult(ui: UiState, result: string): Promise<void> {
  return share(ui, result, t.share.copied({ what: 'win' }));
}

export function sharePuzzle(ui: UiState, variant: Variant, number: number): Promise<void> {
  const line = t.sheet.copy.puzzle({ game: variantName(variant), number });
  return share(ui, `${line} ${linkToPuzzle(variant, number)}`, t.sheet.copy.puzzleCopied());
}
