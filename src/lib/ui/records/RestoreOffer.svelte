<!-- What a backup will bring, and afterwards what it has brought. -->
<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { variantByKey } from '$lib/engine/games';
  import { backups, type Offer } from '$lib/stores/backup.svelte';
  import Switch from '../controls/Switch.svelte';
  import { dealName } from '../format';
  import { sheets } from '../sheets/sheets.svelte';
  import Seal from './Seal.svelte';
  import { counted, formatDay } from './words';

  const { offer, done }: { offer: Offer; done: boolean } = $props();
  const { madeAt, won, setAside, known, toTable, displaced } = $derived(offer);

  let withSettings: boolean = $state(true);

  function nameOf({ variant, deal }: Offer['toTable'][number]): string {
    return `${variantByKey(variant)!.title}, ${dealName(deal).toLowerCase()}`;
  }
</script>

<p class="lead" tabindex="-1" {@attach (lead) => lead.focus()}>
  {done ? 'Restored: the backup' : 'The backup'} of {formatDay(new Date(madeAt))}
</p>
<ul class="panel" aria-label={done ? 'What it brought' : 'What it brings'}>
  {#if won > 0}<li><Seal outcome="won" size={24} /><b>{counted(won, 'win')}</b></li>{/if}
  {#if setAside > 0}
    <li><Seal outcome="unfinished" size={24} /><b>{counted(setAside, 'game')} set aside</b></li>
  {/if}
  {#each toTable as save (save.id)}
    <li><Icon name="cards" /><span><b>{nameOf(save)}</b> <small>On the table</small></span></li>
  {/each}
  {#each displaced as save (save.id)}
    <li>
      <Seal outcome="unfinished" size={24} />
      <span><b>{nameOf(save)}</b> <small>Set aside for a game that was played later</small></span>
    </li>
  {/each}
  {#if won + setAside + toTable.length + displaced.length === 0}
    <li><Icon name="check" /><b>No new games: all of it is here already</b></li>
  {:else if known > 0}
    <li><Icon name="check" />{counted(known, 'game')} here already, not added again</li>
  {/if}
</ul>
{#if done}
  <button type="button" class="button primary" onclick={() => sheets.close()}>Done</button>
{:else}
  <Switch label="Use its settings" checked={withSettings} onchange={(on) => (withSettings = on)} />
  <div class="buttons">
    <button type="button" class="button" onclick={() => backups.cancel()}>Cancel</button>
    <button type="button" class="button primary" onclick={() => backups.restore(withSettings)}>
      Restore
    </button>
  </div>
{/if}

<style>
  .lead {
    outline: none;
    font-size: 1.1rem;
    font-weight: 700;
  }

  ul {
    margin: 0;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: 32px;
    line-height: 1.15;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.85rem;
  }
</style>
