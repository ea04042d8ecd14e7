<script lang="ts">
  import { resolve } from '$app/paths';
  import * as t from '$catalogue';
  import { dealPosition, type Deal } from '$lib/engine/deals';
  import { VARIANTS, type Variant } from '$lib/engine/games';
  import type { Result } from '$lib/engine/result';
  import { playPath } from '$lib/formats/address';
  import type { InputFault } from '$lib/formats/faults';
  import { describeFault } from '$lib/words/faults';
  import { gameName, variantName } from '$lib/words/names';
  import Rich from '$lib/words/Rich.svelte';
  import BoardDiagram from './diagrams/BoardDiagram.svelte';
  import MoveDiagram from './diagrams/MoveDiagram.svelte';
  import { sharersOf } from './family';
  import FamilyMap from './FamilyMap.svelte';
  import { formatShare, surveyOf } from './figures';
  import Page from './Page.svelte';
  import { EXAMPLES, questionsOf, rulesOf } from './rules';
  import Strategy from './Strategy.svelte';
  import Traits from './Traits.svelte';
  import Winnability from './Winnability.svelte';

  interface Props {
    variant: Variant;
    /** The deal that the reader came from, if the address names one. */
    asked: Result<Deal, InputFault> | null;
  }

  const { variant, asked }: Props = $props();

  const SECTIONS = ['set-up', 'rules', 'strategy', 'questions', 'family', 'winnability'] as const;
  const SAMPLE_DEAL = 1;

  const { acesHome, cells } = $derived(variant);
  const { hardest } = $derived(surveyOf(variant));
  const game: string = $derived(gameName(variant));
  const tagline: string = $derived(t.rules.tagline[variant.id]());
  const deal: Deal = $derived(asked?.ok ? asked.value : SAMPLE_DEAL);
</script>

<!-- A sentence that names a deal, with a link to play it. -->
{#snippet naming(text: string, of: Variant, deal: number)}
  {#snippet link(words: string)}
    <a href={resolve(playPath(of, { deal, fixesCells: of.cellChoices.length > 1 }))}>{words}</a>
  {/snippet}
  <Rich {text} tags={{ link }} />
{/snippet}

<Page
  title={t.rules.title({ game })}
  description={t.rules.description({ game, tagline })}
  heading={game}
  {variant}
>
  {#snippet banner()}
    <p class="lead">{tagline}</p>
    <Traits {variant} />
    <nav class="actions" aria-label={t.rules.contents()}>
      {#each SECTIONS as id (id)}
        <a class="button outlined" href="#{id}">{t.rules.section[id]()}</a>
      {/each}
    </nav>
    {#if asked && !asked.ok}
      <p role="alert">{t.rules.badDeal({ fault: describeFault(asked.error), deal })}</p>
    {/if}
  {/snippet}

  <section id="set-up" class="pair">
    <div class="flow">
      <h2>{t.rules.goal.heading()}</h2>
      <p>{t.rules.goal.text()}</p>
      <h2 class="second">{t.rules.section['set-up']()}</h2>
      <p>{t.rules.setUp.text({ acesHome, cells })}</p>
    </div>
    <figure class="flow">
      <BoardDiagram position={dealPosition(variant, deal)} />
      <figcaption class="aside">{t.rules.setUp.caption({ deal })}</figcaption>
    </figure>
  </section>

  <section id="rules">
    <h2>{t.rules.section.rules()}</h2>
    {#each rulesOf(variant) as id (id)}
      <div class="pair">
        <div class="flow">
          <h3>{t.rules.rule[id].title({ cells })}</h3>
          <p>{t.rules.rule[id].text()}</p>
        </div>
        <div class="actions">
          {#each EXAMPLES[id] as example (example.id)}<MoveDiagram {example} />{/each}
        </div>
      </div>
    {/each}
    <p class="panel"><Rich text={t.rules.howToMove()} /></p>
    <p>{t.rules.help()}</p>
  </section>

  <Strategy {variant} />

  <section id="questions">
    <h2>{t.rules.section.questions()}</h2>
    <div>
      {#each questionsOf(variant) as { id, question, answer } (id)}
        <details>
          <summary>{question}</summary>
          <p>{answer}</p>
        </details>
      {/each}
    </div>
  </section>

  <section id="family">
    <h2>{t.rules.section.family()}</h2>
    <div class="pair">
      <div class="flow">
        <p>{t.rules.family.kinship[variant.id]()}</p>
        <p><a class="button outlined" href={resolve('/rules/')}>{t.rules.family.compare()}</a></p>
      </div>
      <FamilyMap current={variant} />
    </div>
    <div class="panel flow">
      <h3>{t.rules.family.sameDeal()}</h3>
      <p>{t.rules.family.sameBoard({ deal, acesHome, game })}</p>
      <div class="actions">
        {#each sharersOf(variant) as other (other.key)}
          <a class="button outlined" href={resolve(playPath(other, { deal }))}>
            {t.rules.family.dealIn({ deal, game: variantName(other) })}
          </a>
        {/each}
      </div>
    </div>
  </section>

  <Winnability games={[variant]}>
    <p>{@render naming(t.rules.winnability.hardest(hardest), variant, hardest.deal)}</p>
    {#each VARIANTS.filter(({ id, isSetting }) => id === variant.id && isSetting) as setting (setting)}
      {const tally = surveyOf(setting)}
      <p>
        {t.rules.winnability.setting({ ...tally, cells: setting.cells, share: formatShare(tally) })}
        {#if tally.firstLoss !== null}
          {const loss = { count: tally.unwinnable, deal: tally.firstLoss }}
          {@render naming(t.rules.winnability.firstLoss(loss), setting, loss.deal)}
        {/if}
      </p>
    {/each}
  </Winnability>
</Page>

<style>
  nav {
    max-width: 36rem;
  }

  nav a {
    flex: 1 0 5.4rem;
    min-width: max-content;
    padding: 0 var(--space-1);
    font-size: 0.95rem;
  }

  .second {
    margin-top: var(--space-4);
  }
</style>
