<!-- One day's deal: how it stands, and what can be done with it. -->
<script lang="ts">
  import { gradeOf } from '$lib/book/book';
  import { dailyDeal } from '$lib/book/daily';
  import { positionOf } from '$lib/engine/game';
  import { isWon } from '$lib/engine/position';
  import { openDaily } from '$lib/stores/dealer';
  import type { Records } from '$lib/stores/records';
  import type { Entry } from '$lib/stores/statistics';
  import { tools } from '../dock/tools.svelte';
  import { formatTime } from '../format';
  import { sheets } from '../sheets/sheets.svelte';
  import { dayOf } from './calendar';
  import { OUTCOME_NAMES, outcomeOf } from './outcome';
  import Seal from './Seal.svelte';
  import ShareResult from './ShareResult.svelte';
  import type { Shelf } from './shelf.svelte';
  import { counted, formatShortDay, weekdayName } from './words';

  interface Props {
    shelf: Shelf;
    records: Records;
    date: string;
    today: string;
    entry: Entry | undefined;
  }

  const { shelf, records, date, today, entry }: Props = $props();
  const { variant, book, current } = $derived(records);

  const day: Date = $derived(dayOf(date));
  const deal: number | null = $derived(book && dailyDeal(book, date));
  const onTable: boolean = $derived(current?.daily === date && !isWon(positionOf(current.game)));
  const standing: string = $derived.by(() => {
    if (!entry) return onTable ? 'In progress' : 'Not played yet';
    const how = `${formatTime(entry.elapsedMs)} · ${counted(entry.moves, 'move')}`;
    return `${OUTCOME_NAMES[outcomeOf(entry)]} · ${how}`;
  });

  function play(): void {
    void openDaily(variant, date);
    sheets.close();
  }
</script>

<div class="panel">
  <div class="top">
    <p aria-live="polite">
      <b>{date === today ? 'Today' : weekdayName(day.getDay())}, {formatShortDay(day)}</b>
      {#if book && deal}<span class="note">Deal {deal} · {gradeOf(book, deal)}</span>{/if}
      <span class="standing">{standing}</span>
    </p>
    {#if entry}<Seal outcome={outcomeOf(entry)} size={36} />{/if}
  </div>
  <div class="buttons">
    {#if entry?.won}
      {#key entry.id}<ShareResult {entry} primary />{/key}
      <button
        type="button"
        class="button"
        onclick={() => shelf.take(entry, (game) => tools.review(game))}
      >
        Review
      </button>
      <button type="button" class="button" onclick={play}>{onTable ? 'Resume' : 'Replay'}</button>
    {:else}
      <button type="button" class="button primary" onclick={play}>
        {entry || onTable ? 'Resume' : 'Play'}
      </button>
    {/if}
  </div>
</div>

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  p {
    display: grid;
    line-height: 1.2;
  }

  b {
    font-size: 1.2rem;
  }

  .standing {
    font-size: 0.9rem;
  }
</style>
