<script lang="ts">
  import { localDate } from '$lib/book/dates';
  import { variantByKey, type Variant } from '$lib/engine/games';
  import { dailiesOf, dailyStreak } from '$lib/stores/statistics';
  import { table } from '$lib/stores/table.svelte';
  import Calendar from './Calendar.svelte';
  import DailyCard from './DailyCard.svelte';
  import GamePicker from '../controls/GamePicker.svelte';
  import { OUTCOME_NAMES, type Outcome } from './outcome';
  import Seal from './Seal.svelte';
  import { Shelf } from './shelf.svelte';
  import { viewing } from './viewing.svelte';
  import { counted } from './words';
  import './records.css';

  const variant: Variant = $derived(variantByKey(viewing.key) ?? table.variant!);
  const shelf = new Shelf(() => [variant]);
  // Read again with the records, as the app may have been left open overnight.
  const today: string = $derived(shelf.records ? localDate(new Date()) : '');
  const date: string = $derived(viewing.date ?? today);
</script>

{#if shelf.records}
  {const [records] = $derived(shelf.records)}
  {const days = $derived(dailiesOf(records.entries))}
  {const streak = $derived(dailyStreak(days, today))}
  <div class="halves">
    <div class="stack">
      <GamePicker value={variant.key} onchange={(key) => (viewing.key = key)} />
      {#if shelf.fault}<p role="alert">{shelf.fault}</p>{/if}
      <DailyCard {shelf} {records} {date} {today} entry={days.get(date)} />
      <p class="note">
        {streak > 1
          ? `You have won ${counted(streak, 'day')} in a row.`
          : 'The same winnable deal for everyone.'}
      </p>
    </div>
    <div>
      <Calendar {days} {today} chosen={date} onchoose={(date) => (viewing.date = date)} />
      <ul aria-hidden="true">
        {#each Object.entries(OUTCOME_NAMES) as [outcome, name] (outcome)}
          <li><Seal outcome={outcome as Outcome} size={15} />{name}</li>
        {/each}
      </ul>
    </div>
  </div>
{/if}

<style>
  ul,
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
  }

  ul {
    gap: var(--space-4);
    margin: var(--space-2) 0 0;
    padding: 0;
    color: var(--text-soft);
    font-size: 0.82rem;
  }
</style>
