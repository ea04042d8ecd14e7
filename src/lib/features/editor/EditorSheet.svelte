<!-- Enters a board by tapping, from real cards or from another app. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import * as t from '$catalogue';
  import { cardsLeft, emptyDraft, findMisfit, inVariant } from './draft';
  import { isBlank, positionSoFar, withRestHome, type Draft } from './draft';
  import { startGame } from '$lib/engine/game';
  import type { Transcript } from '$lib/formats/transcript';
  import { longestDealtPile } from '$lib/engine/dealing';
  import type { Position } from '$lib/engine/position';
  import BoardDiagram from '$lib/features/guide/diagrams/BoardDiagram.svelte';
  import type { BoardEditor } from './editor.svelte';
  import type { Variant } from '$lib/engine/games';
  import { cardName, gameName } from '$lib/words/names';
  import Button from '$lib/ui/controls/Button.svelte';
  import GamePicker from '$lib/ui/controls/GamePicker.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import Pad from './Pad.svelte';

  interface Props {
    /** The variant on the table. */
    shown: Variant;
    editor: BoardEditor;
    onplay: (start: Transcript) => unknown;
    onreview: (start: Transcript) => unknown;
  }

  const { shown, editor, onplay, onreview }: Props = $props();

  let pad: HTMLElement;
  let status: HTMLElement;

  const { draft } = $derived(editor);
  const { variant } = $derived(draft);
  const position: Position = $derived(positionSoFar(draft));
  const left: number = $derived(cardsLeft(draft).length);
  const misfit = $derived(findMisfit(draft));
  const isReady: boolean = $derived(left === 0 && !misfit);
  const restHome = $derived(draft.order === 'free' && withRestHome(draft));

  onMount(async () => {
    editor.open(shown);
    await tick();
    // On a small screen the whole deck is in sight only once the choices above it have scrolled away.
    if (!isBlank(draft)) pad.scrollIntoView({ block: 'nearest' });
  });

  const start = (): Transcript => ({ game: startGame(variant, position), deal: null });

  /** The button that does this goes away or is disabled, so the focus needs a new home. */
  function replaceWith(changed: Draft): void {
    editor.edit(changed);
    status.focus();
  }

  function clear(): void {
    replaceWith(emptyDraft(variant, draft.order));
    status.parentElement?.scrollTo(0, 0);
  }
</script>

<svelte:window onstorage={() => editor.refresh()} onfocus={() => editor.refresh()} />

<div class="buttons setup">
  <GamePicker value={variant} onchange={(to) => to && editor.edit(inVariant(draft, to))} />
  <Segments
    label={t.editor.order()}
    options={t.editor.orders}
    value={draft.order}
    onchange={(order) => editor.choose({ order })}
  />
</div>
<div bind:this={pad}><Pad {editor} ondone={() => status.focus()} /></div>
<p tabindex="-1" bind:this={status}><b>{t.editor.left({ count: left })}</b></p>
{#if misfit}
  <p role="alert">
    {t.editor.impossible({
      place: misfit.place,
      game: gameName(variant),
      dealt: longestDealtPile(variant),
      card: cardName(misfit.card),
      host: cardName(misfit.host),
    })}
  </p>
{/if}
{#if restHome}<Button label={t.editor.restHome()} onclick={() => replaceWith(restHome)} />{/if}
{#if !editor.isStored}<p role="alert">{t.editor.unstored()}</p>{/if}
<div class="buttons">
  <Button
    primary
    label={t.sheet.board.play()}
    disabled={!isReady}
    onclick={() => onplay(start())}
  />
  <Button label={t.paste.ask()} disabled={!isReady} onclick={() => onreview(start())} />
</div>
<BoardDiagram {position} />
<p class="note keys">{t.editor.keys()}</p>
<Button label={t.editor.clear()} disabled={isBlank(draft)} onclick={clear} />

<style>
  .setup > :global(*) {
    flex: auto;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
