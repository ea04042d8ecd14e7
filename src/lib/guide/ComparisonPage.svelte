<script lang="ts">
  import { resolve } from '$app/paths';
  import { FAMILY } from './family';
  import Page from './frame/Page.svelte';
  import Traits from './frame/Traits.svelte';
  import { playPath, rulesPath } from './paths';
  import { PROFILES } from './prose/profiles';
  import FamilyMap from './sections/FamilyMap.svelte';
  import Shares from './sections/Shares.svelte';
</script>

<Page
  title="Five solitaire games compared"
  description="Siegecraft, Stronghold, Beleaguered Castle, Streets and Alleys and FreeCell: how their rules differ, and how many deals of each can be won."
  heading="The five games"
>
  {#snippet banner()}
    <p class="lead">
      One deck, eight piles and every card face up. What changes is the room to move.
    </p>
  {/snippet}

  <section>
    <h2>Two differences</h2>
    <div class="pair">
      <div class="flow">
        <p>
          The four castle games build down in any suit, one card at a time. They differ only in
          whether the Aces start on the foundations, and whether there is a cell. FreeCell has four
          cells, but builds in alternating colours.
        </p>
        <p>
          Games in the same column share their deals: a number gives the same board in each.
          Stronghold with two cells, known as Private Lane, is a setting and not a sixth game.
        </p>
      </div>
      <FamilyMap />
    </div>
  </section>

  <section>
    <h2>Which to play</h2>
    <div class="pair games">
      {#each FAMILY as variant (variant.id)}
        {const { name, id } = $derived(variant)}
        <article class="panel">
          <h3>{name}</h3>
          <Traits {variant} />
          <p>{PROFILES[id].appeal}</p>
          <div class="actions">
            <a class="button primary" href={resolve(playPath(variant))} aria-label="Play {name}">
              Play
            </a>
            <a
              class="button outlined"
              href={resolve(rulesPath(variant))}
              aria-label="Rules and strategy of {name}"
            >
              Rules and strategy
            </a>
          </div>
        </article>
      {/each}
    </div>
  </section>

  <Shares />

  <section>
    <h2>Easy, medium and hard</h2>
    <p>
      A simple computer player, which sees only a few moves ahead, has tried every deal in our
      survey. The third of a game’s winnable deals that gave it the least trouble are called easy,
      and the third that gave it the most are called hard. That is an estimate of how you will find
      them, and it holds within one game: an easy Streets and Alleys can be harder than a hard
      Siegecraft.
    </p>
  </section>
</Page>

<style>
  .games {
    gap: var(--space-3);
    align-items: stretch;
  }

  article {
    display: grid;
    grid-template-rows: auto auto 1fr;
    gap: var(--space-2);
  }
</style>
