<script lang="ts">
  import type { Variant } from '../../engine/games';
  import { traitsOf } from '../family';

  const { variant }: { variant: Variant } = $props();
</script>

<ul>
  {#each traitsOf(variant) as trait (trait)}
    <li>{trait}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: 0;
    color: var(--text-soft);
    font-size: 0.92rem;
    list-style: none;
  }

  li::before {
    display: inline-block;
    width: 0.4em;
    height: 0.4em;
    margin: 0 0.4em 0.14em 0.1em;
    background: var(--accent);
    content: '';
    rotate: 45deg;
  }
</style>
