<script lang="ts">
  import BoardDiagram from '../diagrams/BoardDiagram.svelte';
  import MoveDiagram from '../diagrams/MoveDiagram.svelte';
  import { dealPosition } from '../../engine/deals';
  import type { Variant } from '../../engine/games';
  import { rulesOf, setUpOf } from '../prose/rules';

  const { variant, deal }: { variant: Variant; deal: number } = $props();
</script>

<section id="set-up">
  <div class="pair">
    <div class="flow">
      <h2>Goal</h2>
      <p>
        Send all 52 cards home to the four foundations, each built in its suit from the Ace to the
        King. Every card is in view from the start, so nothing is left to luck once they are dealt.
      </p>
      <h2 class="second">Set-up</h2>
      <p>{setUpOf(variant)}</p>
    </div>
    <figure class="flow">
      <BoardDiagram position={dealPosition(variant, deal)} />
      <figcaption class="aside">
        Deal {deal}. The foundations are at the top right, and the cards that they need next are
        tinted. A pile’s top card is the one in full view.
      </figcaption>
    </figure>
  </div>
</section>

<section id="rules">
  <h2>Rules</h2>
  {#each rulesOf(variant) as { title, text, examples } (title)}
    <div class="pair rule">
      <div class="flow">
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      <div class="examples">
        {#each examples as example (example.caption)}
          <MoveDiagram {example} />
        {/each}
      </div>
    </div>
  {/each}
  <p class="panel">
    <b>To move,</b> tap a card and then the place for it, or drag it there. Undo goes back as far as you
    like. Autoplay banks a card for you when no other card could need it as a host, and can be turned
    off in Settings.
  </p>
</section>

<style>
  .second {
    margin-top: var(--space-4);
  }

  .rule {
    margin-bottom: var(--space-2);
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-2);
  }

  .panel {
    max-width: none;
  }
</style>
