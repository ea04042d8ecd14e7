<!-- What sets a game apart, in a few words each. -->
<script lang="ts">
  import * as t from '$catalogue';
  import type { Variant } from '$lib/engine/games';

  const { variant }: { variant: Variant } = $props();

  const { acesHome, cells, build, movesRuns } = $derived(variant);
</script>

<ul class="aside">
  <li>{t.guide.trait.aces({ acesHome })}</li>
  <li>{t.guide.trait.cells({ cells })}</li>
  <li>{t.guide.trait.build({ anySuit: build === 'any-suit' })}</li>
  <li>{t.guide.trait.runs({ movesRuns })}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2em;
    padding-left: 1.1em;
    list-style: square;
  }
</style>
