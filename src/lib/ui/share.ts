/** The device's share sheet and clipboard. */

import { fallBackIf } from '$lib/errors';

/** A browser refuses with a DOMException, for want of a tap, a permission or the focus. */
export const isRefusal = (error: unknown): error is DOMException => error instanceof DOMException;

/** False where the page may not use the clipboard. Over plain HTTP it has none. */
export async function copyText(text: string): Promise<boolean> {
  if (!navigator.clipboard) return false;
  return navigator.clipboard.writeText(text).then(() => true, fallBackIf(isRefusal, false));
}

/** `closed` if the player closed the share sheet, or it was open already. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'closed' | 'failed'> {
  if (!navigator.share) return 'failed';
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.name === 'AbortError' || error.name === 'InvalidStateError' ? 'closed' : 'failed';
  }
}

export type ShareOutcome = 'shared' | 'copied' | 'by-hand';

/**
 * Uses the share sheet, or else the clipboard. With neither, the player must copy it by hand.
 * A link belongs inside the text: given a `url` as well, several iOS apps take only one of the two.
 */
export async function shareText(text: string): Promise<ShareOutcome> {
  if ((await openShareSheet({ text })) !== 'failed') return 'shared';
  return (await copyText(text)) ? 'copied' : 'by-hand';
}
