<script lang="ts">
  import { movesOf, positionOf } from '$lib/engine/game';
  import { formatBoard } from '$lib/formats/board-format';
  import { formatMoves } from '$lib/formats/notation';
  import CopyField from '$lib/ui/controls/CopyField.svelte';
  import { linkTo, linkToPuzzle, linkToReview, linkToStart, type Shared } from './links';

  interface Props {
    shared: Shared;
    /** The number of the book's puzzle that is on screen, if one is. */
    puzzle: number | null;
    /** The text of the game's win, if it has one. */
    result: Promise<string> | null;
    /** The moves of a friend's win, as they are stored. */
    beat: string | undefined;
  }

  const { shared, puzzle, result, beat }: Props = $props();
  const { game, deal } = $derived(shared);
  const { variant } = $derived(game);
</script>

{#await result then text}
  {#if text}<CopyField what="result" {text} />{/if}
{/await}
{#if beat}
  <CopyField what="challenge" link text={linkToStart(shared, beat.replaceAll(',', ''))} />
{/if}
{#if puzzle}
  <CopyField what="puzzle" link text={linkToPuzzle(variant, puzzle)} />
{:else}
  <CopyField what="deal" link text={linkTo(variant, deal ?? game.positions[0])} />
{/if}
{#if game.steps.length > 0}<CopyField what="review" link text={linkToReview(shared)} />{/if}
<CopyField what="position" link text={linkTo(variant, positionOf(game))} />
<CopyField what="board" text={formatBoard(positionOf(game))} />
{#if game.cursor > 0}<CopyField what="moves" text={formatMoves(movesOf(game))} />{/if}
