<!-- A month of daily deals. It is one tab stop, and the arrow and page keys move within it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import type { Counted } from '$lib/features/records/ledger';
  import {
    firstWeekday,
    formatDay,
    formatMonth,
    formatShortWeekday,
    formatWeekday,
  } from '$lib/words/dates';
  import { addDays, addMonths, dayOf, weeksOf } from '$lib/book/calendar';
  import Seal from '$lib/features/records/Seal.svelte';

  interface Props {
    days: ReadonlyMap<string, Counted>;
    today: string;
    chosen: string;
    onchoose: (date: string) => void;
  }

  const { days, today, chosen, onchoose }: Props = $props();
  const id = $props.id();

  // Any week will do that starts on a Sunday.
  const WEEK = Array.from({ length: 7 }, (_, day) =>
    dayOf(addDays('2023-12-31', firstWeekday() + day)),
  );
  const KEYS: Readonly<Record<string, ((date: string) => string) | undefined>> = {
    ArrowLeft: (date) => addDays(date, -1),
    ArrowRight: (date) => addDays(date, 1),
    ArrowUp: (date) => addDays(date, -7),
    ArrowDown: (date) => addDays(date, 7),
    PageUp: (date) => addMonths(date, -1),
    PageDown: (date) => addMonths(date, 1),
  };

  /** A friend's link may have brought tomorrow's deal. */
  const last: string = $derived(days.has(addDays(today, 1)) ? addDays(today, 1) : today);

  let grid: HTMLElement;
  /** The day that has the tab stop. Its month is the one shown. */
  let cursor: string = $derived(chosen);
  const weeks: (string | null)[][] = $derived(weeksOf(cursor, firstWeekday()));
  const won: number = $derived(
    weeks.flat().filter((date) => date && days.get(date)?.entry.won).length,
  );

  function moveTo(date: string): void {
    cursor = date < last ? date : last;
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(step(cursor));
    await tick();
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function labelOf(date: string): string {
    return t.today.day({ day: formatDay(dayOf(date)), mark: days.get(date)?.outcome ?? 'none' });
  }
</script>

<div class="calendar">
  <div class="month">
    <button
      type="button"
      aria-label={t.today.earlier()}
      onclick={() => moveTo(addMonths(cursor, -1))}
    >
      <Icon name="back" />
    </button>
    <p {id} aria-live="polite">
      <b>{formatMonth(dayOf(cursor))}</b>
      {#if won > 0}<span class="note">{t.today.won({ count: won })}</span>{/if}
    </p>
    <button
      type="button"
      aria-label={t.today.later()}
      aria-disabled={cursor.slice(0, 7) === last.slice(0, 7)}
      onclick={() => moveTo(addMonths(cursor, 1))}
    >
      <Icon name="next" />
    </button>
  </div>
  <table aria-labelledby={id} bind:this={grid}>
    <thead>
      <tr>
        {#each WEEK as day (day)}<th scope="col" abbr={formatWeekday(day)}>
            {formatShortWeekday(day)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each weeks as week, index (index)}
        <tr>
          {#each week as date, weekday (weekday)}
            <td>
              {#if date && date <= last}
                {const game = $derived(days.get(date))}
                <button
                  type="button"
                  class={{ won: game?.entry.won }}
                  tabindex={date === cursor ? 0 : -1}
                  aria-label={labelOf(date)}
                  aria-current={date === today ? 'date' : undefined}
                  aria-pressed={date === chosen}
                  onclick={() => onchoose(date)}
                  {onkeydown}
                >
                  {Number(date.slice(8))}
                  {#if game}<Seal mark={game.outcome} size={15} />{/if}
                </button>
              {:else if date}
                {Number(date.slice(8))}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  /* Seven days of 44 px need more than the sheet's padding leaves on the narrowest phone. */
  .calendar {
    width: max(100%, 7 * var(--touch));
    margin-left: min(0px, (100% - 7 * var(--touch)) / 2);
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  button {
    display: grid;
    place-content: center;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
  }

  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.3;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    color: var(--text-soft);
    font-size: min(0.82rem, 21px);
    font-weight: 500;
    text-align: center;
  }

  td {
    height: var(--touch);
  }

  td button {
    width: 100%;
    border: 2px solid transparent;
    background: var(--surface-raised) padding-box;
    color: var(--text);
    font-size: 1rem;
    line-height: 1.1;
  }

  @supports (color: color-mix(in srgb, red, red)) {
    td .won {
      background-color: color-mix(in srgb, var(--accent) 20%, var(--surface-raised));
    }
  }

  td [aria-current] {
    box-shadow: inset 0 0 0 1.5px var(--text-soft);
    font-weight: 700;
  }

  td [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
