<!-- One game's day: its deal, its puzzle, the streak and the month. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as t from '$catalogue';
  import { gradeOf, type Book } from '$lib/book/book';
  import { addDays, dayOf } from '$lib/book/calendar';
  import { dailyDeal } from '$lib/book/daily';
  import { isDifficulty } from '$lib/book/grades';
  import type { Variant } from '$lib/engine/games';
  import { describeStanding } from '$lib/features/records/words';
  import { Reading } from '$lib/features/records/reading.svelte';
  import type { RecordsStore } from '$lib/features/records/records';
  import ShareResult from '$lib/features/records/ShareResult.svelte';
  import { dailiesOf, dailyStreak } from '$lib/features/records/statistics';
  import { puzzleStanding, type PuzzleBook } from '$lib/features/training/puzzles/book';
  import type { Trainer } from '$lib/features/training/trainer';
  import Button from '$lib/ui/controls/Button.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import { formatShortDay, formatWeekday } from '$lib/words/dates';
  import { variantName } from '$lib/words/names';
  import Calendar from './Calendar.svelte';
  import Task from './Task.svelte';

  interface Props {
    variant: Variant;
    records: RecordsStore;
    trainer: Trainer;
  }

  const { variant, records, trainer }: Props = $props();
  const { sheets } = getUi();
  const reading = new Reading(
    untrack(() => records),
    () => [variant],
  );

  /** A day that the player has picked on the calendar. With none, the sheet follows the clock. */
  let picked = $state<string | null>(null);
  let puzzleBook: PuzzleBook | null = $state.raw(null);
  let header: HTMLElement | undefined = $state();

  const { today } = $derived(reading);
  // The clock may have been set back past the picked day.
  const date: string = $derived(picked && picked <= addDays(today, 1) ? picked : today);
  const weekday: string = $derived(formatWeekday(dayOf(date)));

  onMount(() => void trainer.read(variant).then((book) => (puzzleBook = book)));

  function pick(day: string): void {
    picked = day === today ? null : day;
    header?.scrollIntoView({ block: 'nearest' });
  }

  function levelOf(book: Book | null): string {
    const grade = book && gradeOf(book, dailyDeal(book, date));
    return isDifficulty(grade) ? t.level.name[grade]() : '';
  }

  function play(): void {
    void records.games.openDaily(variant, date);
    sheets.close();
  }
</script>

{#if reading.records && puzzleBook}
  {const [{ games, book }] = $derived(reading.records)}
  {const days = $derived(dailiesOf(games))}
  {const streak = $derived(dailyStreak(days, today))}
  {const game = $derived(days.get(date))}
  {const puzzle = $derived(puzzleStanding(puzzleBook, date, trainer.progress.current))}
  <div class="halves" data-today={today} data-streak={streak}>
    <div class="stack">
      <p class="day" aria-live="polite" bind:this={header}>
        <b>{t.today.heading({ weekday, day: formatShortDay(dayOf(date), dayOf(today)) })}</b>
        <span>{variantName(variant)}</span>
        {#if streak > 0}<strong>{t.today.streak({ count: streak })}</strong>{/if}
      </p>
      {#if reading.fault}<p role="alert">{reading.fault}</p>{/if}
      <div class="tasks">
        <Task
          task="deal"
          stamp={game?.entry.won ? game.outcome : null}
          status={game ? describeStanding(game) : levelOf(book)}
          label={game ? t.records.resume() : t.records.play()}
          isNext
          onopen={play}
        >
          {#if game}{#key game.entry.id}<ShareResult store={records} {game} />{/key}{/if}
        </Task>
        <Task
          task="puzzle"
          stamp={puzzle === 'solved' ? 'won' : null}
          status={t.today.puzzle({ standing: puzzle })}
          label={puzzle === 'new' ? t.today.solve() : t.dock.tryAgain()}
          isNext={game?.entry.won === true}
          onopen={() => trainer.goToDaily(variant, date)}
        >
          <Button label={t.win.puzzle()} onclick={() => trainer.goToNext(variant)} />
        </Task>
      </div>
    </div>
    <Calendar {days} {today} chosen={date} onchoose={pick} />
  </div>
{/if}

<style>
  /* A patch of the table, seen over the battlements. */
  .day {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: space-between;
    padding: var(--space-2) var(--space-3) calc(var(--space-2) + 8px);
    border-radius: var(--radius) var(--radius) 0 0;
    background:
      linear-gradient(90deg, var(--surface) 18px, #0000 0) 50% 100% / 32px 8px repeat-x,
      radial-gradient(ellipse at 30% 40%, var(--table-glow), var(--table) 80%);
  }

  b {
    flex-basis: 100%;
    font-size: 1.5rem;
    line-height: 1.15;
  }

  strong {
    color: var(--accent);
  }

  .tasks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 6.5rem), 1fr));
    gap: var(--space-2);
  }
</style>
