<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { VARIANTS } from '$lib/engine/games';
  import type { Records } from '$lib/stores/records';
  import type { Entry } from '$lib/stores/statistics';
  import Segments from '../controls/Segments.svelte';
  import GamePicker from '../controls/GamePicker.svelte';
  import PastGame from './PastGame.svelte';
  import { Shelf } from './shelf.svelte';
  import { viewing } from './viewing.svelte';
  import { formatCount, formatDay } from './words';
  import './records.css';

  type Filter = 'all' | 'won' | 'aside';

  const PAGE_LENGTH = 20;
  const NONE: Record<Filter, string> = {
    all: 'Games that you win, or leave for another deal, are kept here.',
    won: 'No game has been won yet.',
    aside: 'No game is set aside. One that you leave for another deal waits here.',
  };

  // The statistics come with a game in mind. Whoever comes without one is looking to resume.
  let key: string = $state(viewing.key ?? '');
  let filter: Filter = $state(viewing.key ? 'all' : 'aside');
  let first: number = $state(0);
  let opened: string | null = $state(null);
  let list: HTMLElement | undefined = $state();

  const shelf = new Shelf(() => VARIANTS.filter((variant) => !key || variant.key === key));

  const games: { entry: Entry; records: Records }[] = $derived(
    (shelf.records ?? [])
      .flatMap((records) => records.entries.map((entry) => ({ entry, records })))
      .sort((a, b) => b.entry.at - a.entry.at),
  );
  const listed: typeof games = $derived(
    games.filter(({ entry }) => filter === 'all' || entry.won === (filter === 'won')),
  );
  const page: typeof games = $derived(listed.slice(first, first + PAGE_LENGTH));

  const days: [string, typeof games][] = $derived.by(() => {
    const dayOf = ({ entry }: (typeof games)[number]): string => formatDay(new Date(entry.at));
    return [...new Set(page.map(dayOf))].map((day) => [
      day,
      page.filter((game) => dayOf(game) === day),
    ]);
  });

  function turn(pages: number): void {
    first += pages * PAGE_LENGTH;
    list?.scrollIntoView();
    list?.focus({ preventScroll: true });
  }
</script>

{#if shelf.records}
  <div class="halves">
    <GamePicker value={key} offersAll onchange={(chosen) => ([key, first] = [chosen, 0])} />
    <Segments
      label="Show"
      options={{ all: 'All', won: 'Won', aside: 'Set aside' }}
      value={filter}
      onchange={(chosen) => ([filter, first] = [chosen, 0])}
    />
  </div>
  {#if shelf.fault}<p role="alert">{shelf.fault}</p>{/if}
  <div class="stack list" tabindex="-1" bind:this={list}>
    {#each days as [day, ofDay] (day)}
      <h3>{day}</h3>
      <ul>
        {#each ofDay as { entry, records } (entry.id)}
          <PastGame
            {shelf}
            {entry}
            {records}
            namesGame={!key}
            open={opened === entry.id}
            ontoggle={() => (opened = opened === entry.id ? null : entry.id)}
          />
        {/each}
      </ul>
    {:else}
      <p class="note none"><Icon name="castle" />{NONE[filter]}</p>
    {/each}
  </div>
  {#if listed.length > PAGE_LENGTH}
    <nav aria-label="Pages">
      <button type="button" class="button" disabled={first === 0} onclick={() => turn(-1)}>
        Newer
      </button>
      <p class="note" role="status">
        {formatCount(first + 1)}–{formatCount(first + page.length)} of {formatCount(listed.length)}
      </p>
      <button
        type="button"
        class="button"
        disabled={first + PAGE_LENGTH >= listed.length}
        onclick={() => turn(1)}
      >
        Older
      </button>
    </nav>
  {/if}
{/if}

<style>
  /* The sheet grows upwards, so a short list would move the filter from under the finger. */
  .list {
    min-height: min(100dvh - 212px, 560px);
    outline: none;
    scroll-margin-top: 100vh;
  }

  ul {
    margin: 0;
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
    align-items: center;
    justify-content: space-between;
  }
</style>
