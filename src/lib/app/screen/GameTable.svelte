<!-- The board, joined to the stores: the position and its marks go in, and moves come out. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import type { ScreenLayout } from '$lib/board/layout/screen';
  import type { Marks } from '$lib/board/view';
  import { placeFor } from '$lib/board/places';
  import type { Choices, Intent } from '$lib/board/taps';
  import type { Action } from '$lib/engine/action';
  import type { Card } from '$lib/engine/cards';
  import { positionOf, type Game } from '$lib/engine/game';
  import { isWon, type Position } from '$lib/engine/position';
  import { carriedCount } from '$lib/engine/runs';
  import { stepAt, type Change } from '$lib/table/mode';
  import { getApp } from '../app';
  import { outlookOf, type AnyMode } from '../modes';
  import { choicesFor, tapsIn } from './choices';
  import type { Attempt, ScreenState } from './screen.svelte';

  const { layout, mode, screen }: { layout: ScreenLayout; mode: AnyMode; screen: ScreenState } =
    $props();
  const { table, coach, settings, clock, ui } = getApp();

  const ENTRANCES: Partial<Record<Change, 'deal' | 'none'>> = { dealt: 'deal', opened: 'none' };

  let board: Board;

  const game: Game = $derived(mode.game);
  const position: Position = $derived(positionOf(game));
  const { answer, told } = $derived(coach);
  /** A nudge shows the card before its place. */
  const shown: Action | null = $derived(
    (answer ? told !== 'goal' && answer.hint : mode.marked) || null,
  );
  const hint: Action | null = $derived(answer ? coach.hint : shown);
  const choices: Choices = $derived(
    choicesFor(game.variant, position, tapsIn(mode, settings.current), hint),
  );

  const played: readonly Card[] = $derived(game.cursor ? stepAt(game, game.cursor - 1).cards : []);
  const marks: Marks = $derived({
    tintNeeded: settings.current.tintNeeded,
    played,
    found: screen.found,
    labelled: mode.namesPiles || screen.namesPiles,
    hint: shown && { card: shown.cards[0], to: hint && placeFor(hint.to, hint.cards[0]) },
    outlook: outlookOf(mode),
  });
  /** A review's shapes give way to the marks of a card that is picked up. */
  const shapes = $derived(mode.kind === 'review' && screen.attempt?.hand ? [] : screen.shapes);
  const hasShapes: boolean = $derived(shapes.length > 0);
  const status: string = $derived(isWon(position) ? 'won' : coach.dead ? 'dead' : 'playing');

  export function handleKey(event: KeyboardEvent): boolean {
    return board.handleKey(event, settings.current.shortcuts);
  }

  // A hint's two taps must work at once, so no card stays picked up for it.
  $effect(() => {
    if (hint) board.deselect();
  });

  /** The cards answer first, and the words follow. */
  function attempt(what: Attempt): void {
    const before = position;
    table.interrupted.send();
    clock.afterPaint(() => {
      if (position !== before) return;
      ui.messages.endRemark();
      screen.attempt = what;
    });
  }

  function onmove(refused: Intent): boolean {
    const { hand, to, whole } = refused;
    const isPart = whole && carriedCount(game.variant, position, hand, to) < hand.count;
    if (!isPart && mode.actions.move(hand, to).ok) return true;
    attempt({ hand: whole ? null : hand, refused, wasMove: true });
    return false;
  }
</script>

<Board
  bind:this={board}
  box={layout.board}
  layout={layout.table}
  {position}
  {choices}
  {marks}
  entrance={ENTRANCES[table.lastChange] ?? 'glide'}
  names={{
    mode: mode.kind,
    status,
    game: game.variant.id,
    deal: mode.deal,
    ...(mode.kind === 'puzzle' && mode.names),
  }}
  {onmove}
  onselect={(hand, refused) => attempt({ hand, refused })}
  onidle={(idle, wasDrag) => attempt({ hand: null, idle, wasDrag })}
  glideMs={screen.glideMs}
  afterPaint={clock.afterPaint}
/>
{#if hasShapes}
  {#await import('./later') then { ShapeLayer }}
    <ShapeLayer
      box={layout.board}
      layout={layout.table}
      {position}
      largePrint={settings.current.largePrint}
      {shapes}
    />
  {/await}
{/if}
