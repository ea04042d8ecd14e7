<!-- The usual ways to a new game. Undo takes back the first two, so they ask nothing. -->
<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { GAME_IDS } from '$lib/engine/games';
  import type { SettingsStore } from '$lib/features/settings/settings.svelte';
  import type { Mode } from '$lib/table/mode';
  import Button from '$lib/ui/controls/Button.svelte';
  import Row from '$lib/ui/controls/Row.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import { gameName } from '$lib/words/names';
  import type { Games } from './games';
  import { Play } from './play.svelte';

  interface Props {
    mode: Mode;
    games: Games;
    settings: SettingsStore;
    onpuzzle: () => unknown;
  }

  const { mode, games, settings, onpuzzle }: Props = $props();
  const { sheets } = getUi();
  const { easy, medium, hard } = t.level.name;

  const { restart } = $derived(mode.actions);

  const closing = (act: () => unknown) => (): void => {
    act();
    sheets.close();
  };
</script>

<div class="buttons first">
  {#if mode instanceof Play}
    {const newDeal = closing(() => games.newDeal(mode))}
    <Button primary icon="plus" label={t.sheet.newGame.deal()} onclick={newDeal} />
  {:else}
    <Button
      primary
      label={t.sheet.newGame.toGame()}
      onclick={closing(() => games.returnToGame())}
    />
  {/if}
  <Button icon="restart" label={t.notice.restart()} onclick={restart && closing(restart)} />
</div>
{#if !settings.current.anyDeal}
  <Segments
    label={t.sheet.newGame.difficulty()}
    options={{ any: t.sheet.newGame.mixed, easy, medium, hard }}
    value={settings.current.difficulty}
    onchange={(difficulty) => settings.update({ difficulty })}
  />
{/if}
<div class="rows">
  {#each GAME_IDS as id (id)}
    <Row
      label={gameName({ id })}
      current={games.preferredVariant(id) === mode.game.variant}
      action={games.openGame.bind(games, id)}
    />
  {/each}
</div>
<div class="buttons">
  <Button icon="calendar" label={t.sheet.title.today()} onclick={() => sheets.open('today')} />
  <Button icon="puzzle" label={t.sheet.newGame.puzzle()} onclick={onpuzzle} />
  <button type="button" class="button" onclick={() => sheets.open('more')}>
    {t.sheet.title.more()}<Icon name="next" />
  </button>
</div>

<style>
  @media (min-height: 26em) {
    .first :global(.button) {
      min-height: 56px;
      font-size: 1.12rem;
    }
  }
</style>
