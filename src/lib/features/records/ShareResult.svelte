<!-- Shares a past win: by the device's share sheet, or else the clipboard, or else by hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import * as t from '$catalogue';
  import type { RecordsStore } from './records';
  import type { Counted } from './ledger';
  import Button from '$lib/ui/controls/Button.svelte';
  import CopyField from '$lib/ui/controls/CopyField.svelte';
  import { shareText, type ShareOutcome } from '$lib/ui/share';

  const { store, game }: { store: RecordsStore; game: Counted } = $props();

  let result: string = $state('');
  let outcome: ShareOutcome = $state('shared');

  // Fetched ahead of the tap, as browsers share and copy only in direct answer to one.
  onMount(async () => {
    const save = await store.recall(game.entry);
    if (save?.win) result = await store.resultOf(save);
  });

  const share = async (): Promise<ShareOutcome> => (outcome = await shareText(result));
</script>

<Button label={t.records.share()} disabled={!result} onclick={share} />
<div class={{ 'visually-hidden': outcome === 'shared' }}>
  <p class="note" role="status">{outcome === 'copied' ? t.share.copied({ what: 'win' }) : ''}</p>
  {#if outcome === 'by-hand'}<CopyField what="result" text={result} />{/if}
</div>

<style>
  /* It takes a line of its own, after the buttons that it stands among. */
  div {
    flex-basis: 100%;
    order: 1;
  }
</style>
