<!-- A message whose cards, given by `cardSign`, are drawn as small cards. The rest stays plain text. -->
<script lang="ts">
  import CardChip from './CardChip.svelte';
  import { splitAtCards } from './card-signs';

  const { text }: { text: string } = $props();
</script>

{#each splitAtCards(text) as part, index (index)}{#if typeof part === 'string'}{part}{:else}<CardChip
      card={part}
    />{/if}{/each}
