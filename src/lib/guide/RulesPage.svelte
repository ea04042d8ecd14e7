<script lang="ts">
  import { parseDeal } from '../engine/deals';
  import type { Variant } from '../engine/games';
  import type { Position } from '../engine/position';
  import Page from './frame/Page.svelte';
  import Traits from './frame/Traits.svelte';
  import { PROFILES } from './prose/profiles';
  import Basics from './sections/Basics.svelte';
  import Family from './sections/Family.svelte';
  import Questions from './sections/Questions.svelte';
  import Strategy from './sections/Strategy.svelte';
  import Winnability from './sections/Winnability.svelte';

  interface Props {
    variant: Variant;
    /** The deal that the reader came from, as the address gives it. */
    dealText: string | null;
    /** The reader is leaving to try a position. */
    ontry: (task: string, start: Position) => void;
  }

  const { variant, dealText, ontry }: Props = $props();

  const SECTIONS = ['Set-up', 'Rules', 'Strategy', 'Questions', 'Family', 'Winnability'];
  const SAMPLE_DEAL = 1;

  const tagline: string = $derived(PROFILES[variant.id].tagline);
  const asked = $derived(dealText === null ? null : parseDeal(dealText));
  const deal: number = $derived(asked?.ok ? asked.value : SAMPLE_DEAL);
</script>

<Page
  title="{variant.name} solitaire: rules and strategy"
  description="How to play {variant.name} solitaire. {tagline} Rules in pictures, positions to try, and how many deals can be won."
  heading={variant.name}
  {variant}
>
  {#snippet banner()}
    <div class="flow">
      <p class="lead">{tagline}</p>
      <Traits {variant} />
      <nav aria-label="On this page">
        {#each SECTIONS as name (name)}
          <a class="button" href="#{name.toLowerCase()}">{name}</a>
        {/each}
      </nav>
      {#if asked && !asked.ok}
        <p role="alert">{asked.error.message} This page shows deal {deal}.</p>
      {/if}
    </div>
  {/snippet}
  <Basics {variant} {deal} />
  <Strategy {variant} {ontry} />
  <Questions {variant} />
  <Family {variant} {deal} />
  <Winnability {variant} />
</Page>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    margin-top: var(--space-2);
  }

  nav a {
    padding: 0 var(--space-1);
    background: var(--surface);
    font-size: 0.95rem;
  }

  @media (min-width: 40rem) {
    nav {
      grid-template-columns: repeat(6, 5.4rem);
    }
  }
</style>
