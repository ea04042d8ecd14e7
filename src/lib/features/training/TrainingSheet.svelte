<script lang="ts">
  import { untrack } from 'svelte';
  import * as t from '$catalogue';
  import type { Variant } from '$lib/engine/games';
  import type { Clock } from '$lib/clock';
  import { fallBackIf, isNotLoaded } from '$lib/errors';
  import type { SettingsStore } from '$lib/features/settings/settings.svelte';
  import { listPuzzles, type PuzzleBook } from './puzzles/book';
  import type { Focus } from './puzzles/next';
  import { ratingHistory, ratingOf, tallyOf, themeScores, weakestTheme } from './puzzles/rating';
  import type { RatingPoint } from './puzzles/rating';
  import Button from '$lib/ui/controls/Button.svelte';
  import GamePicker from '$lib/ui/controls/GamePicker.svelte';
  import Row from '$lib/ui/controls/Row.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import RatingChart from './RatingChart.svelte';
  import type { Trainer } from './trainer';

  interface Props {
    shown: Variant;
    trainer: Trainer;
    settings: SettingsStore;
    clock: Clock;
  }

  const { shown, trainer, settings, clock }: Props = $props();
  const { sheets } = getUi();

  /** Null until the book and the player's training have been read. */
  let book = $state.raw<PuzzleBook | null>(null);
  let hasFailed: boolean = $state(false);

  const variant: Variant = $derived(sheets.viewing.variant ?? shown);
  const { attempts } = $derived(trainer.progress.current);
  const history: RatingPoint[] = $derived(ratingHistory(attempts));
  const weakest: Focus = $derived(weakestTheme(attempts));

  $effect(() => {
    let wanted = true;
    const chosen = variant;
    void untrack(() => trainer.read(chosen))
      .catch(fallBackIf(isNotLoaded, null))
      .then((read) => {
        if (wanted) [book, hasFailed] = [read, read === null];
      });
    return () => (wanted = false);
  });

  // The analysis of a game that has just ended may add a mistake while the sheet is open.
  $effect(() => {
    const read = book?.variant;
    if (read && trainer.progress.current.mistakes.length > 0)
      return untrack(() => trainer.mistakes.setUpDue(read));
  });

  const train = (focus: Focus): Promise<void> => trainer.goToNext(variant, focus);
</script>

{#if hasFailed}<p role="alert">{t.notice.report['part-not-loaded']()}</p>{/if}
{#if book}
  {const listings = $derived(listPuzzles(book))}
  {const mistakes = $derived(trainer.mistakes.count(book.variant))}
  <div class="halves">
    <div class="stack">
      {#if !trainer.progress.isWhole}<p role="alert">{t.training.notWhole()}</p>{/if}
      <dl>
        <div>
          <dt class="small">{t.training.rating()}</dt>
          <dd>{ratingOf(attempts)}</dd>
        </div>
        <div>
          <dt class="small">{t.training.solved()}</dt>
          <dd>{t.training.tally(tallyOf(history.map(({ attempt }) => attempt.solved)))}</dd>
        </div>
      </dl>
      {#if history.length > 0}<RatingChart {history} now={clock.now()} />{/if}
      <p class="note">{t.training.note()}</p>
      <GamePicker value={variant} onchange={(variant) => sheets.view({ variant })} />
      <Segments
        label={t.training.level()}
        options={t.training.levels}
        value={settings.current.puzzleLevel}
        onchange={(puzzleLevel) => settings.update({ puzzleLevel })}
      />
      <Button label={t.sheet.menu.nextPuzzle()} primary onclick={() => train(null)} />
    </div>
    <div class="stack">
      <h3>{t.training.themes()}</h3>
      <div class="rows">
        {#each themeScores(attempts) as { theme, tried, solved } (theme)}
          {#if listings.some((listing) => listing.theme === theme)}
            <Row
              icon={theme === weakest ? 'flag' : 'play'}
              label={t.training.theme[theme]()}
              detail={t.training.score({ solved, tried, isWeakest: theme === weakest })}
              leads={() => train(theme)}
            />
          {/if}
        {/each}
        <Row
          icon="undo"
          label={t.training.mistakes()}
          detail={t.training.due(mistakes)}
          leads={mistakes.due > 0 ? () => train('mistakes') : undefined}
        />
      </div>
    </div>
  </div>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    line-height: 1.05;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
  }

  dd {
    font-size: 1.8rem;
    font-weight: 700;
  }
</style>
