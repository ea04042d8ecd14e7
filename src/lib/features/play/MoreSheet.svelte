<!-- The rarer ways to a game: by its number, from the history, or from a board of the player's own. -->
<script lang="ts">
  import * as t from '$catalogue';
  import { VARIANTS, type Variant } from '$lib/engine/games';
  import { parseDeal } from '$lib/formats/deal-number';
  import type { SavedGames } from '$lib/storage/saved-games';
  import type { Mode } from '$lib/table/mode';
  import Row from '$lib/ui/controls/Row.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import { describeFault } from '$lib/words/faults';
  import { gameName } from '$lib/words/names';
  import type { Games } from './games';
  import { Play } from './play.svelte';

  const { mode, games, saved }: { mode: Mode; games: Games; saved: SavedGames } = $props();
  const { sheets, drafts } = getUi();

  let fault: string = $state('');

  // A link or a pasted board may have begun a game with another number of cells than the setting's.
  const unlisted: Variant[] = $derived(
    VARIANTS.filter((variant) => {
      const save = saved.current(variant.key);
      const isListed = variant === games.preferredVariant(variant.id);
      return !isListed && save && !save.win && (save.kept || save.steps);
    }),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const number = parseDeal(drafts.deal);
    if (!number.ok) return void (fault = describeFault(number.error));
    if (mode instanceof Play) void games.newDeal(mode, number.value);
    else void games.openDeal(mode.game.variant, number.value);
    drafts.deal = '';
    sheets.close();
  }
</script>

<form {onsubmit}>
  <input
    class="field"
    aria-label={t.sheet.newGame.number()}
    placeholder={t.sheet.newGame.number()}
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="go"
    aria-invalid={fault !== ''}
    bind:value={drafts.deal}
    oninput={() => (fault = '')}
  />
  <button class="button primary">{t.sheet.newGame.dealNumber()}</button>
</form>
{#if fault}
  <p role="alert">{fault}</p>
{:else}
  <p class="note">{t.sheet.newGame.unproved()}</p>
{/if}
<div class="rows">
  <Row icon="timeline" label={t.sheet.newGame.resume()} sheet="history" />
  {#each unlisted as variant (variant.key)}
    <Row
      icon="play"
      label={t.sheet.games.resume({
        game: t.game.withCells({ name: gameName(variant), cells: variant.cells }),
      })}
      current={variant === mode.game.variant}
      action={games.openGame.bind(games, variant)}
    />
  {/each}
  <Row icon="copy" sheet="board" />
  <Row icon="cards" sheet="editor" />
</div>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
</style>
