<!-- What every page of the guide has: its tags, the way back to the board, a banner and a footer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { asset, resolve } from '$app/paths';
  import * as t from '$catalogue';
  import CardFace from '$lib/art/CardFace.svelte';
  import Castle from '$lib/art/Castle.svelte';
  import Icon from '$lib/art/Icon.svelte';
  import { parseCard } from '$lib/engine/cards';
  import type { Variant } from '$lib/engine/games';
  import { playPath } from '$lib/formats/address';
  import { gameName } from '$lib/words/names';
  import { FAMILY, rulesPath } from './family';
  import './page.css';

  interface Props {
    title: string;
    description: string;
    heading?: string;
    /** The game that Play opens. */
    variant?: Variant;
    banner: Snippet;
    children: Snippet;
  }

  const { title, description, heading = title, variant, banner, children }: Props = $props();

  /** Most link previews need the image's whole address, which only the build can be told. */
  const ORIGIN: string = import.meta.env.VITE_ORIGIN ?? '';
  const COURTS = ['JC', 'QH', 'KS'].map((name) => parseCard(name)!);
</script>

<svelte:head>
  <title>{t.guide.title({ page: title })}</title>
  <meta name="description" content={description} />
  <meta property="og:type" content="website" />
  <meta property="og:site_name" content={t.guide.brand()} />
  <meta property="og:title" content={title} />
  <meta property="og:description" content={description} />
  <meta property="og:image" content={ORIGIN + asset('/preview.png')} />
  <meta property="og:image:alt" content={t.guide.previewAlt()} />
  <meta name="twitter:card" content="summary_large_image" />
</svelte:head>

<div class="page">
  <header>
    <div class="column">
      <a class="back" href={resolve('/')}><Icon name="back" />{t.guide.back()}</a>
      <a
        class="button primary"
        href={resolve(variant ? playPath(variant) : '/')}
        aria-label={variant && t.guide.playGame({ game: gameName(variant) })}
      >
        {t.guide.play()}
      </a>
    </div>
  </header>
  <main>
    <div class="banner">
      <div class="column flow">
        {#each COURTS as card, index (card)}
          <div class="court" style:rotate="{(index - 1) * 15}deg"><CardFace {card} /></div>
        {/each}
        <p class="brand"><Castle /> {t.guide.brand()}</p>
        <h1>{heading}</h1>
        {@render banner()}
      </div>
    </div>
    <div class="column">{@render children()}</div>
  </main>
  <footer>
    <nav class="column" aria-label={t.guide.footer.label()}>
      {#each FAMILY as game (game.id)}
        <a href={resolve(rulesPath(game))}>{gameName(game)}</a>
      {/each}
      <a href={resolve('/rules/')}>{t.guide.footer.compare()}</a>
      <a href={resolve('/about/')}>{t.guide.footer.about()}</a>
    </nav>
  </footer>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100vh;
  }

  .page :global(:is([id], a, summary)) {
    scroll-margin-top: calc(env(safe-area-inset-top) + 4.5rem);
  }

  header {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: calc(env(safe-area-inset-top) + 6px) 0 6px;
    background: var(--bar);
    box-shadow: 0 1px 0 var(--line);
  }

  header .column {
    display: flex;
    justify-content: space-between;
  }

  .banner .column {
    position: relative;
    padding-top: var(--space-5);
  }

  .brand {
    color: var(--accent);
    font-size: 0.85rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  h1 {
    font-size: clamp(2.1rem, 10vw, 3.4rem);
    line-height: 1;
  }

  /* The courts look over the battlements, where the banner is wide enough for them. */
  .court {
    --card-w: 104px;
    --card-h: 146px;
    --strip: var(--card-h);

    position: absolute;
    inset: auto 6.5rem -2rem auto;
    width: var(--card-w);
    height: var(--card-h);
    transform-origin: 50% 230%;
  }

  @media print, (max-width: 56rem) {
    .court {
      display: none;
    }
  }

  footer {
    padding: var(--space-4) 0 calc(var(--space-4) + env(safe-area-inset-bottom));
    background: var(--table);
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.75rem, 1fr));
    column-gap: var(--space-3);
  }

  nav a {
    padding: var(--space-3) 0;
    color: var(--text);
  }

  @media print {
    header,
    footer {
      display: none;
    }
  }
</style>
