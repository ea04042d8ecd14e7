<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import type { Parcel } from '$lib/stores/backup.svelte';
  import CopyField from '../controls/CopyField.svelte';
  import { offerToShare } from '../share';
  import { copy, download, shareable } from './parcel';

  /** `what` names the text for someone who copies it by hand. */
  const { parcel, what }: { parcel: Parcel; what: string } = $props();

  /** A text field that holds more than this stalls a phone. */
  const LONGEST_SHOWN = 500_000;

  let outcome: string = $state('');
  let shown: string = $state('');

  const data: ShareData | null = $derived(shareable(parcel));

  async function share(): Promise<void> {
    outcome = (await offerToShare(data!)) ? '' : 'It could not be shared. Download or copy it.';
  }

  function save(): void {
    download(parcel);
    outcome = `Look for ${parcel.name}.json among your downloads.`;
  }

  async function copyAll(): Promise<void> {
    const copied = await copy(parcel);
    const fits = parcel.text.size <= LONGEST_SHOWN;
    if (copied) outcome = 'Copied.';
    else outcome = fits ? 'Select the text and copy it.' : 'It could not be copied. Download it.';
    shown = !copied && fits ? await parcel.text.text() : '';
  }
</script>

<div role="group" aria-label={what}>
  <div class="ways">
    {#if data}
      <button type="button" class="button" onclick={share}><Icon name="share" />Share</button>
    {/if}
    <button type="button" class="button" onclick={save}><Icon name="install" />Download</button>
    <button type="button" class="button" onclick={copyAll}><Icon name="copy" />Copy as text</button>
  </div>
  <p class="note" role="status">{outcome}</p>
  {#if shown}<CopyField label={what} text={shown} rows={3} />{/if}
</div>

<style>
  .ways {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .button {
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
