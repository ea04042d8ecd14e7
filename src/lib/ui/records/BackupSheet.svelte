<script lang="ts">
  import { onMount } from 'svelte';
  import { backups } from '$lib/stores/backup.svelte';
  import ParcelButtons from './ParcelButtons.svelte';
  import Progress from './Progress.svelte';
  import RestoreOffer from './RestoreOffer.svelte';
  import RestoreSource from './RestoreSource.svelte';
  import { counted, formatSize } from './words';
  import './records.css';

  const { packing, restoring, salvage } = $derived(backups);

  function contentsOf({ unfinished, past }: { unfinished: number; past: number }): string {
    const games = [
      ...(unfinished > 0 ? [`${counted(unfinished, 'game')} in progress`] : []),
      ...(past > 0 ? [counted(past, 'past game')] : []),
    ];
    return games.length > 0 ? `${games.join(', ')} and your settings` : 'your settings';
  }

  onMount(() => {
    void backups.open();
    return () => backups.close();
  });
</script>

{#if restoring.stage === 'offered' || restoring.stage === 'done'}
  <RestoreOffer offer={restoring.offer} done={restoring.stage === 'done'} />
{:else if restoring.stage === 'writing'}
  <Progress label="Restoring… Keep the app open until this is done." share={restoring.share} />
{:else}
  <div class="halves">
    <div class="stack">
      <h3>Make a backup</h3>
      {#if packing.stage === 'packing'}
        <Progress label="Gathering your games…" share={packing.share} />
      {:else if packing.stage === 'failed'}
        <p role="alert">No backup could be made. {packing.message}</p>
      {:else}
        <p>One file of {formatSize(packing.text.size)}, with {contentsOf(packing)}.</p>
        {#if !packing.whole}
          <p role="alert">This browser’s storage is not working, so past games may be missing.</p>
        {/if}
        <ParcelButtons parcel={packing} what="Backup" />
      {/if}
      {#if salvage}
        <h3>Unreadable data</h3>
        <p class="note">
          Some stored data could not be read. It is kept as it was found, and is no part of a
          backup.
        </p>
        <ParcelButtons parcel={salvage} what="Unreadable data" />
      {/if}
    </div>
    <div class="stack">
      <h3>Restore a backup</h3>
      <RestoreSource />
    </div>
  </div>
{/if}
