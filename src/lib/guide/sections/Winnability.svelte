<script lang="ts">
  import { CITATION, PUBLISHED, type Tally } from '../../book/winnability';
  import { VARIANTS, type Variant } from '../../engine/games';
  import { formatCount, formatInterval, formatPublished, formatShare, surveyOf } from '../figures';
  import Method from './Method.svelte';

  const { variant }: { variant: Variant } = $props();

  const ours: Tally = $derived(surveyOf(variant));
  const theirs = $derived(PUBLISHED[variant.id]);
  const published = $derived(formatPublished(theirs));
  const settings: Variant[] = $derived(
    VARIANTS.filter(({ id, isSetting }) => id === variant.id && isSetting),
  );
</script>

{#snippet fact(term: string, value: string)}
  <div>
    <dt>{term}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<section id="winnability">
  <h2>Winnability</h2>
  <p>
    The share of deals that can be won <b>with perfect play</b>. It is a ceiling, and not what a
    person should expect to score.
  </p>
  <div class="pair">
    <div class="panel">
      <h3>Our survey <strong>{formatShare(ours)}</strong></h3>
      <dl>
        {@render fact('95% interval', formatInterval(ours))}
        {@render fact('Deals', formatCount(ours.deals))}
        {@render fact('Winnable', formatCount(ours.winnable))}
        {@render fact('Impossible', formatCount(ours.unwinnable))}
        {@render fact('Undecided', formatCount(ours.undecided))}
      </dl>
    </div>
    <div class="panel">
      <h3>{CITATION.authors} <strong>{published.share}</strong></h3>
      <dl>
        {@render fact('95% interval', published.margin)}
        {@render fact('Deals', formatCount(theirs.deals))}
        {@render fact('Undecided', formatCount(theirs.undecided))}
      </dl>
    </div>
  </div>
  {#each settings as setting (setting.key)}
    {const tally = $derived(surveyOf(setting))}
    <p>
      With {setting.cells} cells, our survey won {formatShare(tally)} of
      {formatCount(tally.deals)} deals, and left {formatCount(tally.undecided)} undecided.
    </p>
  {/each}
  <Method />
</section>

<style>
  .panel {
    align-self: stretch;
  }

  h3 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-2);
    font-size: 1rem;
  }

  strong {
    color: var(--accent);
    font-size: 1.6rem;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }

  dt {
    color: var(--text-soft);
  }
</style>
