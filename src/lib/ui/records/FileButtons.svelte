<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import type { TextFile } from '$lib/stores/backups.svelte';
  import CopyField from '../controls/CopyField.svelte';
  import { offerToShare } from '../share';
  import { copy, download, shareable } from './text-file';

  const { file, what }: { file: TextFile; what: 'backup' | 'salvage' } = $props();

  /** A text field that holds more than this stalls a phone. */
  const LONGEST_SHOWN = 500_000;

  let outcome: string = $state('');
  let shown: string = $state('');

  const data: ShareData | null = $derived(shareable(file));

  async function share(data: ShareData): Promise<void> {
    outcome = (await offerToShare(data)) ? '' : t.backup.notShared();
  }

  function save(): void {
    download(file);
    outcome = t.backup.downloaded({ name: file.name });
  }

  async function copyAll(): Promise<void> {
    const copied = await copy(file);
    const fits = file.text.size <= LONGEST_SHOWN;
    if (copied) outcome = t.sheet.copy.copied();
    else outcome = fits ? t.backup.selectIt() : t.backup.notCopied();
    shown = !copied && fits ? await file.text.text() : '';
  }
</script>

<div role="group" aria-label={t.sheet.copy.name[what]()}>
  <div class="ways">
    {#if data}
      <button type="button" class="button" onclick={() => share(data)}>
        <Icon name="share" />{t.backup.share()}
      </button>
    {/if}
    <button type="button" class="button" onclick={save}>
      <Icon name="install" />{t.backup.download()}
    </button>
    <button type="button" class="button" onclick={copyAll}>
      <Icon name="copy" />{t.backup.copy()}
    </button>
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

  .button {
    flex: 1 1 5rem;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-3) 0;
    font-size: 0.88rem;
  }

  .button :global(svg) {
    color: var(--accent);
  }

  [role='status']:not(:empty) {
    padding-top: var(--space-2);
  }
</style>
