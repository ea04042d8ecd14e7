<!-- The places, the chosen one's cards, and the deck. Nothing in it moves as cards are tapped. -->
<script lang="ts">
  import { tick } from 'svelte';
  import * as t from '$catalogue';
  import Button from '$lib/ui/controls/Button.svelte';
  import { add, cardsLeft, moveHere, openGap } from './draft';
  import { remove, replace, shownAt, type Draft, type DraftFault } from './draft';
  import type { Card } from '$lib/engine/cards';
  import type { Fault, Result } from '$lib/engine/result';
  import type { BoardEditor } from './editor.svelte';
  import { cardName } from '$lib/words/names';
  import CardKey from './CardKey.svelte';
  import Deck from './Deck.svelte';
  import Places from './Places.svelte';

  const { editor, ondone }: { editor: BoardEditor; ondone: () => void } = $props();

  /** What a tap has brought up: the index of a card to correct, or why a card was refused. */
  interface Question {
    readonly draft: Draft;
    readonly picked?: number;
    readonly refusal?: Fault<DraftFault>;
  }

  let strip: HTMLElement;
  let deck: Deck | undefined = $state();
  let asked: Question | undefined = $state.raw();
  let spoken: string = $state('');
  let last: { card: Card; draft: Draft } | undefined;

  const { draft } = $derived(editor);
  const shown = $derived(shownAt(draft, draft.place));
  // Any change of the draft ends the question.
  const { picked, refusal }: Partial<Question> = $derived(asked?.draft === draft ? asked : {});
  const isAsking: boolean = $derived(picked !== undefined || refusal !== undefined);
  const label: string = $derived(t.editor.place({ place: draft.place, count: shown.length }));

  $effect(() => {
    const next = shown.includes(null) ? shown.indexOf(null) : shown.length;
    strip.scrollLeft = ((next - 4) * strip.scrollWidth) / Math.max(1, shown.length);
  });

  /** The focus goes on from a button that is about to go away. */
  async function settle(): Promise<void> {
    const held = document.activeElement;
    asked = undefined;
    await tick();
    if (held?.isConnected) return;
    if (deck) deck.focus();
    else ondone();
  }

  function edit(changed: Draft, words: string): void {
    editor.edit(changed);
    spoken = words;
    void settle();
  }

  function enter(card: Card, result: Result<Draft, DraftFault>): void {
    if (!result.ok) return void (asked = { draft, refusal: result.error });
    const { place } = result.value;
    const next = place === draft.place ? 'none' : place;
    last = { card, draft: result.value };
    edit(result.value, t.editor.added({ card: cardName(card), place: draft.place, next }));
  }

  function ontap(card: Card): void {
    if (picked !== undefined) return enter(card, replace(draft, picked, card));
    const isDoubleTap = last?.card === card && last.draft === draft;
    if (!isDoubleTap) enter(card, add(draft, card));
  }

  function onundo(): void {
    editor.undo();
    spoken = t.editor.undone();
  }
</script>

<div class="pad">
  <div class="top" style:visibility={isAsking ? 'hidden' : null}>
    <Places {draft} onchange={(place) => editor.choose({ place })} />
    <Button plain icon="undo" label={t.editor.undo()} disabled={!editor.canUndo} onclick={onundo} />
  </div>
  {#if isAsking}
    <div class="question">
      {#if refusal}
        {const card = $derived(refusal.params.card as Card)}
        {const place = $derived(String(refusal.params.place))}
        {const moved = $derived(refusal.code === 'used' && moveHere(draft, card))}
        <p role="alert">{t.editor.refused[refusal.code]({ card: cardName(card), place })}</p>
        {#if moved && moved.ok}
          <Button label={t.editor.move()} onclick={() => enter(card, moved)} />
        {/if}
      {:else if picked !== undefined}
        {const without = $derived(remove(draft, picked))}
        {const opened = $derived(openGap(draft, picked))}
        <p role="alert">{t.editor.picked()}</p>
        <Button label={t.editor.remove()} onclick={() => edit(without, t.editor.removed())} />
        {#if opened}
          <Button label={t.editor.insert()} onclick={() => edit(opened, t.editor.gap())} />
        {/if}
      {/if}
      <Button label={t.editor.cancel()} onclick={settle} />
    </div>
  {/if}
  <div class="strip" role="group" aria-label={label} bind:this={strip}>
    {#each shown as card, index (index)}
      <CardKey
        {card}
        label={card === null ? t.editor.gap() : cardName(card)}
        pressed={index === picked}
        onclick={() => (asked = { draft, picked: index })}
      />
    {:else}
      <p>{t.editor.begin({ place: draft.place })}</p>
    {/each}
  </div>
  {#if isAsking || cardsLeft(draft).length > 0}
    {const takesUsed = $derived(picked !== undefined || draft.place === 'home')}
    <Deck bind:this={deck} {draft} {takesUsed} {ontap} {onundo} />
  {/if}
  <p class="visually-hidden" aria-live="polite">{spoken}</p>
</div>

<style>
  /* Seven keys of 44 px just fit a screen 320 px wide. */
  .pad {
    --columns: 7;
    --key: clamp(var(--touch), min(12.5vw, (100vh - 370px) / 8), 60px);

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0 -10px;
    font-size: min(1rem, 18px);
  }

  .top,
  .question {
    display: flex;
    grid-area: 1 / 1;
  }

  .top :global(.button) {
    flex-direction: column;
    gap: 0;
    min-width: 54px;
    font-size: 0.85em;
    font-weight: 500;
  }

  .question {
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    align-content: space-between;
    padding: 0 2px;
  }

  .question p {
    flex: 1 0 100%;
    padding: 0 var(--space-1);
    color: var(--text);
    font-size: 1rem;
    line-height: 1.15;
  }

  .question :global(.button) {
    flex: auto;
    padding: 0 var(--space-2);
  }

  .strip {
    display: grid;
    grid-auto-columns: calc(100% / var(--columns));
    grid-auto-flow: column;
    align-items: center;
    min-height: var(--key);
    overflow-x: auto;
    border-radius: 8px;
    background: var(--table);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .strip p {
    grid-column: span var(--columns);
    padding: 0 var(--space-2);
    line-height: 1.1;
  }

  @media (min-width: 560px) and (max-height: 599px) {
    .pad {
      --columns: 13;

      margin: 0 calc(var(--space-4) * -1 + 2px);
    }

    .question {
      flex-wrap: nowrap;
      align-items: center;
    }

    .question p {
      flex: 9 1 0;
    }
  }
</style>
