<!-- The rating after each puzzle, from the one that every player starts with. -->
<script lang="ts">
  import * as t from '$catalogue';
  import { FIRST_RATING, type RatingPoint } from './puzzles/rating';
  import { formatShortDay } from '$lib/words/dates';

  const { history, now }: { history: readonly RatingPoint[]; now: number } = $props();

  /** The scale's ends are multiples of this. */
  const STEP = 50;

  const ratings: number[] = $derived([FIRST_RATING, ...history.map(({ rating }) => rating)]);
  const low: number = $derived(Math.floor((Math.min(...ratings) - 1) / STEP) * STEP);
  const high: number = $derived(Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP);
  const points: string = $derived(ratings.map((rating, x) => `${x},${high - rating}`).join(' '));
  const [from, to] = $derived(
    [history[0], history[history.length - 1]].map(({ attempt }) =>
      formatShortDay(new Date(attempt.at), new Date(now)),
    ),
  );
</script>

<div
  class="small"
  role="img"
  aria-label={t.training.chart({
    count: history.length,
    first: FIRST_RATING,
    last: ratings[history.length],
    best: Math.max(...ratings),
  })}
>
  <svg viewBox="0 0 {history.length} {high - low}" preserveAspectRatio="none">
    <polygon points="0,{high - low} {points} {history.length},{high - low}" />
    <polyline {points} />
  </svg>
  <span class="scale"><span>{high}</span><span>{low}</span></span>
  <span class="days">
    <span>{from}</span>{#if to !== from}<span>{to}</span>{/if}
  </span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
  }

  svg {
    width: 100%;
    height: 76px;
    overflow: visible;
    border-top: 1px dashed var(--line);
    border-bottom: 1px solid var(--text-soft);
  }

  polygon {
    fill: var(--surface-raised);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  .scale {
    display: grid;
    align-content: space-between;
    line-height: 0;
  }

  .days {
    display: flex;
    justify-content: space-between;
  }
</style>
