<script lang="ts">
  import { formatBoard } from '$lib/engine/board-text';
  import { movesOf, positionOf } from '$lib/engine/game';
  import { formatMoves } from '$lib/engine/notation';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import CopyField from '../controls/CopyField.svelte';
  import { linkTo, linkToStart, resultLine } from '../share';

  const sitting: Sitting = $derived(table.sitting!);
  const { game } = $derived(sitting);
</script>

{#if sitting.win}<CopyField
    label="Result"
    text="{resultLine(sitting)} {linkToStart(sitting)}"
    rows={2}
  />{/if}
<CopyField label="Link to this deal" text={linkToStart(sitting)} />
<CopyField label="Link to this position" text={linkTo(game.variant, { board: positionOf(game) })} />
<CopyField label="Board text" text={formatBoard(positionOf(game))} rows={4} />
{#if game.cursor > 0}<CopyField label="Moves" text={formatMoves(movesOf(game))} rows={2} />{/if}
