<script lang="ts">
  import * as t from '$catalogue';
  import { winRate, type Level, type Statistics } from './statistics';
  import { formatTime } from '$lib/words/format';
  import Rich from '$lib/words/Rich.svelte';

  const { levels }: { levels: Statistics['levels'] } = $props();

  const shown: Level[] = $derived(
    (Object.keys(levels) as Level[]).filter(
      (level) => level !== 'ungraded' || levels[level].played,
    ),
  );
</script>

{#snippet quiet(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
{#snippet small(text: string)}<small>{text}</small>{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col">{@render quiet(t.records.levels.level())}</th>
      <th scope="col">{t.records.levels.won()}</th>
      <th scope="col">{t.records.levels.rate()}</th>
      <th scope="col"><Rich text={t.records.levels.time()} tags={{ quiet }} /></th>
      <th scope="col"><Rich text={t.records.levels.moves()} tags={{ quiet }} /></th>
    </tr>
  </thead>
  <tbody>
    {#each shown as level (level)}
      {const { played, won, fastest, shortest } = $derived(levels[level])}
      {const rate = $derived(winRate(levels[level]))}
      <tr style:--rate="{rate ?? 0}%">
        <th scope="row">{t.level.name[level]()}</th>
        <td><Rich text={t.records.levels.tally({ won, played })} tags={{ small }} /></td>
        <td>{rate === null ? '–' : t.records.percent({ share: rate / 100 })}</td>
        <td>{fastest ? formatTime(fastest.elapsedMs) : '–'}</td>
        <td>{shortest?.moves ?? '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.94rem;
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
  }

  thead th,
  small {
    color: var(--text-soft);
    font-size: 0.82rem;
    font-weight: 500;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    width: 22%;
    padding-block: 6px;
    line-height: 1.2;
    text-align: left;
  }

  tbody th::after {
    content: '';
    display: block;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--accent) var(--rate), var(--surface-raised) 0);
  }

  /* In large text each level has a line of its own, above its figures. */
  @media (max-width: 17em) {
    table {
      white-space: normal;
    }

    tr {
      display: grid;
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    tr > :first-child {
      grid-column: 1 / -1;
      width: auto;
    }
  }
</style>
