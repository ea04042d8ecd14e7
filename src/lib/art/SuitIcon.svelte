<script lang="ts">
  import type { Suit } from '../engine/cards';
  import { SUIT_SIGNS } from './suits';

  const { suit }: { suit: Suit } = $props();
</script>

<i class="suit" aria-hidden="true">{SUIT_SIGNS[suit]}</i>
