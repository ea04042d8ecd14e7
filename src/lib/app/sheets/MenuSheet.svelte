<script lang="ts">
  import { onMount } from 'svelte';
  import { base } from '$app/paths';
  import * as t from '$catalogue';
  import type { Variant } from '$lib/engine/games';
  import { fallBackIf, isNotLoaded } from '$lib/errors';
  import type { RecordsStore } from '$lib/features/records/records';
  import Row from '$lib/ui/controls/Row.svelte';
  import { getApp } from '../app';

  interface Props {
    variant: Variant;
    loadRecords: () => Promise<readonly [sheet: unknown, records: RecordsStore]>;
  }

  const { variant, loadRecords }: Props = $props();
  const app = getApp();

  // The statistics are the slowest sheet to open, so the menu starts on them.
  onMount(() => {
    const shown = variant;
    void loadRecords().then(([, records]) => records.readEarly(shown), fallBackIf(isNotLoaded));
  });
</script>

<div class="rows">
  <Row icon="calendar" sheet="today" />
  <Row icon="target" label={t.sheet.menu.learn()} href="{base}/learn/" />
  <Row icon="cards" sheet="thisGame" />
  <Row icon="chart" sheet="statistics" />
  <Row icon="settings" sheet="settings" />
  <Row icon="help" sheet="help" />
  {#await app.maintenance() then maintenance}
    {#if maintenance.installsBy}
      <Row icon="install" label={t.sheet.title.install()} leads={() => maintenance.install()} />
    {/if}
  {/await}
</div>
