<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { base } from '$app/paths';
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import type { Puzzle } from './puzzle.svelte';
  import { SET_SIZE, ratingOf } from './puzzles/rating';
  import type { SettingsStore } from '$lib/features/settings/settings.svelte';
  import { sharePuzzle } from '$lib/features/share/links';
  import { learnPath } from '$lib/features/course/ways-in';
  import { playCue } from '$lib/ui/cues';
  import { getUi } from '$lib/ui/ui.svelte';
  import StepDots from './StepDots.svelte';
  import type { Trainer } from './trainer';

  type Offer = readonly [label: string, run: () => unknown, isMain?: boolean];

  interface Props {
    puzzle: Puzzle;
    trainer: Trainer;
    settings: SettingsStore;
    close: Snippet;
  }

  const { puzzle, trainer, settings, close }: Props = $props();
  const ui = getUi();

  const { origin, setting, finding, first, set } = $derived(puzzle);
  const rating: number = $derived(ratingOf(trainer.progress.current.attempts));
  const change: number = $derived(first?.change ?? 0);
  const result: string | undefined = $derived(puzzle.isShowing ? undefined : finding?.code);

  $effect(() => {
    if (result === 'right') untrack(() => playCue(settings.current, 'win'));
    if (result === 'wrong') untrack(() => playCue(settings.current, 'refuse'));
  });

  function drop(id: string): void {
    trainer.mistakes.drop(puzzle.game.variant, id);
    setting.next();
  }

  const offers: Offer[] = $derived.by(() => {
    const again = [t.dock.tryAgain(), () => puzzle.tryAgain()] as const;
    const show = [t.puzzle.show(), () => puzzle.showAnswer()] as const;
    const onward: Offer =
      origin.kind === 'puzzle' && origin.daily
        ? [t.sheet.title.today(), () => ui.sheets.open('today'), true]
        : [t.puzzle.next(), setting.next, true];
    const { redo } = puzzle.actions;
    if (puzzle.isShowing) return [again, redo ? [t.dock.nextMove(), redo, true] : onward];
    if (finding?.code === 'right') return [onward];
    // The course has its arrows and Hint, and so no Show me.
    const help = origin.kind === 'course' ? [] : [show];
    return finding?.code === 'wrong' ? [...help, [...again, true]] : help;
  });
</script>

<div>
  {@render close()}
  {#if origin.kind === 'mistake'}
    <!-- Each mistake has a new button, so that a double tap does not drop the next one too. -->
    {#key origin}
      <button type="button" class="button offer" onclick={() => drop(origin.id)}>
        {t.puzzle.drop()}
      </button>
    {/key}
  {:else if origin.kind === 'puzzle'}
    <button
      type="button"
      class="rating"
      aria-haspopup="dialog"
      onclick={() => ui.sheets.open('training')}
    >
      <small>{t.training.rating()}</small>
      <span>
        <b>{rating}</b>
        {#if change}<span class={{ down: change < 0 }}>
            {t.training.change({ sign: Math.sign(change), points: Math.abs(change) })}
          </span>{/if}
      </span>
      <StepDots solved={set} setSize={SET_SIZE} />
    </button>
  {:else if origin.kind === 'course'}
    <button type="button" class="rating" onclick={() => ui.sheets.goTo(base + learnPath())}>
      <small>{t.course.stages()}</small>
      <StepDots solved={origin.solved()} current={origin.step} />
    </button>
  {/if}
  <span class="gap"></span>
  {#if origin.kind === 'puzzle' && offers.length === 1}
    <button
      type="button"
      class="button square"
      aria-label={t.sheet.thisGame.share({ what: 'puzzle' })}
      onclick={() => sharePuzzle(ui, puzzle.game.variant, origin.number)}
    >
      <Icon name="share" />
    </button>
  {/if}
  <!-- A button that changes its place is a new one, so that a double tap does not reach it. -->
  {#each offers as [label, run, isMain], index (`${offers.length - index} ${label}`)}
    <button type="button" class={['button offer', { primary: isMain }]} onclick={run}>
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
  }

  .gap {
    flex: 1;
    margin-left: calc(var(--space-1) * -1);
  }

  .rating {
    display: grid;
    flex: none;
    align-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: left;
    white-space: nowrap;
  }

  small {
    color: var(--text-soft);
    font-size: 0.76rem;
  }

  b + span {
    color: var(--accent);
    font-size: 0.82rem;
    font-weight: 700;
  }

  b + .down {
    color: var(--danger);
  }

  .offer {
    flex: 0 1 6.4rem;
    min-width: min-content;
    padding: 0 var(--space-2);
    font-size: 0.94rem;
    line-height: 1;
  }

  /* Large text on a phone leaves room only for the buttons. The menu leads to the rating too. */
  @media (max-width: 14em) {
    .rating {
      display: none;
    }
  }

  :global(.aside) div {
    flex-wrap: wrap;
  }

  :global(.aside) .offer {
    flex: 1 1 100%;
  }
</style>
