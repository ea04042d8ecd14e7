<!-- The winnability of all five games, side by side. -->
<script lang="ts">
  import { CITATION, PUBLISHED } from '../../book/winnability';
  import ShareBar from '../diagrams/ShareBar.svelte';
  import { FAMILY } from '../family';
  import { formatCount, formatInterval, formatPublished, formatShare, surveyOf } from '../figures';
  import Method from './Method.svelte';

  const GAMES = [...FAMILY].sort((a, b) => PUBLISHED[b.id].percent - PUBLISHED[a.id].percent);
</script>

<section>
  <h2>Winnability</h2>
  <p>
    The share of deals that can be won <b>with perfect play</b>, and its 95% interval. It is a
    ceiling, and not what a person should expect to score.
  </p>
  {#each GAMES as variant (variant.id)}
    {const ours = $derived(surveyOf(variant))}
    {const theirs = $derived(PUBLISHED[variant.id])}
    {const { share, margin } = $derived(formatPublished(theirs))}
    <div class="flow">
      <h3>{variant.name} <strong>{formatShare(ours)}</strong></h3>
      <ShareBar tally={ours} />
      <div class="sources aside">
        <p>
          <b>Our survey</b>
          <span>{formatInterval(ours)}</span>
          <span>{formatCount(ours.deals)} deals</span>
          <span>{formatCount(ours.undecided)} undecided</span>
        </p>
        <p>
          <b>{CITATION.authors}</b>
          <span>{share} {margin}</span>
          <span>{formatCount(theirs.deals)} deals</span>
          <span>{formatCount(theirs.undecided)} undecided</span>
        </p>
      </div>
    </div>
  {/each}
  <Method />
</section>

<style>
  h3 {
    display: flex;
    justify-content: space-between;
    margin-top: var(--space-2);
  }

  strong {
    color: var(--accent);
  }

  .sources {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
    line-height: 1.3;
  }

  .sources p {
    display: grid;
    align-content: start;
  }

  @media (min-width: 48rem) {
    .sources {
      gap: 2rem;
    }

    .sources p {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-3);
    }

    .sources b {
      width: 100%;
    }
  }
</style>
