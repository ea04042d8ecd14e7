<script lang="ts">
  import { tick } from 'svelte';
  import * as t from '$catalogue';
  import Button from '$lib/ui/controls/Button.svelte';
  import { listedIn } from './ledger';
  import type { Records } from './records';
  import { variantName } from '$lib/words/names';
  import type { Reading } from './reading.svelte';

  const { reading, records }: { reading: Reading; records: Records } = $props();

  const id = $props.id();
  const words = t.records.reset;

  let stage: 'idle' | 'asking' | 'busy' | 'done' | 'takenBack' | 'failed' = $state('idle');
  let focus: HTMLElement | undefined = $state();

  const kept = $derived(records.playing);
  const keepsLoss: boolean = $derived(kept?.outcome === 'lost');
  const count = (): number => listedIn(records).filter((game) => game !== kept).length;

  /** Each stage replaces the button that led to it, so the focus needs a new home. */
  async function enter(next: typeof stage): Promise<void> {
    stage = next;
    await tick();
    focus?.focus();
    focus?.scrollIntoView({ block: 'center' });
  }

  async function change(work: 'reset' | 'undoReset', end: typeof stage): Promise<void> {
    stage = 'busy';
    const worked = await reading.store[work](records.variant);
    reading.refresh();
    await enter(worked ? end : 'failed');
  }
</script>

{#if stage === 'asking'}
  <div class="panel" role="group" aria-labelledby="{id}-question" aria-describedby="{id}-effect">
    <p id="{id}-question"><b>{words.question({ game: variantName(records.variant) })}</b></p>
    <p id="{id}-effect">{words.effect({ count: count(), keepsLoss })}</p>
    <div class="buttons">
      <button type="button" class="button primary" bind:this={focus} onclick={() => enter('idle')}>
        {words.cancel()}
      </button>
      <button type="button" class="button danger" onclick={() => change('reset', 'done')}>
        {words.confirm()}
      </button>
    </div>
  </div>
{:else if stage !== 'busy'}
  {#if stage !== 'idle'}
    <p class="note" role={stage === 'failed' ? 'alert' : 'status'} tabindex="-1" bind:this={focus}>
      {words[stage]()}
    </p>
  {/if}
  {#if records.wasReset}
    <Button label={words.takeBack()} onclick={() => change('undoReset', 'takenBack')} />
  {/if}
  {#if records.games.some((game) => game !== kept && game.entry.playedOrder > 0) && stage !== 'done'}
    <button
      type="button"
      class="button danger"
      {@attach (button) => void (stage === 'idle' && (focus = button))}
      onclick={() => enter('asking')}
    >
      {words.start()}
    </button>
  {/if}
{/if}

<style>
  .danger {
    border: 1px solid;
    background: none;
    color: var(--danger);
  }
</style>
