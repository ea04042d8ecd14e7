<script lang="ts">
  import { winRate, type Level, type Statistics } from '$lib/stores/statistics';
  import { formatTime } from '../format';
  import { LEVEL_NAMES, formatCount } from './words';

  const { levels }: { levels: Statistics['levels'] } = $props();

  const shown: Level[] = $derived(
    (Object.keys(levels) as Level[]).filter(
      (level) => level !== 'ungraded' || levels[level].played,
    ),
  );
</script>

<table>
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Difficulty</span></th>
      <th scope="col">Won</th>
      <th scope="col">Rate</th>
      <th scope="col"><span class="visually-hidden">Best</span> Time</th>
      <th scope="col"><span class="visually-hidden">Fewest</span> Moves</th>
    </tr>
  </thead>
  <tbody>
    {#each shown as level (level)}
      {const { played, won, fastest, shortest } = $derived(levels[level])}
      {const rate = $derived(winRate(levels[level]))}
      <tr style:--rate="{rate ?? 0}%">
        <th scope="row">{LEVEL_NAMES[level]}</th>
        <td>{formatCount(won)} <small>of {formatCount(played)}</small></td>
        <td>{rate === null ? '–' : `${rate}%`}</td>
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
    height: 36px;
    border-top: 1px solid var(--line);
  }

  tbody th {
    width: 22%;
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
</style>
