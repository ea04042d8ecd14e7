<script lang="ts">
  import * as t from '$catalogue';
  import { winRate, type Statistics } from './statistics';
  import { formatCount, formatTime } from '$lib/words/format';

  const { statistics }: { statistics: Statistics } = $props();
  const { total, streak, bestStreak } = $derived(statistics);

  const rate: number | null = $derived(winRate(total));
  type Figure = Exclude<keyof typeof t.records.totals, 'rate'>;

  const figures: Record<Figure, string> = $derived({
    played: formatCount(total.played),
    won: formatCount(total.won),
    streak: formatCount(streak),
    bestStreak: formatCount(bestStreak),
    time: total.fastest ? formatTime(total.fastest.elapsedMs) : '–',
    moves: total.shortest ? formatCount(total.shortest.moves) : '–',
  });
</script>

<div class="totals">
  <dl class="rate">
    <div style:--rate="{rate ?? 0}%">
      <dt class="small">{t.records.totals.rate()}</dt>
      <dd>{rate === null ? '–' : t.records.percent({ share: rate / 100 })}</dd>
    </div>
  </dl>
  <dl class="figures">
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt class="small">{t.records.totals[name as Figure]()}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    align-items: center;
    line-height: 1.05;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
  }

  .rate {
    flex: 5 1 6rem;
    text-align: center;
  }

  /* A ring that is filled as far as the rate. */
  .rate div {
    max-width: 7.75rem;
    aspect-ratio: 1;
    margin: auto;
    justify-content: center;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--surface) 79%, #0000 81%),
      conic-gradient(var(--accent) var(--rate), var(--surface-raised) 0);
  }

  .figures {
    display: grid;
    flex: 8 1 9.5rem;
    grid-template-columns: auto auto;
    gap: var(--space-3) var(--space-2);
  }

  dd {
    font-size: 1.35rem;
    font-weight: 700;
  }

  .rate dd {
    font-family: var(--card-font);
    font-size: 1.8rem;
  }
</style>
