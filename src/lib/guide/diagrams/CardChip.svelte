<!-- A card's corner, small enough to stand in a sentence. -->
<script lang="ts">
  import SuitIcon from '../../art/SuitIcon.svelte';
  import { formatRank, rankOf, suitOf, type Card } from '../../engine/cards';
  import { cardName } from '../../words/names';

  const { card }: { card: Card } = $props();

  const COLOURS = ['var(--clubs)', 'var(--diamonds)', 'var(--hearts)', 'var(--spades)'];

  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
</script>

<span role="img" aria-label={cardName(card)} style:color={COLOURS[suit]}>
  {rank === 10 ? rank : formatRank(rank)}<SuitIcon {suit} />
</span>

<style>
  span {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: 2.5em;
    border-radius: 5px;
    background: var(--card);
    box-shadow: 0 0 0 1px var(--card-edge);
    font-weight: 700;
    line-height: 1.35;
  }

  span :global(svg) {
    font-size: 0.8em;
  }
</style>
