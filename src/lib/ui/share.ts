import { countOf } from '$lib/engine/describe';
import type { Variant } from '$lib/engine/games';
import type { Position } from '$lib/engine/position';
import { messages } from '$lib/stores/messages.svelte';
import type { Sitting } from '$lib/stores/table.svelte';
import { dealName, formatTime } from './format';
import { formatLink } from './links';
import { sheets } from './sheets/sheets.svelte';

export function linkTo(variant: Variant, start: { deal: number } | { board: Position }): string {
  return location.origin + formatLink({ variant, fixesCells: variant.isSetting, ...start });
}

export function linkToStart({ game, deal }: Sitting): string {
  return linkTo(game.variant, deal === null ? { board: game.positions[0] } : { deal });
}

/** False where the page may not use the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** False if the device has no share sheet for it. One that the player closes has done its part. */
export async function offerToShare(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** By the device's share sheet, or else the clipboard, or else on a sheet to copy by hand. */
async function share(text: string, url: string): Promise<void> {
  if (await offerToShare({ text, url })) return;
  if (await copyText(`${text} ${url}`)) messages.remark = 'Copied, with a link to this deal.';
  else sheets.open('copy');
}

export function shareDeal(sitting: Sitting): Promise<void> {
  return share(
    `${sitting.game.variant.title}, ${dealName(sitting.deal).toLowerCase()}:`,
    linkToStart(sitting),
  );
}

/** A won game in one line. */
export function resultLine({ game, deal, daily, win }: Sitting): string {
  const { moves, elapsedMs, helped } = win!;
  const which = daily ? `daily deal of ${daily}` : dealName(deal).toLowerCase();
  const how = `${countOf(moves, 'move')} and ${formatTime(elapsedMs)}${helped ? ', with help' : ''}`;
  return `${game.variant.title}, ${which}: won in ${how}.`;
}

export function shareResult(sitting: Sitting): Promise<void> {
  return sitting.win ? share(resultLine(sitting), linkToStart(sitting)) : shareDeal(sitting);
}
