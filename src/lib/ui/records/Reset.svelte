<script lang="ts">
  import { tick } from 'svelte';
  import { resetRecords, type Records } from '$lib/stores/records';
  import { counted } from './words';

  const { records, onreset }: { records: Records; onreset: () => void } = $props();
  const id = $props.id();

  let stage: 'idle' | 'asking' | 'deleting' | 'done' | 'failed' = $state('idle');
  let focus: HTMLElement | undefined = $state();

  const won: number = $derived(records.entries.filter((entry) => entry.won).length);
  const setAside: number = $derived(records.entries.length - won);

  /** Each stage replaces the button that led to it, so the focus needs a new home. */
  async function enter(next: typeof stage): Promise<void> {
    stage = next;
    await tick();
    focus?.focus();
  }

  async function reset(): Promise<void> {
    stage = 'deleting';
    const cleared = await resetRecords(records.variant);
    if (cleared) onreset();
    await enter(cleared ? 'done' : 'failed');
  }
</script>

{#if stage === 'asking' || stage === 'deleting'}
  <div class="panel" role="group" aria-labelledby="{id}-question" aria-describedby="{id}-loss">
    <p id="{id}-question"><b>Reset the statistics of {records.variant.title}?</b></p>
    <p id="{id}-loss">
      This deletes {counted(won, 'win')}{setAside > 0
        ? ` and ${counted(setAside, 'game')} set aside, which can then not be resumed`
        : ''}. Its calendar is cleared too. The game in progress stays. Only a backup can bring the
      rest back.
    </p>
    <div class="buttons">
      <button
        type="button"
        class="button primary"
        disabled={stage === 'deleting'}
        bind:this={focus}
        onclick={() => enter('idle')}
      >
        Cancel
      </button>
      <button type="button" class="button danger" disabled={stage === 'deleting'} onclick={reset}>
        Reset
      </button>
    </div>
  </div>
{:else if stage === 'done'}
  <p class="note" role="status" tabindex="-1" bind:this={focus}>The statistics are reset.</p>
{:else if records.entries.length > 0}
  {#if stage === 'failed'}
    <p role="alert">This browser’s storage is not working, so nothing was deleted.</p>
  {/if}
  <button type="button" class="button danger" bind:this={focus} onclick={() => enter('asking')}>
    Reset statistics
  </button>
{/if}

<style>
  .danger {
    border: 1px solid;
    background: none;
    color: var(--danger);
  }

  [role='status'] {
    outline: none;
  }
</style>
