<script lang="ts">
  import type { Suit } from '../engine/cards';

  const { suit }: { suit: Suit } = $props();
</script>

<svg aria-hidden="true"><use href="#suit-{suit}" /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    vertical-align: -0.15em;
  }
</style>
