<!-- The board, joined to the stores: the position and its marks go in, and moves come out. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import type { ScreenLayout } from '$lib/board/layout/screen';
  import type { Marks } from '$lib/board/marks';
  import { placeFor } from '$lib/board/places';
  import type { Choices, Intent } from '$lib/board/taps';
  import { cardName, type Card } from '$lib/engine/cards';
  import { readStep } from '$lib/engine/describe';
  import { positionOf, type Game } from '$lib/engine/game';
  import { cardsAt, isWon, type Position } from '$lib/engine/position';
  import type { Hand } from '$lib/engine/runs';
  import { coach, type Hint } from '$lib/stores/coach.svelte';
  import { messages } from '$lib/stores/messages.svelte';
  import { review } from '$lib/stores/review.svelte';
  import { settings } from '$lib/stores/settings.svelte';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import { notices } from '../notices/notices.svelte';
  import { tutorial } from '../notices/tutorial.svelte';
  import { tools } from '../dock/tools.svelte';
  import { NO_CHOICES, choicesFor } from './choices';
  import { signal } from './feedback';

  const { screen, sitting, game }: { screen: ScreenLayout; sitting: Sitting; game: Game } =
    $props();

  let board: Board;

  const position: Position = $derived(positionOf(game));
  const hint: Hint | null = $derived(review.game ? review.hint : coach.hint);
  const choices: Choices = $derived(
    review.game ? NO_CHOICES : choicesFor(game.variant, position, settings.current.oneTap, hint),
  );
  const played: readonly Card[] = $derived(
    game.cursor > 0
      ? readStep(game.positions[game.cursor - 1], game.steps[game.cursor - 1]).cards
      : [],
  );
  const marks: Marks = $derived({
    tintNeeded: settings.current.tintNeeded,
    played,
    found: tools.found,
    pointed: notices.pointed,
    hint: hint && { card: hint.cards[0], to: placeFor(hint.to, hint.cards[0]) },
  });
  const status: string = $derived(
    isWon(position) ? 'won' : coach.dead && !review.game ? 'dead' : 'playing',
  );

  export function handleKey(event: KeyboardEvent): boolean {
    return board.handleKey(event);
  }

  // A hint's two taps must work at once, so no card stays picked up for it, or for a review.
  $effect(() => {
    if (hint || review.sitting) board.deselect();
  });

  function onmove({ hand, to }: Intent): boolean {
    const moved = table.move(hand, to);
    if (moved.ok) return true;
    messages.remark = moved.error.message;
    signal('refuse');
    return false;
  }

  function onselect(hand: Hand | null): void {
    messages.remark = null;
    if (!hand) return messages.say('Card put down.');
    const cards = cardsAt(position, hand.from).slice(-hand.count);
    messages.say(`${cards.map(cardName).join(', ')} selected.`);
    signal('pick');
    tutorial.notice(choices.destinations(hand).length > 0 ? 'selected' : 'stuck');
  }
</script>

<Board
  bind:this={board}
  box={screen.board}
  layout={screen.table}
  {position}
  {choices}
  {marks}
  entrance={review.game
    ? 'glide'
    : table.change === 'dealt'
      ? 'deal'
      : table.change === 'opened'
        ? 'none'
        : 'glide'}
  names={{ status, game: game.variant.id, deal: sitting.deal }}
  {onmove}
  {onselect}
/>
