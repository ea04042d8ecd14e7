<script lang="ts">
  import { resolve } from '$app/paths';
  import * as t from '$catalogue';
  import { BOOK_DEALS } from '$lib/book/grades';
  import { PUBLISHED } from '$lib/book/winnability';
  import { playPath } from '$lib/formats/address';
  import { gameName } from '$lib/words/names';
  import { FAMILY, rulesPath } from '$lib/features/guide/family';
  import FamilyMap from '$lib/features/guide/FamilyMap.svelte';
  import Page from '$lib/features/guide/Page.svelte';
  import Traits from '$lib/features/guide/Traits.svelte';
  import Winnability from '$lib/features/guide/Winnability.svelte';

  const EASIEST_FIRST = [...FAMILY].sort(
    (a, b) => PUBLISHED[b.id].percent - PUBLISHED[a.id].percent,
  );
</script>

<Page
  title={t.comparison.title()}
  description={t.comparison.description()}
  heading={t.comparison.heading()}
>
  {#snippet banner()}
    <p class="lead">{t.comparison.lead()}</p>
  {/snippet}

  <section>
    <h2>{t.comparison.differences.heading()}</h2>
    <div class="pair">
      <div class="flow">
        <p>{t.comparison.differences.rules()}</p>
        <p>{t.comparison.differences.deals()}</p>
      </div>
      <FamilyMap />
    </div>
  </section>

  <section>
    <h2>{t.comparison.choice.heading()}</h2>
    <div class="pair">
      {#each FAMILY as variant (variant.id)}
        {const game = $derived(gameName(variant))}
        <article class="panel flow">
          <h3>{game}</h3>
          <Traits {variant} />
          <p>{t.comparison.choice.appeal[variant.id]()}</p>
          <div class="actions">
            <a
              class="button primary"
              href={resolve(playPath(variant))}
              aria-label={t.guide.playGame({ game })}
            >
              {t.guide.play()}
            </a>
            <a
              class="button outlined"
              href={resolve(rulesPath(variant))}
              aria-label={t.comparison.choice.rulesOf({ game })}
            >
              {t.comparison.choice.rules()}
            </a>
          </div>
        </article>
      {/each}
    </div>
  </section>

  <Winnability games={EASIEST_FIRST} />

  <section>
    <h2>{t.comparison.levels.heading()}</h2>
    <p>{t.comparison.levels.text({ deals: BOOK_DEALS })}</p>
  </section>
</Page>

<style>
  article {
    grid-template-rows: auto auto 1fr;
  }
</style>
