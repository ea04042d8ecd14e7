<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as t from '$catalogue';
  import { boxStyle } from '$lib/board/geometry';
  import type { ScreenLayout } from '$lib/board/layout/screen';
  import { moveCount } from '$lib/engine/game';
  import { withWords } from '$lib/ui/lazy';
  import { dealName, variantName } from '$lib/words/names';
  import { getApp } from '../app';
  import type { AnyMode } from '../modes';
  import type { ScreenState } from './screen.svelte';
  import Time from './Time.svelte';

  const { layout, mode, screen }: { layout: ScreenLayout; mode: AnyMode; screen: ScreenState } =
    $props();
  const { table, store, settings, updates, clock, book, maintenance, backupOffer } = getApp();
  const later = withWords(import('./later'), maintenance(), backupOffer());

  const { header } = $derived(layout);
  const { showMoves, showClock } = $derived(settings.current);
  const { variant } = $derived(mode.game);
  const { deal } = $derived(mode);
  const target = $derived(mode.kind === 'play' ? mode.target : null);
  const subject: string = $derived.by(() => {
    const kind = mode.kind === 'play' && mode.daily ? 'daily' : mode.kind;
    const origin = mode.kind === 'puzzle' ? mode.origin : null;
    return t.screen.subject({ kind, deal: dealName(deal), number: 0, ...origin });
  });
  const flag: string = $derived(
    !store.saving ? t.screen.notSaving() : updates.offlineReady ? t.screen.offline() : '',
  );

  // The count changes a frame after the cards, since new text is a good part of the cost of a move.
  let count: number = $state(untrack(() => moveCount(mode.game)));
  onMount(() => table.changed.listen(() => clock.afterPaint(() => (count = moveCount(mode.game)))));
</script>

<header class={{ crammed: header.isCrammed }} style={boxStyle(header)}>
  <h1>{variantName(variant)}</h1>
  <p class="subject">
    <span>{subject}</span>
    <span role="status">
      {#if flag}<span class={['flag', { danger: !store.saving }]}>{flag}</span>{/if}
    </span>
    {#if target}
      <b class="flag" data-beat={target.kind === 'beat' ? target.moves : undefined}>
        {t.screen.target(target)}
      </b>
    {:else if deal !== null && !flag}
      {#await later then [{ Level }]}<Level {book} {variant} {deal} />{/await}
    {/if}
  </p>
  {#await later then [{ Notices }, maintenance, backupOffer]}
    {const speakers = { maintenance, backupOffer }}
    <Notices {mode} {screen} {speakers} {layout} />
  {/await}
  {#if showMoves}<p class="moves">{t.game.moves({ count })}</p>{/if}
  {#if showClock && mode.kind !== 'puzzle' && mode.clock}
    <!-- Until the first move, the word on offline play needs the clock's room. -->
    <p class={['clock', { 'visually-hidden': updates.offlineReady }]}>
      <Time clock={mode.clock} />
    </p>
  {/if}
</header>

<style>
  header {
    position: absolute;
    z-index: 1;
    display: grid;
    grid-template:
      'title moves moves'
      'subject live clock' / minmax(0, 1fr) auto auto;
    align-content: center;
    align-items: baseline;
    column-gap: var(--space-2);
    padding: 0 max(var(--space-3), (100% - 1000px) / 2);
    line-height: 1.1;
    white-space: nowrap;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
    contain: layout size;
  }

  .crammed,
  .crammed .subject {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    white-space: normal;
  }

  h1 {
    grid-area: title;
    margin: 0;
    font-size: 1.12em;
  }

  p {
    display: flex;
    margin: 0;
    color: var(--text-soft);
    font-size: 0.88em;
  }

  .subject {
    grid-area: subject;
    column-gap: 0.25em;
  }

  [role='status']:empty {
    margin-left: -0.25em;
  }

  .subject :global(.flag)::before {
    content: '· ';
  }

  .danger {
    color: var(--danger);
    font-weight: 700;
  }

  .moves,
  .clock {
    grid-area: clock;
    justify-content: end;
    font-variant-numeric: tabular-nums;
  }

  .moves {
    grid-area: moves;
    color: var(--text);
    font-size: 1em;
  }
</style>
