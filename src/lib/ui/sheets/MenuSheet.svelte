<script lang="ts">
  import { onMount } from 'svelte';
  import { install } from '$lib/pwa/install.svelte';
  import { readAhead } from '$lib/stores/records';
  import { table } from '$lib/stores/table.svelte';
  import Row from '../controls/Row.svelte';
  import { preload } from './catalogue';
  import { sheets } from './sheets.svelte';

  // The statistics are the slowest sheet to open, so they load while the menu is read.
  onMount(() => {
    readAhead();
    preload('statistics');
  });
</script>

<div class="rows">
  <Row
    icon="plus"
    label="New game"
    detail="A new deal, the daily deal, a number"
    sheet="new-game"
  />
  <Row icon="cards" label="This game" detail="Restart, ask the solver, share" sheet="this-game" />
  <Row icon="castle" label="Games" detail={table.variant?.title} sheet="games" />
  <Row icon="chart" label="Statistics" detail="With history and backup" sheet="statistics" />
  <Row icon="settings" label="Settings" sheet="settings" />
  <Row icon="help" label="Help" sheet="help" />
</div>
{#if install.offer}
  <button type="button" class="button primary" onclick={() => sheets.offerInstall()}>
    Install
  </button>
{/if}
