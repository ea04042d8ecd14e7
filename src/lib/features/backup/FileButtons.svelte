<script lang="ts">
  import * as t from '$catalogue';
  import { isInstalledOnIos } from '$lib/pwa/platform';
  import type { TextFile } from './backups.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import CopyField from '$lib/ui/controls/CopyField.svelte';
  import { openShareSheet } from '$lib/ui/share';
  import { copy, download, fitsClipboard, shareable } from './text-file';

  interface Props {
    file: TextFile;
    what: 'backup' | 'salvage';
    /** Called when the file has been handed to the browser or another app. */
    ontaken?: () => void;
  }

  const { file, what, ontaken }: Props = $props();

  /** A text field that holds more than this stalls a phone. */
  const LONGEST_SHOWN = 500_000;

  let outcome: string = $state('');
  let shown: string = $state('');

  const data: ShareData | null = $derived(shareable(file));

  async function send(data: ShareData, advice: string = ''): Promise<void> {
    outcome = advice;
    const result = await openShareSheet(data);
    outcome = result === 'failed' ? t.backup.notShared() : '';
    if (result === 'shared') ontaken?.();
  }

  function save(): void {
    if (!isInstalledOnIos()) {
      download(file);
      outcome = t.backup.downloaded({ name: file.name });
      ontaken?.();
    } else if (data) void send(data, t.backup.saveToFiles());
    else outcome = t.backup.cannotDownload();
  }

  async function copyAll(): Promise<void> {
    if (!fitsClipboard(file)) return void (outcome = t.backup.tooLongToCopy());
    const copied = await copy(file);
    const fits = file.text.size <= LONGEST_SHOWN;
    if (copied) outcome = t.sheet.copy.copied();
    else outcome = fits ? t.backup.selectIt() : t.backup.notCopied();
    if (copied) ontaken?.();
    shown = !copied && fits ? await file.text.text() : '';
  }
</script>

<div role="group" aria-label={t.sheet.copy.name[what]()}>
  <div class="ways">
    {#if data}<Button icon="share" label={t.backup.share()} onclick={() => send(data)} />{/if}
    <Button icon="install" label={t.backup.download()} onclick={save} />
    <Button icon="copy" label={t.backup.copy()} onclick={copyAll} />
  </div>
  <p class="note" role="status">{outcome}</p>
  {#if shown}<CopyField {what} text={shown} />{/if}
</div>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways :global(.button) {
    flex: 1 1 5rem;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-3) 0;
    font-size: 0.88rem;
  }

  .ways :global(svg) {
    color: var(--accent);
  }

  [role='status']:not(:empty) {
    padding-top: var(--space-2);
  }
</style>
