<script lang="ts">
  import { localDate } from '$lib/book/dates';
  import { parseDeal } from '$lib/engine/deals';
  import type { Variant } from '$lib/engine/games';
  import { openDaily, openDeal, openNewDeal } from '$lib/stores/dealer';
  import { settings } from '$lib/stores/settings.svelte';
  import { table } from '$lib/stores/table.svelte';
  import Row from '../controls/Row.svelte';
  import Segments from '../controls/Segments.svelte';
  import { sheets } from './sheets.svelte';

  const variant: Variant = $derived(table.variant!);

  const unfinished: boolean = $derived(
    table.game!.steps.length > 0 &&
      !table.sitting!.win &&
      table.sitting!.deal !== null &&
      !table.sitting!.unwinnable,
  );

  let typed: string = $state('');
  let fault: string = $state('');

  function deal(): void {
    sheets.close();
    void openNewDeal(variant);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const number = parseDeal(typed);
    if (!number.ok) return void (fault = number.error.message);
    sheets.close();
    void openDeal(variant, number.value);
  }
</script>

<Segments
  label="Difficulty"
  options={{ any: 'Mixed', easy: 'Easy', medium: 'Medium', hard: 'Hard' }}
  value={settings.current.difficulty}
  disabled={settings.current.anyDeal}
  onchange={(difficulty) => settings.update({ difficulty })}
/>
<button type="button" class="button primary" onclick={deal}>New deal</button>
<p class="note">
  {settings.current.anyDeal
    ? '“Any deal” is on in the settings, so this one may be impossible.'
    : 'Every new deal can be won. Difficulty is an estimate.'}
  {#if unfinished}The game that you leave counts as lost, unless you resume it.{/if}
</p>
<form {onsubmit}>
  <input
    class="field"
    aria-label="Deal number"
    placeholder="Deal number"
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="go"
    aria-invalid={fault !== ''}
    bind:value={typed}
    oninput={() => (fault = '')}
  />
  <button class="button">Deal</button>
</form>
{#if fault}<p role="alert">{fault}</p>{/if}
<div class="rows">
  <Row
    icon="flag"
    label="Today’s daily deal"
    action={() => openDaily(variant, localDate(new Date()))}
  />
  <Row icon="calendar" label="Earlier days" sheet="daily" />
  <Row icon="timeline" label="Resume a game set aside" sheet="history" />
  <Row icon="copy" label="Paste a board" sheet="board" />
</div>

<style>
  form {
    display: flex;
    gap: var(--space-2);
  }

  form .button {
    flex: none;
  }
</style>
