<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { layOutScreen } from '$lib/board/layout/screen';
  import type { DockHeight, Screen, ScreenLayout } from '$lib/board/layout/screen';
  import { positionOf } from '$lib/engine/game';
  import type { Variant } from '$lib/engine/games';
  import { isWon } from '$lib/engine/position';
  import { withWords } from '$lib/ui/lazy';
  import { getApp } from '../app';
  import type { AnyMode } from '../modes';
  import { followAddress } from '../navigation/address.svelte';
  import { followBackButton } from '../navigation/back-button.svelte';
  import { commandFor, commandsOf, type Commands } from './commands';
  import GameTable from './GameTable.svelte';
  import Header from './Header.svelte';
  import { measure } from './measure';
  import { ScreenState } from './screen.svelte';
  import Toolbar from './Toolbar.svelte';

  const app = getApp();
  const { table, games, coach, settings, language, clock, sheets, messages } = app;
  const screen = new ScreenState(table, settings);
  const address = followAddress(app);
  followBackButton(table, games, sheets);

  let size: Screen | null = $state.raw(null);
  let gameTable: GameTable | undefined = $state();
  let isHidden: boolean = $state(document.hidden);
  /** The cards are painted first, and the header and toolbar a frame later. */
  let isFramed: boolean = $state(false);

  const mode: AnyMode | null = $derived(table.mode);
  const variant: Variant | undefined = $derived(mode?.game.variant);
  const commands: Commands = $derived(commandsOf(app, screen));
  const { leftHanded, foundationsBelow, largePrint, spread } = $derived(settings.current);
  const dockHeight: DockHeight = $derived(
    screen.tool ? screen.toolHeight : mode && mode.kind !== 'play' ? mode.kind : null,
  );
  const layout: ScreenLayout | null = $derived(
    size && variant
      ? layOutScreen(
          size,
          variant,
          { leftHanded, foundationsBelow, largePrint, spread },
          dockHeight,
        )
      : null,
  );

  function reportView(): void {
    const view = isHidden ? 'hidden' : sheets.current || !address.isRead ? 'covered' : 'clear';
    untrack(() => table.setView(view));
  }

  $effect(reportView);

  $effect(() => {
    if (gameTable) clock.afterPaint(() => (isFramed = true));
  });

  $effect(() => {
    if (!isFramed) return;
    const started = withWords(import('./later')).then(([later]) =>
      later.startBackgroundWork(app, screen),
    );
    return () => void started.then((stop) => stop());
  });

  // The view is reported at once, as a page that is closing runs no more effects.
  function onvisibilitychange(): void {
    isHidden = document.visibilityState !== 'visible';
    reportView();
  }

  onMount(() => () => table.setView('hidden'));

  /** The words get a new node each time, so that the same ones can be said twice. */
  function speak(region: HTMLElement): void {
    region.replaceChildren(messages.spoken.text);
  }

  /** Closes the tool if one is open, and otherwise a review or a puzzle. */
  function closeDock(): void {
    if (screen.tool) screen.tool = null;
    else void games.returnToGame();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (sheets.current || !gameTable || event.defaultPrevented) return;
    const command = commandFor(event, settings.current.shortcuts);
    const isSlider = event.target instanceof HTMLInputElement && event.key.startsWith('Arrow');
    if (command) commands[command]?.();
    else if (event.ctrlKey || event.metaKey || event.altKey || isSlider) return;
    else if (!gameTable.handleKey(event)) {
      if (event.key !== 'Escape') return;
      closeDock();
      coach.dismiss();
    }
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document {onvisibilitychange} />

<div class="screen" {@attach measure((measured) => (size = measured))}>
  <span class="em"></span>
  {#if address.isRead && layout && mode}
    {#key language.rewordings}
      {#if isFramed}<Header {layout} {mode} {screen} />{/if}
      <main>
        <GameTable bind:this={gameTable} {layout} {mode} {screen} />
        {#if dockHeight !== null}
          {#await withWords(import('./Dock.svelte')) then [{ default: Dock }]}
            <Dock {layout} {mode} {screen} onclose={closeDock} />
          {/await}
        {:else if mode.kind === 'play' && isWon(positionOf(mode.game))}
          {#await withWords(import('./Won.svelte'), app.records()) then [{ default: Won }, records]}
            <Won box={layout.board} textScale={size?.textScale ?? 1} play={mode} {records} />
          {/await}
        {/if}
        <p class="visually-hidden" aria-live="polite" aria-atomic="true" {@attach speak}></p>
      </main>
      {#if isFramed}<Toolbar
          box={layout.toolbar}
          upright={layout.landscape}
          {leftHanded}
          {commands}
          game={mode.kind === 'play' ? mode.save.id : undefined}
        />{/if}
    {/key}
  {/if}
</div>

{#if sheets.isWanted && mode}
  {#key language.rewordings}
    {#await withWords(import('../sheets/OpenSheet.svelte')) then [{ default: OpenSheet }]}
      <OpenSheet {mode} {screen} />
    {/await}
  {/key}
{/if}

<style>
  /* Spelled out, as a looser :has() would restyle the page with every move. */
  @supports selector(:has(a)) {
    :global(html:has(> body > #app > .screen)) {
      overflow: hidden;
      overscroll-behavior: none;
    }
  }

  .em {
    position: absolute;
    width: 1em;
  }

  .screen {
    position: fixed;
    inset: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden;
    overflow: clip;
    background: radial-gradient(ellipse at 50% 45%, var(--table-glow), var(--table) 75%);
    touch-action: none;
  }
</style>
