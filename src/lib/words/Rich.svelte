<!--
  A message with tags in it: `Tap <b>Share</b>`. `b`, `i` and `code` need no snippet, and any other
  tag is drawn by the snippet of its name. Tags do not nest, and the text is never read as HTML.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, tags = {} }: { text: string; tags?: Record<string, Snippet<[string]>> } = $props();

  const parts: RegExpMatchArray[] = $derived([...text.matchAll(/<(\w+)>(.*?)<\/\1>|.[^<]*/gs)]);
</script>

{#each parts as [whole, tag, inner], index (index)}
  {#if Object.hasOwn(tags, tag)}
    {@render tags[tag](inner)}
  {:else if tag === 'b' || tag === 'i' || tag === 'code'}
    <svelte:element this={tag}>{inner}</svelte:element>
  {:else}
    {whole}
  {/if}
{/each}
