<script lang="ts">
  import { tick } from 'svelte';
  import { base } from '$app/paths';
  import * as t from '$catalogue';
  import { positionOf } from '$lib/engine/game';
  import type { Variant } from '$lib/engine/games';
  import BoardDiagram from '$lib/features/guide/diagrams/BoardDiagram.svelte';
  import type { Transcript } from '$lib/formats/transcript';
  import { describeFault } from '$lib/words/faults';
  import { formatCount } from '$lib/words/format';
  import { fullName, variantName } from '$lib/words/names';
  import Button from '$lib/ui/controls/Button.svelte';
  import GamePicker from '$lib/ui/controls/GamePicker.svelte';
  import { parsePasted, type Offer, type PasteResult } from '$lib/formats/paste';
  import { getUi } from '$lib/ui/ui.svelte';

  interface Props {
    /** The variant on the table. */
    shown: Variant;
    onplay: (transcript: Transcript) => unknown;
    onreview: (transcript: Transcript) => unknown;
  }

  const { shown, onplay, onreview }: Props = $props();
  const { sheets, drafts } = getUi();
  const name = $props.id();

  const EXAMPLE =
    'Foundations: H-2 C-A D-A S-A\nFreecells: 3D\n: JD KD KS QH 8H 6C\n: 2D KC 9D 4H 2C';

  let chosen: Variant | undefined = $state.raw();
  let choice: number | undefined = $state();
  /** Half-typed text is always at fault, so that is an alert only once a button has been pressed. */
  let isPressed: boolean = $state(false);
  let alert: HTMLElement | undefined = $state();

  const variant: Variant = $derived(chosen ?? shown);
  const read: PasteResult = $derived(parsePasted(drafts.board, variant));
  const offers: readonly Offer[] = $derived(read.ok ? read.value.offers : []);
  const doubt = $derived(read.ok ? read.value.doubt : undefined);
  /** A text that settles no board has no reading until the player chooses one. */
  const picked: number | undefined = $derived(choice ?? (doubt ? undefined : 0));
  const { transcript, link, reading }: Offer = $derived(offers[picked ?? 0] ?? {});
  const fault = $derived(!read.ok && (isPressed || drafts.board) ? read.error : null);
  const moves: number = $derived(transcript?.game.steps.length ?? 0);

  $effect(() => {
    void read;
    [choice, isPressed] = [undefined, false];
  });

  async function open(go: typeof onplay): Promise<void> {
    if (!read.ok || picked === undefined) {
      isPressed = true;
      // A lone reading is now shown as chosen, so that a second press confirms it.
      if (offers.length === 1) choice = 0;
      await tick();
      return alert?.scrollIntoView({ block: doubt ? 'start' : 'nearest' });
    }
    if (transcript) go(transcript);
    else if (link) sheets.goTo(base + link.path);
    drafts.board = '';
  }
</script>

<GamePicker value={variant} onchange={(picked) => (chosen = picked)} />
<textarea
  class="field"
  aria-label={t.sheet.board.text()}
  aria-invalid={fault !== null && isPressed}
  placeholder={t.sheet.board.example({ board: EXAMPLE })}
  rows={offers.length > 0 ? 3 : 8}
  autocapitalize="characters"
  autocomplete="off"
  spellcheck="false"
  bind:value={drafts.board}></textarea>
{#if fault}
  <!-- Text that another app has shared is whole, and so is refused at once. -->
  {#if isPressed || drafts.board === sheets.viewing.shared}
    <p role="alert" bind:this={alert}>{describeFault(fault)}</p>
  {:else}
    <p class="note">{describeFault(fault)}</p>
  {/if}
  {#if fault.params.header}
    {const withHeader = $derived(`${fault.params.header}\n${drafts.board}`)}
    <Button label={t.paste.home()} onclick={() => (drafts.board = withHeader)} />
  {/if}
{/if}
<div role="status" class={{ 'visually-hidden': offers.length === 0 }}>
  {#if transcript}
    <b>{t.paste.read({ game: fullName(transcript.game.variant, transcript.deal), moves })}</b>
  {:else if link}
    <b>{t.paste.link({ kind: link.kind, game: variantName(link.variant) })}</b>
  {/if}
  {#if doubt}
    <p>{describeFault(doubt)}</p>
  {:else if reading?.remark}
    <p>{describeFault(reading.remark)}</p>
  {/if}
</div>
{#if doubt || offers.length > 1}
  <p role={isPressed ? 'alert' : undefined} bind:this={alert}>{t.paste.choose()}</p>
  <div role="radiogroup" aria-label={t.paste.choose()}>
    {#each offers as { reading }, index (index)}
      {#if reading}
        <label class="choice">
          <input type="radio" {name} checked={index === picked} onchange={() => (choice = index)} />
          <span class="line">
            {#if offers.length > 1}{formatCount(index + 1)}.{/if}
            {t.paste.reading({ by: reading.by, from: reading.from ?? 'none' })}
          </span>
          <BoardDiagram position={reading.position} />
        </label>
      {/if}
    {/each}
  </div>
{:else if transcript}
  <BoardDiagram position={positionOf(transcript.game)} />
{/if}
<div class="buttons">
  <Button
    primary
    label={link ? t.paste.open() : t.sheet.board.play()}
    onclick={() => open(onplay)}
  />
  {#if !link}
    <Button
      label={moves > 0 ? t.sheet.board.ask() : t.paste.ask()}
      onclick={() => open(onreview)}
    />
  {/if}
</div>

<style>
  /* Rows that are lined up by spaces stay so. */
  textarea::placeholder {
    font-size: 0.88em;
  }

  textarea:not(:placeholder-shown) {
    font-family: ui-monospace, monospace;
  }

  [role='status'],
  .note {
    overflow-wrap: anywhere;
  }

  [role='radiogroup'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-3);
    align-items: start;
    isolation: isolate;
  }

  label {
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  /* The whole drawing is the button. */
  input {
    z-index: 1;
  }

  input:checked {
    border: 3px solid var(--accent);
  }

  span {
    min-height: var(--touch);
    padding: 0 var(--space-3);
  }

  span::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 1.2em;
    height: 1.2em;
    border: 2px solid var(--text-soft);
    border-radius: 50%;
  }

  input:checked + span::before {
    border: 0.4em solid var(--accent);
  }

  /* The buttons stay in sight, however tall the preview is. */
  .buttons {
    position: sticky;
    bottom: 0;
    background: var(--surface);
    box-shadow: 0 var(--space-3) 0 var(--space-4) var(--surface);
  }
</style>
