<!-- One line of the history. It opens to show what can be done with its game. -->
<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import Button from '$lib/ui/controls/Button.svelte';
  import type { Records } from './records';
  import type { Counted } from './ledger';
  import { levelOf, type Level } from './statistics';
  import type { Save } from '$lib/storage/save';
  import { formatShortDay } from '$lib/words/dates';
  import { dealName, variantName } from '$lib/words/names';
  import { sentences } from '$lib/words/sentences';
  import { dayOf } from '$lib/book/calendar';
  import { describeStanding } from './words';
  import type { Reading } from './reading.svelte';
  import Seal from './Seal.svelte';
  import ShareResult from './ShareResult.svelte';

  interface Props {
    reading: Reading;
    game: Counted;
    records: Records;
    /** Whether the list mixes games, so that each line must name its own. */
    namesGame: boolean;
    open: boolean;
    ontoggle: () => void;
  }

  const { reading, game, records, namesGame, open, ontoggle }: Props = $props();
  const { store } = $derived(reading);
  const id = $props.id();
  const words = t.records.history;

  const { entry, outcome, isUnwinnable } = $derived(game);
  const { book, variant } = $derived(records);
  const hasEnded: boolean = $derived(entry.won || outcome === 'lost');
  const level: Level = $derived(levelOf(entry, book));
  const tags: string = $derived(
    [
      namesGame && variantName(variant),
      entry.daily && words.daily({ day: formatShortDay(dayOf(entry.daily), dayOf(reading.today)) }),
      level !== 'ungraded' && t.level.word[level](),
      isUnwinnable && t.level.word.unwinnable(),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const findings: string = $derived(
    sentences(
      entry.won && entry.par !== null && words.par({ par: entry.par }),
      hasEnded && entry.losing !== null && words.losing({ count: entry.losing }),
      outcome === 'lost' && words.lostNote(),
    ),
  );

  const taking = (use: (save: Save) => unknown) => (): Promise<void> => reading.take(entry, use);
  const resume = taking((save) => store.games.resume(save));
  const review = taking((save) => store.review(save));

  /** Whether it has ended against a friend's win. Only its save can tell. */
  let isChallenge: boolean = $state(false);
  $effect(() => {
    if (open && (entry.won || entry.givenUp))
      void store.recall(entry).then((save) => (isChallenge = Boolean(save?.challenge)));
  });
</script>

<li
  data-past
  data-deal={entry.deal ?? ''}
  data-outcome={entry.won ? 'won' : hasEnded ? 'lost' : 'open'}
  data-helped={outcome === 'helped' ? '' : undefined}
>
  <div class="head">
    <button type="button" class="line" aria-expanded={open} onclick={ontoggle}>
      <Seal mark={outcome} size={26} />
      <span class="words">
        <span {id}><b>{dealName(entry.deal)}</b> <small>{tags}</small></span>
        <small>{describeStanding(game)}</small>
      </span>
      <span class="arrow"><Icon name="next" /></span>
    </button>
    {#if !entry.won}
      <button type="button" class="button primary" aria-describedby={id} onclick={resume}>
        {t.records.resume()}
      </button>
    {/if}
  </div>
  {#if open}
    {#if findings}<p class="note">{findings}</p>{/if}
    <div class="buttons" {@attach (buttons) => buttons.scrollIntoView({ block: 'nearest' })}>
      <Button label={t.records.replay()} onclick={taking((save) => store.games.replay(save))} />
      <Button label={t.records.review()} disabled={!entry.moved && !entry.moves} onclick={review} />
      {#if entry.won}<ShareResult {store} {game} />{/if}
      {#if isChallenge}
        <div class="stack watch">
          <Button label={t.challenge.watch()} onclick={taking((save) => store.watch(save))} />
        </div>
      {/if}
    </div>
  {/if}
</li>

<style>
  li + :global(li) {
    border-top: 1px solid var(--line);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: end;
  }

  .line {
    flex: 1 1 10rem;
    min-height: 58px;
    padding: var(--space-1) 0;
    border-radius: var(--space-1);
    outline-offset: 0;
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

  /* It comes late, so it has a line of its own, and moves no other button. */
  .watch {
    flex-basis: 100%;
  }

  .note,
  .buttons {
    padding-bottom: var(--space-3);
  }
</style>
