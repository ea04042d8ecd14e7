<script lang="ts">
  import Celebration from '$lib/art/Celebration.svelte';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { moveCount } from '$lib/engine/game';
  import { openNewDeal } from '$lib/stores/dealer';
  import type { Sitting } from '$lib/stores/table.svelte';
  import { formatTime } from '../format';
  import { shareResult } from '../share';
  import { tools } from '../dock/tools.svelte';

  interface Props {
    box: Rect;
    sitting: Sitting;
    /** Whether the winning move has just been made. An old win is shown without the fanfare. */
    fresh: boolean;
  }

  const { box, sitting, fresh }: Props = $props();

  let skipped: boolean = $state(false);
  const still: boolean = $derived(skipped || !fresh);
</script>

<svelte:window onpointerdown={() => (skipped = true)} onkeydown={() => (skipped = true)} />

<div class={['stage', { low: box.height < 400 }]} style={boxStyle(box)}>
  <section class={{ still }} aria-labelledby="won">
    <div class="scene"><Celebration {still} /></div>
    <div class="words">
      <h2 id="won">You won!</h2>
      <dl>
        <div>
          <dt>Time</dt>
          <dd>{formatTime(sitting.elapsedMs)}</dd>
        </div>
        <div>
          <dt>Moves</dt>
          <dd>{moveCount(sitting.game)}</dd>
        </div>
      </dl>
      {#if sitting.win?.helped}<p>With the solver’s help</p>{/if}
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onclick={() => openNewDeal(sitting.game.variant)}
        >
          Next deal
        </button>
        <button type="button" class="button" onclick={() => tools.review(sitting)}>Review</button>
        <button type="button" class="button" onclick={() => shareResult(sitting)}>
          Share result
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
