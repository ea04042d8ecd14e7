<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { localDate } from '$lib/book/dates';
  import { variantByKey, type Variant } from '$lib/engine/games';
  import { dailiesOf } from '$lib/stores/statistics';
  import { table } from '$lib/stores/table.svelte';
  import { sheets } from '../sheets/sheets.svelte';
  import Calendar from './Calendar.svelte';
  import GamePicker from '../controls/GamePicker.svelte';
  import Levels from './Levels.svelte';
  import RecentChart from './RecentChart.svelte';
  import Reset from './Reset.svelte';
  import { Shelf } from './shelf.svelte';
  import Totals from './Totals.svelte';
  import { viewing } from './viewing.svelte';
  import { counted } from './words';
  import './records.css';

  const variant: Variant = $derived(variantByKey(viewing.key) ?? table.variant!);
  const shelf = new Shelf(() => [variant]);

  // The calendar lies below the fold and is half of the drawing, so the rest is shown first.
  let showsCalendar: boolean = $state(false);
  $effect(() => {
    if (!shelf.records) return;
    const show = (): void => void setTimeout(() => (showsCalendar = true));
    requestAnimationFrame(() => requestAnimationFrame(show));
  });

  function showHistory(): void {
    viewing.key = variant.key;
    sheets.open('history');
  }

  function showDay(date: string): void {
    viewing.date = date;
    sheets.open('daily');
  }
</script>

{#if shelf.records}
  {const [records] = $derived(shelf.records)}
  {const statistics = $derived(records.statistics)}
  {const { total, levels, recent } = $derived(statistics)}
  <div class="halves">
    <div class="stack">
      <GamePicker value={variant.key} onchange={(key) => (viewing.key = key)} />
      {#if shelf.fault}<p role="alert">{shelf.fault}</p>{/if}
      <Totals {statistics} />
      {#if total.helped > 0}
        <p class="note">
          Includes {counted(total.helped, 'win')} with the solver’s help. Such wins set no records and
          add to no streak.
        </p>
      {/if}
    </div>
    <div class="stack">
      <div class="buttons">
        <button type="button" class="button" onclick={showHistory}>
          <Icon name="timeline" />History
        </button>
        <button type="button" class="button" onclick={() => sheets.open('backup')}>
          <Icon name="install" />Backup
        </button>
      </div>
      {#if total.played > 0}
        <h3>Time of your last {recent.length > 1 ? `${recent.length} games` : 'game'}</h3>
        <RecentChart games={recent} />
      {:else}
        <p class="note">A game counts once you win it, or give it up for a new deal.</p>
      {/if}
    </div>
    <div class="stack">
      <h3>By difficulty</h3>
      <Levels {levels} />
      <p class="note">
        Time and Moves show your best results. A deal with no move made, a deal proved unwinnable
        and a pasted board are never a loss.
      </p>
    </div>
    <div class="stack days">
      <h3>Daily deals</h3>
      {#if showsCalendar}
        <Calendar
          days={dailiesOf(records.entries)}
          today={localDate(new Date())}
          onchoose={showDay}
        />
      {/if}
    </div>
  </div>
  {#key records.variant}<Reset {records} onreset={() => shelf.refresh()} />{/key}
{/if}

<style>
  .days {
    min-height: calc(7.5 * var(--touch));
  }
</style>
