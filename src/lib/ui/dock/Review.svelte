<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { verdictAt } from '$lib/coach/turning-point';
  import { positionOf } from '$lib/engine/game';
  import { isWon } from '$lib/engine/position';
  import type { Verdict } from '$lib/stores/coach.svelte';
  import { review } from '$lib/stores/review.svelte';
  import { analyse, analyseLonger, playOn } from '$lib/stores/reviewer';
  import Timeline from './Timeline.svelte';

  const { children: close }: { children: Snippet } = $props();

  const WORDS: Record<Verdict, string> = {
    winnable: 'Winnable here.',
    unwinnable: 'Lost here.',
    unknown: 'Not known here.',
  };

  $effect(() => {
    if (review.sitting) untrack(() => analyse());
  });
</script>

{#if review.game}
  {const game = $derived(review.game)}
  {const { findings, hint } = $derived(review)}
  {const verdict = $derived(findings ? verdictAt(findings.bounds, game.cursor) : undefined)}
  {const won = $derived(isWon(positionOf(game)))}
  <Timeline {game} bounds={findings?.bounds} seek={(cursor) => review.seek(cursor)} />
  <div>
    <p role="status" data-verdict={verdict}>
      {#if hint}
        This keeps the win: {hint.words}.
      {:else if verdict}
        {won ? 'Won.' : WORDS[verdict]}
      {/if}
    </p>
    {#if findings && !findings.settled}
      <button type="button" class="button" onclick={analyseLonger}>Think longer</button>
    {/if}
    {#if !won}<button type="button" class="button primary" onclick={playOn}>
        Play from here
      </button>{/if}
    {@render close()}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 1 1 310px;
    gap: var(--space-1);
    align-items: center;
    height: var(--touch);
  }

  p {
    flex: 1;
    margin: 0 0 0 var(--space-2);
    font-size: 14px;
    line-height: 1;
  }

  .button {
    padding: 0 var(--space-3);
    font-size: 15px;
  }
</style>
