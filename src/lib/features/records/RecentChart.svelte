<!-- The last games as towers, each as tall as its time. The history has them as a list. -->
<script lang="ts">
  import * as t from '$catalogue';
  import type { Counted } from './ledger';
  import { RECENT_GAMES } from './statistics';
  import { formatTime } from '$lib/words/format';
  import { series } from '$lib/words/sentences';

  const { games }: { games: readonly Counted[] } = $props();

  const COUNTED = ['won', 'helped', 'lost'] as const;
  const MINUTE_MS = 60_000;

  const longest: number = $derived(Math.max(...games.map(({ entry }) => entry.elapsedMs)));
  const top: number = $derived(Math.max(1, Math.ceil(longest / MINUTE_MS)) * MINUTE_MS);
  const label: string = $derived(t.records.chart.label({ games: series(games.map(describe)) }));

  function describe({ entry, outcome }: Counted): string {
    const time = formatTime(entry.elapsedMs);
    return t.records.chart.game({ mark: t.records.mark[outcome](), time });
  }
</script>

<figure class="small">
  <div class="plot" role="img" aria-label={label} style:--slots={RECENT_GAMES}>
    {#each games as { entry, outcome } (entry.id)}
      <i class={outcome} style:height="{(100 * entry.elapsedMs) / top}%"></i>
    {/each}
  </div>
  <div class="scale" aria-hidden="true">
    <span>{t.records.chart.minutes({ count: top / MINUTE_MS })}</span><span>0</span>
  </div>
  <figcaption aria-hidden="true">
    {#each COUNTED as mark (mark)}
      <span><i class={mark}></i>{t.records.mark[mark]()}</span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    margin: var(--space-2) 0 0;
  }

  .plot {
    display: grid;
    grid-template: 76px / repeat(var(--slots), 1fr);
    gap: 3px;
    align-items: end;
    border-top: 1px dashed var(--line);
    border-bottom: 1px solid var(--text-soft);
  }

  .scale {
    display: grid;
    align-content: space-between;
    line-height: 0;
  }

  i {
    min-height: 6px;
    border: 1.5px solid var(--accent);
    border-radius: 3px;
    forced-color-adjust: none;
  }

  .plot i {
    border-bottom: 0;
    border-radius: 3px 3px 0 0;
  }

  .won {
    background: var(--accent);
  }

  .helped {
    background: repeating-linear-gradient(135deg, var(--accent) 0 1.5px, transparent 0 4.5px);
  }

  .lost {
    border-color: var(--text-soft);
  }

  figcaption,
  figcaption span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  figcaption {
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }

  figcaption i {
    width: 12px;
    height: 12px;
  }
</style>
