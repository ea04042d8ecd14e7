<!-- One of a lesson's two lines, move by move. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { Position } from '../../engine/position';
  import CardChip from '../diagrams/CardChip.svelte';
  import { playsOf, type Line } from '../lesson';

  const { start, line, wins }: { start: Position; line: Line; wins: boolean } = $props();

  const places = $derived({
    home: 'home',
    cell: start.cells.length > 1 ? 'to a cell' : 'to the cell',
    empty: 'to the empty pile',
  });
</script>

<div class={['flow outcome', { wins }]}>
  <h4><Icon name={wins ? 'check' : 'close'} />{wins ? 'Keeps the win' : 'Loses'}</h4>
  <ol>
    {#each playsOf(start, line.moves) as { card, to }, index (index)}
      <li>
        <CardChip {card} />
        {#if typeof to === 'string'}{places[to]}{:else}onto <CardChip card={to} />{/if}
      </li>
    {/each}
  </ol>
  <p>{line.comment}</p>
</div>

<style>
  .outcome {
    --verdict: var(--danger);

    padding-left: var(--space-3);
    border-left: 3px solid var(--verdict);
  }

  .wins {
    --verdict: var(--target);

    margin-bottom: var(--space-4);
  }

  h4 {
    display: flex;
    gap: var(--space-1);
    color: var(--verdict);
  }

  ol {
    display: grid;
    gap: 6px;
    padding-left: 1.4em;
    word-spacing: 0.15em;
  }

  li::marker {
    color: var(--text-soft);
  }
</style>
