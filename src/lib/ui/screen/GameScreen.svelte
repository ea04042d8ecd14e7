<script lang="ts">
  import { onMount } from 'svelte';
  import { layOutScreen, type Screen, type ScreenLayout } from '$lib/board/layout/screen';
  import type { Game } from '$lib/engine/game';
  import type { Variant } from '$lib/engine/games';
  import { isCell, targetOf } from '$lib/engine/places';
  import { updates } from '$lib/pwa/updates.svelte';
  import { keepAwake, letSleep } from '$lib/pwa/wake-lock';
  import { coach } from '$lib/stores/coach.svelte';
  import { messages } from '$lib/stores/messages.svelte';
  import { review } from '$lib/stores/review.svelte';
  import { settings } from '$lib/stores/settings.svelte';
  import { setWatched } from '$lib/stores/start';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import { followAddress } from '../address.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { tutorial } from '../notices/tutorial.svelte';
  import { sheets } from '../sheets/sheets.svelte';
  import { tools } from '../dock/tools.svelte';
  import { commandFor, commands, isEnabled, type Command } from './commands';
  import { report } from './feedback';
  import GameTable from './GameTable.svelte';
  import Header from './Header.svelte';
  import { measure } from './measure';
  import Toolbar from './Toolbar.svelte';

  const address = followAddress();
  sheets.followHistory();

  let screen: Screen | null = $state.raw(null);
  let gameTable: GameTable | undefined = $state();

  const sitting: Sitting | null = $derived(review.sitting ?? table.sitting);
  const game: Game | null = $derived(review.game ?? table.game);
  const variant: Variant | undefined = $derived(game?.variant);
  const leftHanded: boolean = $derived(settings.current.leftHanded);
  const foundationsBelow: boolean = $derived(settings.current.foundationsBelow);
  const layout: ScreenLayout | null = $derived(
    screen && variant
      ? layOutScreen(screen, variant, { leftHanded, foundationsBelow }, tools.height)
      : null,
  );

  function onvisibilitychange(): void {
    const visible = document.visibilityState === 'visible';
    setWatched(visible);
    if (visible) keepAwake();
    else letSleep();
  }

  onMount(() => {
    onvisibilitychange();
    const unsubscribe = table.subscribe((change, changed) => {
      report(change, changed);
      if (change === 'played') {
        const [move] = changed.game.steps.at(-1)!;
        tutorial.notice(isCell(targetOf(move)) ? 'parked' : 'moved');
        updates.offlineReady = false;
      }
      if (table.won) letSleep();
      else if (document.visibilityState === 'visible') keepAwake();
    });
    return () => {
      unsubscribe();
      tools.close();
      setWatched(false);
      letSleep();
    };
  });

  function run(command: Command): void {
    if (isEnabled(command)) commands[command]();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (sheets.current || !gameTable || event.defaultPrevented) return;
    const command = commandFor(event);
    const isSlider = event.target instanceof HTMLInputElement && event.key.startsWith('Arrow');
    if (command) run(command);
    else if (event.ctrlKey || event.metaKey || event.altKey || isSlider) return;
    else if (!gameTable.handleKey(event)) {
      if (event.key !== 'Escape') return;
      tools.close();
      coach.dismiss();
    }
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document {onvisibilitychange} />

<div class="screen" {@attach measure((measured) => (screen = measured))}>
  <!-- The prerenderer must not see the lazy parts, or each page would link all their styles. -->
  {#if !import.meta.env.SSR && address.ready && layout && sitting && game}
    <Header box={layout.header} wide={layout.landscape} {sitting} {game} />
    <main>
      <GameTable bind:this={gameTable} screen={layout} {sitting} {game} />
      {#if table.won && !tools.current}
        <Lazy
          load={() => import('./WinPanel.svelte')}
          props={{ box: layout.board, sitting, fresh: table.change === 'played' }}
        />
      {/if}
      {#if tools.current}
        <Lazy load={() => import('../dock/Dock.svelte')} props={{ box: layout.dock }} />
      {/if}
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {#key messages.spoken}<span>{messages.spoken.text}</span>{/key}
      </p>
    </main>
    <Toolbar box={layout.toolbar} upright={layout.landscape} {leftHanded} {run} />
  {/if}
  <noscript><p>Open Castle needs JavaScript to deal the cards.</p></noscript>
</div>

{#if !import.meta.env.SSR && sheets.wanted}
  <Lazy load={() => import('../sheets/Sheet.svelte')} props={{}} />
{/if}

<style>
  /* Spelled out, as a looser :has() would restyle the page with every move. */
  :global(html:has(> body > #app > .screen)) {
    overflow: hidden;
    overscroll-behavior: none;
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
