<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as t from '$catalogue';
  import { verdictAt } from '$lib/coach/turning-point';
  import { positionOf } from '$lib/engine/game';
  import { isWon } from '$lib/engine/position';
  import type { Verdict } from '$lib/stores/coach.svelte';
  import type { Review } from '$lib/stores/review.svelte';
  import CardText from '$lib/words/CardText.svelte';
  import { cardSign } from '$lib/words/card-signs';
  import { describeAction } from '$lib/words/moves';
  import { getShell } from '../shell.svelte';
  import Timeline from './Timeline.svelte';

  const { review, close }: { review: Review; close: Snippet } = $props();
  const { coach } = getShell().app;

  const { game, findings, marked } = $derived(review);
  const verdict: Verdict | null = $derived(findings && verdictAt(findings.bounds, game.cursor));
  const won: boolean = $derived(isWon(positionOf(game)));
</script>

{#if game.steps.length > 0}<Timeline mode={review} bounds={findings?.bounds} />{/if}
<div>
  <p role="status" data-verdict={coach.answer?.verdict ? undefined : verdict}>
    {#if marked}
      <CardText
        text={t.dock.better({ move: describeAction(positionOf(game), marked, cardSign) })}
      />
    {:else if verdict}
      {won ? t.dock.won() : t.dock.here[verdict]()}
    {/if}
  </p>
  <span>
    {#if review.isWaiting}
      <button type="button" class="button primary" onclick={() => review.analyse()}>
        {t.dock.analyse()}
      </button>
    {:else if findings?.limit === 'time'}
      <button type="button" class="button" onclick={() => review.analyseLonger()}>
        {t.dock.thinkLonger()}
      </button>
    {/if}
    {#if !won && !review.isWaiting}
      <button type="button" class="button primary" onclick={() => review.playFromHere()}>
        {t.dock.playFromHere()}
      </button>
    {/if}
    {@render close()}
  </span>
</div>

<style>
  div {
    display: flex;
    flex: 1 1 310px;
    gap: var(--space-1);
    align-items: center;
    flex-wrap: wrap;
    justify-content: end;
    min-height: var(--touch);
  }

  span {
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
    justify-content: end;
  }

  p {
    flex: 1 1 7.5em;
    /* Room for the longest text, so that the board does not move as it changes. */
    min-height: min(3.15em, 45px);
    align-content: center;
    margin: 0 0 0 var(--space-2);
    font-size: 0.83rem;
    line-height: 1.05;
  }

  .button {
    padding: 0 var(--space-3);
    font-size: 0.88rem;
  }
</style>
