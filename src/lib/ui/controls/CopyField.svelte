<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { copyText } from '../share';

  const { label, text, rows = 1 }: { label: string; text: string; rows?: number } = $props();

  let field: HTMLTextAreaElement;
  let outcome: string = $state('');

  async function copy(): Promise<void> {
    const copied = await copyText(text);
    if (!copied) field.select();
    outcome = copied ? 'Copied.' : 'It is selected: copy it by hand.';
  }
</script>

<div>
  <p><b>{label}</b> <span class="note" role="status">{outcome}</span></p>
  <textarea bind:this={field} class="field" aria-label={label} readonly {rows} value={text}
  ></textarea>
  <button type="button" class="button" aria-label="Copy {label.toLowerCase()}" onclick={copy}>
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
