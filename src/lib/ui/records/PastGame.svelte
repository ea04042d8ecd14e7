<!-- One line of the history. It opens to show what can be done with its game. -->
<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { replay, resume } from '$lib/stores/dealer';
  import type { Records } from '$lib/stores/records';
  import { isUnwinnable, levelOf, type Entry, type Level } from '$lib/stores/statistics';
  import { tools } from '../dock/tools.svelte';
  import { dealName, formatTime } from '../format';
  import { dayOf } from './calendar';
  import { OUTCOME_NAMES, outcomeOf } from './outcome';
  import Seal from './Seal.svelte';
  import ShareResult from './ShareResult.svelte';
  import type { Shelf } from './shelf.svelte';
  import { counted, formatShortDay } from './words';

  interface Props {
    shelf: Shelf;
    entry: Entry;
    records: Records;
    /** Whether the list mixes games, so that each line must name its own. */
    namesGame: boolean;
    open: boolean;
    ontoggle: () => void;
  }

  const { shelf, entry, records, namesGame, open, ontoggle }: Props = $props();
  const id = $props.id();

  const level: Level = $derived(levelOf(entry, records.book));
  const kind: string = $derived(
    [
      namesGame && records.variant.title,
      entry.daily && `daily of ${formatShortDay(dayOf(entry.daily))}`,
      level !== 'ungraded' && level,
      isUnwinnable(entry, records.book) && 'unwinnable',
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const how: string = $derived(
    [
      OUTCOME_NAMES[outcomeOf(entry)],
      formatTime(entry.elapsedMs),
      counted(entry.moves, 'move'),
    ].join(' · '),
  );
</script>

<li>
  <div class="line">
    <button type="button" class="summary" aria-expanded={open} onclick={ontoggle}>
      <Seal outcome={outcomeOf(entry)} size={26} />
      <span class="words">
        <span {id}><b>{dealName(entry.deal)}</b> <small>{kind}</small></span>
        <small>{how}</small>
      </span>
      {#if entry.won}<span class="arrow"><Icon name="next" /></span>{/if}
    </button>
    {#if !entry.won}
      <button
        type="button"
        class="button primary"
        aria-describedby={id}
        onclick={() => shelf.take(entry, resume)}
      >
        Resume
      </button>
    {/if}
  </div>
  {#if open}
    <div class="buttons" {@attach (buttons) => buttons.scrollIntoView({ block: 'nearest' })}>
      <button type="button" class="button" onclick={() => shelf.take(entry, replay)}>Replay</button>
      <button
        type="button"
        class="button"
        disabled={entry.moves === 0}
        onclick={() => shelf.take(entry, (game) => tools.review(game))}
      >
        Review
      </button>
      {#if entry.won}<ShareResult {entry} />{/if}
    </div>
  {/if}
</li>

<style>
  li + :global(li) {
    border-top: 1px solid var(--line);
  }

  .line,
  .summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .summary {
    flex: 1;
    gap: var(--space-3);
    min-height: 58px;
    padding: var(--space-1) 0;
    border-radius: var(--space-1);
    outline-offset: 0;
    text-align: left;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }

  small {
    color: var(--text-soft);
    font-size: 0.85rem;
  }

  .arrow {
    display: grid;
    color: var(--text-soft);
    transform: rotate(90deg) scale(0.75);
    transition: transform var(--quick) var(--ease);
  }

  [aria-expanded='true'] .arrow {
    transform: rotate(-90deg) scale(0.75);
  }

  .primary {
    flex: none;
    padding: 0 var(--space-3);
  }

  .buttons {
    padding-bottom: var(--space-3);
  }
</style>
