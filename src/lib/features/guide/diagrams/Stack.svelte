<!-- A pile, cell or foundation in a diagram. The diagram sets --card-w, --card-h and --strip. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFace from '$lib/art/CardFace.svelte';
  import type { Card } from '$lib/engine/cards';

  interface Props {
    cards: readonly Card[];
    isTinted?: (card: Card) => boolean;
    /** What the place shows while it is empty. */
    children?: Snippet;
  }

  const { cards, isTinted, children }: Props = $props();
</script>

<div>
  {#each cards as card, index (card)}
    <div class="card">
      <CardFace {card} covered={index < cards.length - 1} tinted={isTinted?.(card)} />
    </div>
  {:else}
    <div class="slot">{@render children?.()}</div>
  {/each}
</div>

<style>
  .card,
  .slot {
    position: relative;
    width: var(--card-w);
    height: var(--card-h);
  }

  .card + .card {
    margin-top: calc(var(--strip) - var(--card-h));
  }

  .slot {
    display: grid;
    place-items: center;
    border: 1.5px solid var(--line);
    border-radius: calc(var(--card-w) * 0.11);
    background: #00000012;
    color: var(--text-soft);
    font-size: calc(var(--card-w) * 0.34);
    font-weight: 700;
  }
</style>
