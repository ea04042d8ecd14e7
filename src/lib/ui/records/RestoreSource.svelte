<script lang="ts">
  import { backups } from '$lib/stores/backup.svelte';
  import Progress from './Progress.svelte';

  /** A longer paste skips the field, as laying it out would stall a phone. */
  const LONGEST_SHOWN = 100_000;
  const LONGEST_NAME = 80;

  let text: string = $state('');
  let picker: HTMLInputElement;

  const { restoring } = $derived(backups);

  function examineText(pasted: string): void {
    void backups.examine(new Blob([pasted]), 'The pasted text');
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    examineText(pasted);
  }

  function onchange(): void {
    const file = picker.files?.[0];
    if (file) void backups.examine(file, `“${file.name.slice(0, LONGEST_NAME)}”`);
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
  }
</script>

<!-- No `accept`: phones grey out good files whose type a mail or chat app has changed. -->
<input type="file" hidden bind:this={picker} {onchange} />
{#if restoring.stage === 'reading'}
  <Progress label="Checking every game…" share={restoring.share} />
  <button type="button" class="button" onclick={() => backups.cancel()}>Cancel</button>
{:else}
  <p>It is added to what is here. You see what it brings before anything changes.</p>
  <button type="button" class="button" onclick={() => picker.click()}>Choose a file</button>
  <div>
    <textarea
      class="field"
      aria-label="Backup text"
      placeholder="Or paste its text here"
      rows="2"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      bind:value={text}
      {onpaste}></textarea>
    <button type="button" class="button" onclick={() => examineText(text)}>Read it</button>
  </div>
  {#if restoring.stage === 'choosing' && restoring.fault}
    <p role="alert" tabindex="-1" {@attach (alert) => alert.focus()}>{restoring.fault}</p>
  {/if}
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    align-items: start;
  }

  [role='alert'] {
    outline: none;
  }
</style>
