<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { copyText } from '../share';

  type What = keyof typeof t.sheet.copy.name;

  const { what, text, rows = 1 }: { what: What; text: string; rows?: number } = $props();
  const label: string = $derived(t.sheet.copy.name[what]());

  let field: HTMLTextAreaElement;
  let outcome: string = $state('');

  async function copy(): Promise<void> {
    const copied = await copyText(text);
    if (!copied) field.select();
    outcome = copied ? t.sheet.copy.copied() : t.sheet.copy.byHand();
  }
</script>

<div>
  <p><b>{label}</b> <span class="note" role="status">{outcome}</span></p>
  <textarea bind:this={field} class="field" aria-label={label} readonly {rows} value={text}
  ></textarea>
  <button type="button" class="button" aria-label={t.sheet.copy.button[what]()} onclick={copy}>
    <Icon name="copy" />
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-2);
    align-items: start;
  }

  p {
    grid-column: 1 / -1;
  }

  [rows='1'] {
    overflow: hidden;
    white-space: nowrap;
    resize: none;
  }
</style>
