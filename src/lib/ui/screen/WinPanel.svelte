<script lang="ts">
  import * as t from '$catalogue';
  import Celebration from '$lib/art/Celebration.svelte';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { moveCount } from '$lib/engine/game';
  import type { Mode } from '$lib/stores/mode';
  import { formatTime } from '$lib/words/format';
  import { shareShown } from '../share';
  import { getShell } from '../shell.svelte';

  const { box, mode }: { box: Rect; mode: Mode } = $props();
  const shell = getShell();

  let skipped: boolean = $state(false);
  // An old win is shown without the fanfare.
  const still: boolean = $derived(skipped || shell.app.change !== 'played');
  const { win, actions } = $derived(mode);
</script>

<svelte:window onpointerdown={() => (skipped = true)} onkeydown={() => (skipped = true)} />

<div class={['stage', { low: box.height < 400 }]} style={boxStyle(box)}>
  <section class={{ still }} aria-labelledby="won">
    <div class="scene"><Celebration {still} /></div>
    <div class="words">
      <h2 id="won">{t.win.heading()}</h2>
      {#if win}
        <dl>
          <div>
            <dt>{t.win.time()}</dt>
            <dd>{formatTime(win.elapsedMs)}</dd>
          </div>
          <div>
            <dt>{t.win.moves()}</dt>
            <dd>{win.moves}</dd>
          </div>
        </dl>
        {#if win.helped}<p>{t.win.helped()}</p>{/if}
        {#if win.moves !== moveCount(mode.game)}<p>{t.win.first()}</p>{/if}
      {/if}
      <div class="buttons">
        <button type="button" class="button primary" onclick={() => actions.newDeal?.()}>
          {t.win.next()}
        </button>
        <button
          type="button"
          class="button"
          disabled={!actions.review}
          onclick={() => actions.review?.()}
        >
          {t.win.review()}
        </button>
        <button type="button" class="button" onclick={() => shareShown(shell, mode)}>
          {t.win.share()}
        </button>
      </div>
    </div>
  </section>
</div>

<style>
  .stage {
    position: absolute;
    display: grid;
    place-items: center;
    padding: var(--space-2) var(--space-4);
    pointer-events: none;
  }

  section {
    display: grid;
    width: min(100%, 400px);
    overflow: hidden;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: center;
    pointer-events: auto;
    /* It lets the last cards get home first, and takes no tap until it can be seen. */
    animation: rise 400ms var(--ease) 600ms backwards;
  }

  .low section {
    grid-template-columns: 1fr 250px;
    align-items: center;
    width: min(100%, 600px);
  }

  .low .scene {
    margin-left: var(--space-4);
    overflow: hidden;
    border-radius: var(--radius);
  }

  .still {
    animation: none;
  }

  @keyframes rise {
    from {
      visibility: hidden;
      transform: translateY(var(--space-5)) scale(0.94);
    }
  }

  .words {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  h2,
  dl,
  dd,
  p {
    margin: 0;
    line-height: 1.1;
  }

  h2 {
    font-size: 1.8rem;
  }

  dl {
    display: flex;
    justify-content: center;
    gap: calc(var(--space-5) * 2);
  }

  dt,
  p {
    color: var(--text-soft);
    font-size: 0.9rem;
  }

  dd {
    font-size: 1.4rem;
    font-weight: 700;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .button {
    padding: 0 var(--space-2);
    white-space: nowrap;
  }

  .primary {
    grid-column: 1 / -1;
  }
</style>
