<script lang="ts">
  import { parseBoard } from '$lib/engine/board-text';
  import { variantByKey, type Variant } from '$lib/engine/games';
  import { coach } from '$lib/stores/coach.svelte';
  import { openBoard } from '$lib/stores/dealer';
  import { table } from '$lib/stores/table.svelte';
  import GamePicker from '../controls/GamePicker.svelte';
  import { sheets } from './sheets.svelte';

  const EXAMPLE =
    'Foundations: H-2 C-A D-A S-A\nFreecells: 3D\n: JD KD KS QH 8H 6C\n: 2D KC 9D 4H 2C\n… eight piles, top card last';

  let key: string = $state(table.variant!.key);
  let text: string = $state('');
  let fault: string = $state('');

  const variant: Variant = $derived(variantByKey(key)!);

  function choose(chosen: string): void {
    key = chosen;
    fault = '';
  }

  async function open(thenAsk: boolean): Promise<void> {
    const position = parseBoard(variant, text);
    if (!position.ok) return void (fault = position.error.message);
    const opened = openBoard(variant, position.value);
    sheets.close();
    await opened;
    if (thenAsk) coach.ask('verdict');
  }
</script>

<GamePicker value={key} onchange={choose} />
<textarea
  class="field"
  aria-label="Board text"
  aria-invalid={fault !== ''}
  placeholder={EXAMPLE}
  rows="7"
  autocapitalize="characters"
  autocomplete="off"
  spellcheck="false"
  bind:value={text}
  oninput={() => (fault = '')}></textarea>
{#if fault}<p role="alert">{fault}</p>{/if}
<div>
  <button type="button" class="button primary" onclick={() => open(false)}>Play it</button>
  <button type="button" class="button" onclick={() => open(true)}>Can it be won?</button>
</div>
<p class="note">Either one sets your game in progress aside, and you can resume it.</p>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
