<script lang="ts">
  import { untrack } from 'svelte';
  import * as t from '$catalogue';
  import type { Variant } from '$lib/engine/games';
  import Button from '$lib/ui/controls/Button.svelte';
  import GamePicker from '$lib/ui/controls/GamePicker.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import Levels from './Levels.svelte';
  import { Reading } from './reading.svelte';
  import RecentChart from './RecentChart.svelte';
  import type { RecordsStore } from './records';
  import Reset from './Reset.svelte';
  import Totals from './Totals.svelte';
  import Trends from './Trends.svelte';

  const { store, variant }: { store: RecordsStore; variant: Variant } = $props();
  const { sheets } = getUi();
  const reading = new Reading(
    untrack(() => store),
    () => [variant],
  );
  const toHistory = (): void => sheets.open('history', { variant });

  // Most of the drawing lies below the fold, so the top is shown first.
  let showsRest: boolean = $state(false);
  $effect(() => {
    if (!reading.records) return;
    const show = (): void => void setTimeout(() => (showsRest = true));
    requestAnimationFrame(() => requestAnimationFrame(show));
  });
</script>

{#if reading.records}
  {const [records] = $derived(reading.records)}
  {const statistics = $derived(records.statistics)}
  {const { total, levels, counted, recent } = $derived(statistics)}
  <div class="halves">
    <div class="stack">
      <GamePicker value={variant} onchange={(variant) => sheets.view({ variant })} />
      {#if reading.fault}<p role="alert">{reading.fault}</p>{/if}
      <Totals {statistics} />
      {#if total.helped > 0}<p class="note">{t.records.helped({ count: total.helped })}</p>{/if}
    </div>
    <div class="stack">
      <div class="buttons">
        <Button icon="timeline" label={t.sheet.title.history()} onclick={toHistory} />
        <Button
          icon="install"
          label={t.sheet.title.backup()}
          onclick={() => sheets.open('backup')}
        />
      </div>
      {#if total.played > 0}
        <h3>{t.records.recent({ count: recent.length })}</h3>
        <RecentChart games={recent} />
      {:else}
        <p class="note">{t.records.none()}</p>
      {/if}
    </div>
    <div class={['stack', 'levels', { trends: total.played > 0 }]}>
      {#if showsRest}
        {#if total.played > 0}
          <h3>{t.trends.heading()}</h3>
          <Trends {counted} today={reading.today} />
          <p class="note">{t.trends.note()}</p>
        {/if}
        <h3>{t.records.byLevel()}</h3>
        <Levels {levels} />
        <p class="note">{t.records.levelNote()}</p>
      {/if}
    </div>
  </div>
  {#key records.variant}<Reset {reading} {records} />{/key}
{/if}

<style>
  /* The sheet grows upwards, so what comes late has its room from the start. */
  .levels {
    min-height: 13rem;
  }

  .trends {
    min-height: 34rem;
  }
</style>
