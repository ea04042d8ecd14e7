<!-- How many deals can be won: our survey beside the published one, and how each was made. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as t from '$catalogue';
  import { CITATION } from '$lib/book/winnability';
  import type { Variant } from '$lib/engine/games';
  import { gameName } from '$lib/words/names';
  import Rich from '$lib/words/Rich.svelte';
  import { formatShare, surveyOf, surveysOf } from './figures';

  const { games, children }: { games: readonly Variant[]; children?: Snippet } = $props();
</script>

{#snippet paper(text: string)}
  <a href={CITATION.url} lang="en" target="_blank" rel="external noreferrer">{text}</a>
{/snippet}

<section id="winnability">
  <h2>{t.rules.section.winnability()}</h2>
  <p><Rich text={t.rules.winnability.intro()} /></p>
  {#each games as variant (variant.id)}
    {const ours = $derived(surveyOf(variant))}
    <div class="panel flow">
      <h3>{gameName(variant)} <strong>{formatShare(ours)}</strong></h3>
      <div class="bar" style:--won="{(100 * ours.winnable) / ours.deals}%"></div>
      <div class="sources aside">
        {#each surveysOf(variant, games.length === 1) as { source, facts } (source)}
          <div>
            <h4>{source}</h4>
            <dl>
              {#each facts as [term, value] (term)}
                <div>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              {/each}
            </dl>
          </div>
        {/each}
      </div>
    </div>
  {/each}
  {@render children?.()}
  <div class="pair aside">
    <p><Rich text={t.guide.survey.ourMethod()} /></p>
    <p><Rich text={t.guide.survey.theirMethod(CITATION)} tags={{ paper }} /></p>
  </div>
</section>

<style>
  h3 {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  strong {
    color: var(--accent);
    font-size: 1.4rem;
  }

  .bar {
    height: 10px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--accent) var(--won), var(--line) 0);
  }

  .sources {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--space-4);
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
</style>
