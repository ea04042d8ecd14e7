<script lang="ts">
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { countOf } from '$lib/engine/describe';
  import { moveCount, type Game } from '$lib/engine/game';
  import { updates } from '$lib/pwa/updates.svelte';
  import { review } from '$lib/stores/review.svelte';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import { dealName, formatTime } from '../format';
  import { notices, type Notice } from '../notices/notices.svelte';
  import NoticeBar from '../notices/NoticeBar.svelte';
  import LiveVerdict from './LiveVerdict.svelte';
  import Time from './Time.svelte';

  interface Props {
    box: Rect;
    wide: boolean;
    sitting: Sitting;
    game: Game;
  }

  const { box, wide, sitting, game }: Props = $props();

  const notice: Notice | null = $derived(notices.current);
</script>

<header class={{ wide }} style={boxStyle(box)}>
  <div class="name">
    <h1>{game.variant.title}</h1>
    <p>
      <span>{sitting.daily ? 'Daily · ' : ''}{dealName(sitting.deal)}</span>
      <span role="status">
        {#if !table.saving}
          <b class="flag">Not saving</b>
        {:else if updates.offlineReady}
          <span class="flag">Ready to play offline</span>
        {/if}
      </span>
    </p>
  </div>
  <NoticeBar {notice} />
  <div class="score">
    {#if !review.game && !table.won && !notice?.verdict}<LiveVerdict />{/if}
    <p>
      <span class="moves">{countOf(moveCount(game), 'move')}</span>
      {#if review.game}<span>{formatTime(sitting.elapsedMs)}</span>{:else}<Time />{/if}
    </p>
  </div>
</header>

<style>
  header {
    position: absolute;
    z-index: 1;
    display: grid;
    grid-template:
      'name score' minmax(0, 1fr)
      'notice notice' 48px / minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--space-2);
    padding: 0 max(var(--space-1), (100% - 900px) / 2);
    line-height: 1.1;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .wide {
    grid-template: 'name notice score' 100% / auto minmax(0, 1fr) auto;
    padding: 0 max(var(--space-1), (100% - 1100px) / 2);
  }

  .name {
    grid-area: name;
    padding-left: var(--space-2);
    white-space: nowrap;
  }

  h1 {
    margin: 0;
    font-size: 20px;
  }

  p {
    margin: 0;
    color: var(--text-soft);
    font-size: 15px;
  }

  .flag::before {
    content: '· ';
  }

  b {
    color: var(--danger);
  }

  .score {
    display: flex;
    grid-area: score;
    gap: var(--space-2);
    align-items: center;
    padding-right: var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .moves {
    display: block;
    min-width: 4em;
    color: var(--text);
    font-size: 17px;
    line-height: 22px;
    white-space: nowrap;
  }
</style>
