<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as t from '$catalogue';
  import Celebration from '$lib/art/Celebration.svelte';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import type { Par } from '$lib/coach/prover';
  import type { ParStore } from '$lib/features/play/par.svelte';
  import type { Play } from '$lib/features/play/play.svelte';
  import type { RecordsStore } from './records';
  import { standingOf, type Standing } from './win-standing';
  import Button from '$lib/ui/controls/Button.svelte';
  import { focusBoard } from '$lib/ui/focus';
  import WinFigures from './WinFigures.svelte';
  import { shareResult } from '$lib/features/share/links';
  import { describeResult } from '$lib/features/share/result';
  import DayStamp from '$lib/features/today/DayStamp.svelte';
  import type { Counted } from './ledger';
  import { getUi } from '$lib/ui/ui.svelte';

  interface Props {
    box: Rect;
    /** The browser's text size, from 1 for the usual to 2. */
    textScale: number;
    play: Play;
    records: RecordsStore;
    pars: ParStore;
    /** Whether the game has just been won. An old win is shown without the fanfare. */
    isNew: boolean;
    animates: boolean;
    onpar: (moves: number) => unknown;
    /** The ways on. A daily win leads to today's puzzle, unless that is known to be solved. */
    leads: { today(): unknown; puzzle(): unknown; dayPuzzle(): unknown; isDaySolved: boolean };
  }

  const { box, textScale, play, records, pars, isNew, animates, onpar, leads }: Props = $props();
  const ui = getUi();

  /** The last cards get home first. */
  const WAIT_MS = 600;
  /** The buttons take taps once there has been none for this long. */
  const PAUSE_MS = 1200;
  /** A lower strip of the picture shows nothing. */
  const LEAST_SCENE = 100;

  const isCalm =
    !untrack(() => isNew && animates) || matchMedia('(prefers-reduced-motion: reduce)').matches;

  let isShown: boolean = $state(false);
  let still: boolean = $state(isCalm);
  /** Whether the player has stopped tapping the cards that the panel has come up over. */
  let hasPaused: boolean = $state(!untrack(() => isNew));
  let pause: ReturnType<typeof setTimeout> | undefined;
  let standing: Standing | null = $state.raw(null);
  let past: readonly Counted[] = $state.raw([]);

  function awaitPause(): void {
    clearTimeout(pause);
    if (!hasPaused) pause = setTimeout(() => (hasPaused = true), PAUSE_MS);
  }

  function onpointerdown(): void {
    still ||= isShown;
    awaitPause();
  }

  onMount(() => {
    const timer = setTimeout(() => (isShown = true), WAIT_MS);
    awaitPause();
    return () => {
      clearTimeout(pause);
      clearTimeout(timer);
      if (document.activeElement === document.body) focusBoard();
    };
  });

  const { game, save, actions } = $derived(play);
  const { variant } = $derived(game);
  const { id, daily } = $derived(save);
  const par: Par | null = $derived(pars.of(game));

  /** The room for the panel, as if the text were of the usual size. */
  const [width, height] = $derived([box.width / textScale, box.height / textScale]);
  const isLow: boolean = $derived(height < 400);
  /** The height that the words and buttons leave for the picture, which is cropped to it. */
  const spare: number = $derived(height - 350 - (save.challenge ? 50 : 0) - (daily ? 50 : 0));

  const nextDeal = (): Promise<void> => records.games.newDeal(play);
  const review = (): Promise<void> => records.review(save);

  function share(): Promise<void> {
    const won = { ...save, par: par?.moves.length ?? save.par };
    return shareResult(ui, describeResult(won, past, records.today));
  }

  $effect(() => pars.find(game));

  $effect(() => {
    if (par) untrack(() => void onpar(par.moves.length));
  });

  // The panel waits for this, if it is quick, so that no button moves once it is there.
  $effect(() => {
    const of = variant;
    let wanted: string | null = id;
    void untrack(() => records.read(of)).then(({ games, book, whole }) => {
      if (!wanted) return;
      standing = whole ? standingOf(wanted, games, book) : null;
      past = whole ? games : [];
      isShown ||= isCalm;
    });
    return () => (wanted = null);
  });
</script>

<svelte:window {onpointerdown} onkeydown={() => (still ||= isShown)} />

{#snippet button(label: string, onclick: (() => unknown) | undefined, primary = false)}
  <Button {label} {primary} disabled={!hasPaused} {onclick} />
{/snippet}

{#snippet away(label: string, onclick: () => unknown)}
  <Button plain {label} disabled={!hasPaused} {onclick} />
{/snippet}

{#if isShown}<div class={['stage', { low: isLow, wide: width >= 440 }]} style={boxStyle(box)}>
    <section class={{ moving: !still }} aria-labelledby="won">
      {#if isLow ? width >= 680 : spare >= LEAST_SCENE}
        <div class="scene" style:max-height={isLow ? undefined : `${spare * textScale}px`}>
          <Celebration {still} />
        </div>
      {/if}
      <div class="words">
        <h2 id="won">{t.win.heading()}</h2>
        {#if daily}<DayStamp date={daily} today={records.today} games={past} {still} />{/if}
        <WinFigures {play} {pars} {standing} />
      </div>
      <div class="buttons">
        {#if daily}
          {@render button(t.today.toPuzzle(), leads.dayPuzzle, !leads.isDaySolved)}
          {@render button(t.win.share(), share)}
          {@render button(t.win.next(), nextDeal, leads.isDaySolved)}
          {@render button(t.win.review(), review)}
        {:else}
          {const reached = $derived((save.win?.moves ?? 0) <= (save.par ?? Infinity))}
          {@render button(t.win.next(), nextDeal, true)}
          {@render button(t.win.share(), share)}
          {@render button(t.win.review(), review)}
          {@render button(t.win.again({ reached }), actions.restart)}
        {/if}
        {#if save.challenge}
          <div>{@render button(t.challenge.watch(), () => records.watch(save))}</div>
        {/if}
        {#if daily}
          <div>{@render away(t.sheet.title.today(), () => ui.sheets.open('today'))}</div>
        {:else}
          {@render away(t.win.today(), leads.today)}
          {@render away(t.win.puzzle(), leads.puzzle)}
        {/if}
      </div>
    </section>
  </div>{/if}

<style>
  .stage {
    position: absolute;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: var(--space-1) var(--space-3);
    pointer-events: none;
  }

  section {
    display: grid;
    grid-auto-rows: max-content;
    width: min(100%, 23.5rem);
    max-height: 100%;
    overflow: hidden auto;
    touch-action: pan-y;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: center;
    pointer-events: auto;
  }

  .moving {
    --from: translateY(var(--space-5)) scale(0.94);
    animation: arrive 400ms var(--ease);
  }

  .scene {
    display: flex;
    align-items: center;
    overflow: hidden;
  }

  .words {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) 0;
  }

  h2 {
    margin: 0;
    font-size: 1.8rem;
    line-height: 1.1;
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
  }

  .buttons div {
    display: grid;
    grid-column: 1 / -1;
  }

  .buttons :global(.button) {
    padding: 0 var(--space-1);
    transition: opacity var(--glide);
  }

  /* These lead away from the game. */
  .buttons :global(.plain) {
    margin-top: calc(-1 * var(--space-2));
    color: var(--accent);
    outline-offset: -4px;
  }

  .low h2 {
    font-size: 1.4rem;
  }

  .low .words {
    gap: var(--space-1);
    padding-top: var(--space-2);
  }

  /* Side by side: the picture if there is room, the words, and the buttons. */
  .low.wide section {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    width: min(100%, 48rem);
  }

  .low.wide .words {
    padding: var(--space-2) 0 var(--space-2) var(--space-3);
  }

  .low .scene {
    margin-left: var(--space-3);
  }

  /* Large text on a small screen, where the panel scrolls. */
  @media (max-height: 18em), (max-width: 14em) {
    .stage {
      padding: 0 var(--space-1) var(--space-1);
    }

    .stage h2 {
      font-size: 1rem;
    }

    .scene {
      display: none;
    }

    .stage:not(.wide) section {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1);
      padding: 0 var(--space-1);
    }

    .stage:not(.wide) .words {
      width: 100%;
    }

    .stage:not(.wide) .buttons {
      display: contents;
    }

    .buttons > :global(*) {
      flex: 1 1 45%;
    }

    /* The first two stay in sight. */
    .stage:not(.wide) .buttons > :global(:nth-child(-n + 2)) {
      position: sticky;
      bottom: 0;
      box-shadow: 0 0 0 var(--space-1) var(--surface);
    }

    .buttons :global(.plain) {
      margin: 0;
    }

    .low.wide section {
      align-items: start;
    }
  }
</style>
