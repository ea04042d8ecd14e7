<script lang="ts">
  import * as t from '$catalogue';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { moveCount } from '$lib/engine/game';
  import type { Mode } from '$lib/stores/mode';
  import { dealName, variantName } from '$lib/words/names';
  import Lazy from '../controls/Lazy.svelte';
  import { getShell } from '../shell.svelte';
  import Time from './Time.svelte';

  const { box, wide, mode }: { box: Rect; wide: boolean; mode: Mode } = $props();
  const { app, updates } = getShell();

  const painted = (): Promise<unknown> =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const kind: string = $derived(mode.kind === 'play' && mode.daily ? 'daily' : mode.kind);
</script>

<header class={{ wide }} style={boxStyle(box)}>
  <div class="name">
    <h1>{variantName(mode.game.variant)}</h1>
    <p>
      <span>{t.screen.subject({ kind, deal: dealName(mode.deal) })}</span>
      <span role="status">
        {#if !app.saving}
          <b class="flag">{t.screen.notSaving()}</b>
        {:else if updates.offlineReady}
          <span class="flag">{t.screen.offline()}</span>
        {/if}
      </span>
    </p>
  </div>
  <Lazy load={() => painted().then(() => import('../notices/Notices.svelte'))} props={{ mode }} />
  <p class="score">
    <span class="moves">{t.game.moves({ count: moveCount(mode.game) })}</span>
    {#if mode.clock}<Time clock={mode.clock} />{/if}
  </p>
</header>

<style>
  header {
    position: absolute;
    z-index: 1;
    display: grid;
    grid-template:
      'name live score' minmax(0, 1fr)
      'notice notice notice' 48px / minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: var(--space-2);
    padding: 0 max(var(--space-1), (100% - 900px) / 2);
    line-height: 1.1;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .wide {
    grid-template: 'name notice live score' 100% / auto minmax(0, 1fr) auto auto;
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
    grid-area: score;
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
