<!-- Shares a past win: by the device's share sheet, or else the clipboard, or else by hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { recall } from '$lib/stores/records';
  import type { Entry } from '$lib/stores/statistics';
  import type { Sitting } from '$lib/stores/table.svelte';
  import CopyField from '../controls/CopyField.svelte';
  import { copyText, linkToStart, offerToShare, resultLine } from '../share';

  const { entry, primary = false }: { entry: Entry; primary?: boolean } = $props();

  let sitting: Sitting | null = $state.raw(null);
  let line: string = $state('');
  let copied: boolean = $state(false);

  // Fetched ahead of the tap, as browsers share and copy only in direct answer to one.
  onMount(async () => void (sitting = await recall(entry)));

  async function share(won: Sitting): Promise<void> {
    const [text, url] = [resultLine(won), linkToStart(won)];
    if (await offerToShare({ text, url })) return;
    copied = await copyText(`${text} ${url}`);
    line = `${text} ${url}`;
  }
</script>

<button
  type="button"
  class={['button', { primary }]}
  disabled={!sitting}
  onclick={() => share(sitting!)}
>
  Share result
</button>
<div class={{ 'visually-hidden': !line }}>
  <p class="note" role="status">{copied ? 'Copied, with a link to this deal.' : ''}</p>
  {#if line && !copied}<CopyField label="Result" text={line} rows={3} />{/if}
</div>

<style>
  div.visually-hidden {
    flex: none;
  }

  :global(.sheet .buttons) > div {
    flex-basis: 100%;
    order: 1;
    padding: 0;
    white-space: normal;
  }
</style>
