<!-- Three measures of play: each as it is now, and as a line over time. -->
<script lang="ts">
  import * as t from '$catalogue';
  import type { Counted } from './ledger';
  import { trendsOf, type Measure, type Trend } from './statistics';
  import { formatShortDay } from '$lib/words/dates';
  import { formatCount } from '$lib/words/format';
  import { series } from '$lib/words/sentences';
  import { dayOf } from '$lib/book/calendar';

  const { counted, today }: { counted: readonly Counted[]; today: string } = $props();

  function show(measure: Measure, figure: number): string {
    return measure === 'clean'
      ? t.records.percent({ share: figure })
      : formatCount(Math.round(figure * 10) / 10 || 0);
  }

  /** In a box of 100 by 100, whose foot is zero, or less if par has been beaten. */
  function pathOf({ measure, points }: Trend): string[] {
    const [low, high] = [Math.min(0, ...points), measure === 'clean' ? 1 : Math.max(1, ...points)];
    return points.map(
      (point, index) =>
        `${(100 * index) / (points.length - 1)},${(100 * (high - point)) / (high - low)}`,
    );
  }
</script>

<dl>
  {#each trendsOf(counted) as trend (trend.measure)}
    {const { measure, now, before, games, points, period } = $derived(trend)}
    <div>
      <dt>{t.trends.name[measure]()}</dt>
      <dd class="now">{now === null ? '–' : show(measure, now)}</dd>
      {#if now !== null}
        <dd class="games small">
          {before === null
            ? t.trends.last({ measure, games })
            : t.trends.against({ measure, games, before: show(measure, before) })}
        </dd>
      {/if}
      {#if points.length > 1}
        {const path = $derived(pathOf(trend))}
        {const day = $derived(formatShortDay(new Date(trend.since), dayOf(today)))}
        {const figures = $derived(series(points.map((point) => show(measure, point))))}
        {const label = $derived(t.trends.chart({ day, period, figures }))}
        <dd class="chart">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
            <path d="M{path.join('L')}" />
            <path class="dots" d={path.map((point) => `M${point}h0`).join('')} />
          </svg>
          <small aria-hidden="true">{t.trends.since({ day })}</small>
        </dd>
      {/if}
    </div>
  {/each}
</dl>

<style>
  div {
    display: grid;
    grid-template: 'name chart' 'now chart' 'games games' / minmax(0, 1fr) 48%;
    column-gap: var(--space-3);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    line-height: 1.15;
  }

  dt {
    font-size: 0.94rem;
  }

  .now {
    grid-area: now;
    font-size: 1.35rem;
    font-weight: 700;
  }

  .games {
    grid-area: games;
  }

  .chart {
    display: grid;
    grid-area: chart;
    padding-right: var(--space-1);
  }

  svg {
    width: 100%;
    height: 34px;
    overflow: visible;
    border-bottom: 1px solid var(--line);
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .dots {
    stroke-width: 5;
  }
</style>
