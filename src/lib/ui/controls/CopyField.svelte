<script lang="ts">
  import * as t from '$catalogue';
  import { copyText } from '../share';
  import Button from './Button.svelte';

  type What = keyof typeof t.sheet.copy.name;

  /** A `link` keeps to one line. Any other text is shown whole, unless it is very long. */
  const { what, text, link = false }: { what: What; text: string; link?: boolean } = $props();
  const label: string = $derived(t.sheet.copy.name[what]());

  const OUTCOME_MS = 4000;

  let field: HTMLTextAreaElement | HTMLInputElement | undefined = $state();
  let outcome: string = $state('');

  async function copy(): Promise<void> {
    const copied = await copyText(text);
    if (!copied) field?.select();
    outcome = copied ? t.sheet.copy.copied() : t.sheet.copy.byHand();
  }

  function fit(area: HTMLTextAreaElement): void {
    area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  }

  $effect(() => {
    const timer = outcome ? setTimeout(() => (outcome = ''), OUTCOME_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclickcapture={() => (outcome = '')} />

<div>
  <p><b>{label}</b> <span class="note" role="status">{outcome}</span></p>
  {#if link}
    <input bind:this={field} class="field" aria-label={label} readonly value={text} />
  {:else}
    <textarea
      bind:this={field}
      class="field"
      aria-label={label}
      readonly
      rows="1"
      value={text}
      {@attach fit}></textarea>
  {/if}
  <Button iconOnly icon="copy" label={t.sheet.copy.button[what]()} onclick={copy} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: start;
  }

  p {
    grid-column: 1 / -1;
  }

  input {
    text-overflow: ellipsis;
  }

  textarea {
    max-height: 40em;
  }
</style>
