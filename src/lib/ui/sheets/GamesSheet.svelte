<script lang="ts">
  import { countOf } from '$lib/engine/describe';
  import { GAME_IDS, type Variant } from '$lib/engine/games';
  import { openGame, preferredVariant } from '$lib/stores/dealer';
  import { table } from '$lib/stores/table.svelte';
  import Row from '../controls/Row.svelte';

  function summary({ cells, acesHome, build }: Variant): string {
    const colours = build === 'any-suit' ? '' : ', alternating colours';
    return `${cells > 0 ? countOf(cells, 'cell') : 'No cell'}, Aces ${acesHome ? 'start home' : 'in the deal'}${colours}`;
  }
</script>

<div class="rows">
  {#each GAME_IDS.map(preferredVariant) as variant (variant.id)}
    <Row
      label={variant.name}
      detail={summary(variant)}
      current={variant.id === table.variant?.id}
      action={() => openGame(variant)}
    />
  {/each}
</div>
<p class="note">Each game keeps its own deal in progress.</p>
