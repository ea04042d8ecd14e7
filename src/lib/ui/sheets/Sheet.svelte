<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as t from '$catalogue';
  import Button from '../controls/Button.svelte';
  import { getUi } from '../ui.svelte';
  import './sheet.css';

  const { children }: { children: Snippet } = $props();
  const { sheets } = getUi();

  let dialog: HTMLDialogElement;
  let heading: HTMLElement | undefined = $state();

  $effect(() => {
    if (!sheets.current) return dialog.close();
    if (!dialog.open) dialog.showModal();
    // Each sheet is announced from its title. The dialog gives the focus back when it closes.
    heading?.focus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !sheets.current) return;
    event.preventDefault();
    sheets.close();
  }
</script>

<svelte:document {onkeydown} />

<!-- Android's Back closes the dialog itself, and never reaches the history. -->
<dialog
  bind:this={dialog}
  class="sheet"
  aria-labelledby="sheet-title"
  onclose={({ currentTarget }) => currentTarget.open || sheets.back()}
  onclick={(event) => event.target === dialog && sheets.close()}
>
  {#if sheets.current}
    <div class="top">
      {#if sheets.depth > 1}
        <Button plain iconOnly icon="back" label={t.sheet.back()} onclick={() => sheets.back()} />
      {/if}
      <h2 id="sheet-title" tabindex="-1" bind:this={heading}>{t.sheet.title[sheets.current]()}</h2>
      <Button plain iconOnly icon="close" label={t.sheet.close()} onclick={() => sheets.close()} />
    </div>
    {#key sheets.current}
      <div class="body stack">{@render children()}</div>
    {/key}
  {/if}
</dialog>

<style>
  dialog {
    width: min(100%, 28.25rem);
    max-width: none;
    max-height: calc(100% - env(safe-area-inset-top) - var(--space-3));
    margin: auto auto 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: calc(var(--radius) * 1.5) calc(var(--radius) * 1.5) 0 0;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    --from: translateY(40px);
    animation: arrive var(--glide) var(--ease);
  }

  dialog::backdrop {
    background: #06130f8c;
  }

  @media (min-width: 600px) and (min-height: 600px) {
    dialog {
      margin: auto;
      border-radius: calc(var(--radius) * 1.5);
    }
  }

  /* Beside the board, so that a setting can be seen at work. */
  @media (min-width: 1000px) and (min-height: 600px) and (orientation: landscape) {
    dialog {
      margin-right: var(--space-3);
    }

    dialog::backdrop {
      background: #06130f40;
    }
  }

  @media (min-width: 560px) and (max-height: 599px) {
    dialog {
      width: clamp(560px, 100% - 96px, 37.65rem);
    }
  }

  .top {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) 0;
  }

  h2 {
    flex: 1;
    margin: 0 var(--space-2);
    font-size: 1.3rem;
  }

  .body {
    grid-auto-rows: max-content;
    padding: var(--space-2) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
    /* A shade at the foot shows that there is more. The patch that scrolls hides it at the end. */
    background:
      linear-gradient(transparent, var(--surface) 40%) bottom / 100% 48px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 20px no-repeat scroll;
  }
</style>
