<!-- How many deals can be won: our survey beside the published one, and how each was made. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as t from '$catalogue';
  import { CITATION } from '$lib/book/winnability';
  import type { Variant } from '$lib/engine/games';
  import { gameName } from '$lib/words/names';
  import Rich from '$lib/words/Rich.svelte';
  import { formatShare, surveyOf, surveyRows } from './figures';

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
      <table class="aside">
        <thead>
          <tr>
            <td></td>
            <th scope="col">{t.guide.survey.ours()}</th>
            <th scope="col">{CITATION.authors}</th>
          </tr>
        </thead>
        <tbody>
          {#each surveyRows(variant, games.length === 1) as [name, own, published] (name)}
            <tr><th scope="row">{name}</th><td>{own}</td><td>{published}</td></tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/each}
  {@render children?.()}
  <div class="pair aside">
    <p><Rich text={t.guide.survey.ourMethod()} /></p>
    <p><Rich text={t.guide.survey.theirMethod(CITATION)} tags={{ paper }} /></p>
  </div>
</section>

<style>
  strong {
    margin-left: auto;
    color: var(--accent);
    font-size: 1.4rem;
  }

  .bar {
    height: 10px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--accent) var(--won), var(--line) 0);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: right;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    font-weight: 500;
    text-align: left;
  }
</style>
