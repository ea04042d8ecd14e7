<script lang="ts">
  import { untrack } from 'svelte';
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { VARIANTS, type Variant } from '$lib/engine/games';
  import type { Records, RecordsStore } from './records';
  import { listedIn, type Counted } from './ledger';
  import { formatDay } from '$lib/words/dates';
  import Button from '$lib/ui/controls/Button.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import GamePicker from '$lib/ui/controls/GamePicker.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import PastGame from './PastGame.svelte';
  import { Reading } from './reading.svelte';

  type Filter = 'all' | 'won' | 'aside';

  const PAGE_LENGTH = 20;

  const { store }: { store: RecordsStore } = $props();
  const { viewing } = getUi().sheets;
  const words = t.records.history;

  /** None stands for all games. */
  let only: Variant | undefined = $state.raw(viewing.variant);
  // The statistics come with a game in mind. Whoever comes without one is looking to resume.
  let filter: Filter = $state(viewing.variant ? 'all' : 'aside');
  let first: number = $state(0);
  let opened: string | null = $state(null);
  let list: HTMLElement | undefined = $state();

  const reading = new Reading(
    untrack(() => store),
    () => (only ? [only] : VARIANTS),
  );
  const games: { game: Counted; records: Records }[] = $derived(
    (reading.records ?? [])
      .flatMap((records) => listedIn(records).map((game) => ({ game, records })))
      .sort((a, b) => b.game.entry.at - a.game.entry.at),
  );
  const listed: typeof games = $derived(
    games.filter(({ game }) => filter === 'all' || game.entry.won === (filter === 'won')),
  );
  const page: typeof games = $derived(listed.slice(first, first + PAGE_LENGTH));

  const days: string[] = $derived([...new Set(page.map(dayOf))]);

  function dayOf({ game }: { game: Counted }): string {
    return formatDay(new Date(game.entry.at));
  }

  function turn(pages: number): void {
    first += pages * PAGE_LENGTH;
    list?.scrollIntoView();
    list?.focus({ preventScroll: true });
  }
</script>

{#if reading.records}
  <div class="halves">
    <GamePicker value={only} offersAll onchange={(chosen) => ([only, first] = [chosen, 0])} />
    <Segments
      label={words.show()}
      options={words.filter}
      value={filter}
      onchange={(chosen) => ([filter, first] = [chosen, 0])}
    />
  </div>
  {#if reading.fault}<p role="alert">{reading.fault}</p>{/if}
  <div class="stack list" tabindex="-1" bind:this={list}>
    {#each days as day (day)}
      <h3>{day}</h3>
      <ul>
        {#each page.filter((past) => dayOf(past) === day) as { game, records } (game.entry.id)}
          {const { id } = $derived(game.entry)}
          <PastGame
            {reading}
            {game}
            {records}
            namesGame={!only}
            open={opened === id}
            ontoggle={() => (opened = opened === id ? null : id)}
          />
        {/each}
      </ul>
    {:else}
      <p class="note none"><Icon name="castle" />{words.empty[filter]()}</p>
    {/each}
  </div>
  {#if listed.length > PAGE_LENGTH}
    {const range = $derived({ first: first + 1, last: first + page.length, count: listed.length })}
    <nav aria-label={words.pages()}>
      <Button label={words.newer()} disabled={first === 0} onclick={() => turn(-1)} />
      <p class="note" role="status">{words.range(range)}</p>
      <Button label={words.older()} disabled={range.last === range.count} onclick={() => turn(1)} />
    </nav>
  {/if}
{/if}

<style>
  /* The sheet grows upwards, so a short list would move the filter from under the finger. */
  .list {
    min-height: min(100vh - 212px, 560px);
    min-height: min(100dvh - 212px, 560px);
    scroll-margin-top: 100vh;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  .none {
    display: grid;
    gap: var(--space-2);
    place-content: start center;
    justify-items: center;
    padding: calc(var(--space-5) * 2) var(--space-5);
    text-align: center;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
</style>
