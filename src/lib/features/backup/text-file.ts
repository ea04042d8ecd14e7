/** The ways in which text leaves the app as a file. */

import type { TextFile } from './backups.svelte';
import { fallBackIf } from '$lib/errors';
import { isAndroid } from '$lib/pwa/platform';
import { copyText, isRefusal } from '$lib/ui/share';

/** How long a browser is given to start reading a download. */
const DOWNLOAD_MS = 60_000;

/** Chromium says that it can share a JSON file and then refuses to. Every browser shares text. */
export function shareable({ name, text }: TextFile): ShareData | null {
  const data = { files: [new File([text], `${name}.txt`, { type: 'text/plain' })] };
  return navigator.canShare?.(data) ? data : null;
}

/** A page cannot learn whether this worked. */
export function download({ name, text }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * Android hands text to its clipboard through a buffer of 1 MB, at up to two bytes a letter, which
 * the browser's other calls share. When that overflows, the page is still told that it has copied.
 */
const ANDROID_CLIPBOARD_BYTES = 400_000;

export function fitsClipboard({ text }: TextFile): boolean {
  return text.size <= ANDROID_CLIPBOARD_BYTES || !isAndroid(navigator);
}

/** False where the page may not use the clipboard. */
export async function copy({ text }: TextFile): Promise<boolean> {
  // Safari forgets the tap while a file is being read, so it is given the file itself.
  const writing = navigator.clipboard?.write?.([new ClipboardItem({ 'text/plain': text })]);
  const isCopied = await writing?.then(() => true, fallBackIf(isRefusal, false));
  return isCopied || copyText(await text.text());
}
