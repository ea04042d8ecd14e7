<script lang="ts">
  import { onMount } from 'svelte';
  import * as t from '$catalogue';
  import { isSafariTab } from '$lib/pwa/platform';
  import type { BackupOffer, Keeping } from './offer.svelte';
  import type { Backups } from './backups.svelte';
  import { formatList } from '$lib/words/format';
  import Button from '$lib/ui/controls/Button.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import { describeRefusedBackup } from './backup-words';
  import FileButtons from './FileButtons.svelte';
  import RestoreOffer from './RestoreOffer.svelte';

  interface Props {
    backups: Backups;
    offer: BackupOffer;
    /** Settles once the words are those of the settings. A change of them clears the messages. */
    language: { follow(): Promise<void> };
  }

  const { backups, offer, language }: Props = $props();
  const { sheets, messages, drafts } = getUi();
  const { packing, restoring, salvage } = $derived(backups);

  /** A longer paste skips the field, as laying it out would stall a phone. */
  const LONGEST_SHOWN = 100_000;
  const LONGEST_NAME = 80;

  let picker: HTMLInputElement | undefined = $state();
  /** The name of the file that is being restored, or nothing for pasted text. */
  let source: string = $state('');
  let keeping: Keeping | null = $state(null);

  const faultOf = (state: typeof restoring): string | null =>
    state.stage === 'choosing' && state.fault ? describeRefusedBackup(state.fault, source) : null;

  function contentsOf({ size }: Blob, unfinished: number, past: number): string {
    return t.backup.contents({
      size:
        size < 1e6
          ? t.backup.kilobytes({ size: Math.ceil(size / 1e3) })
          : t.backup.megabytes({ size: Math.round(size / 1e5) / 10 }),
      parts: formatList([
        ...(unfinished > 0 ? [t.backup.inProgress({ count: unfinished })] : []),
        ...(past > 0 ? [t.backup.past({ count: past })] : []),
        t.backup.settings(),
      ]),
    });
  }

  function examine(from: File | string): void {
    source = from instanceof File ? from.name.slice(0, LONGEST_NAME) : '';
    void backups.examine(from instanceof File ? from : new Blob([from]));
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    examine(pasted);
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) examine(input.files[0]);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }

  const cancel = (): void => backups.cancel();

  // The sheet may be closed before this ends, so the board is told too.
  async function restore(withSettings: boolean): Promise<void> {
    const words = language;
    if (await backups.restore(withSettings)) {
      await words.follow();
      messages.remark = t.backup.restored();
      drafts.backup = '';
    } else if (sheets.current !== 'backup') {
      messages.fault = faultOf(backups.restoring);
    }
  }

  onMount(() => {
    void backups.pack();
    void offer.keeping(isSafariTab()).then((answer) => (keeping = answer));
    const opened = backups;
    // A change of language makes the sheet again, and a restore that made it must still be confirmed.
    // The check waits, because state that is read during a teardown has its old value.
    return () => queueMicrotask(() => sheets.current === 'backup' || opened.close());
  });
</script>

{#snippet progress(label: string, share: number)}
  <label class="note">{label}<progress value={share}></progress></label>
{/snippet}

{#if restoring.stage === 'offered' || restoring.stage === 'done'}
  <RestoreOffer offer={restoring.offer} done={restoring.stage === 'done'} {restore} {cancel} />
{:else if restoring.stage === 'writing'}
  {@render progress(t.backup.writing(), restoring.share)}
{:else}
  <div class="halves">
    <div class="stack">
      <h3>{t.backup.make()}</h3>
      {#if packing.stage === 'packing'}
        {@render progress(t.backup.packing(), packing.share)}
      {:else if packing.stage === 'failed'}
        <p role="alert">{t.backup.failed()}</p>
      {:else}
        <p>{contentsOf(packing.text, packing.unfinished, packing.past)}</p>
        {#if !packing.whole}<p role="alert">{t.backup.notWhole()}</p>{/if}
        <FileButtons file={packing} what="backup" ontaken={() => offer.putOff()} />
        {#if keeping}<p class="note">{t.backup.keeping[keeping]()}</p>{/if}
      {/if}
      {#if salvage}
        <h3>{t.sheet.copy.name.salvage()}</h3>
        <p class="note">{t.backup.salvage()}</p>
        <FileButtons file={salvage} what="salvage" />
      {/if}
    </div>
    <div class="stack">
      <h3>{t.backup.restore()}</h3>
      {#if restoring.stage === 'reading'}
        {@render progress(t.backup.reading(), restoring.share)}
        <Button label={t.backup.cancel()} onclick={cancel} />
      {:else}
        {const fault = $derived(faultOf(restoring))}
        <!-- No `accept`: phones grey out good files whose type a mail or chat app has changed. -->
        <input type="file" hidden bind:this={picker} {onchange} />
        <p>{t.backup.intro()}</p>
        <Button label={t.backup.choose()} onclick={() => picker?.click()} />
        <div class="paste">
          <textarea
            class="field"
            aria-label={t.backup.text()}
            placeholder={t.backup.paste()}
            rows="2"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            bind:value={drafts.backup}
            {onpaste}></textarea>
          <Button label={t.backup.read()} onclick={() => examine(drafts.backup)} />
        </div>
        {#if fault}<p role="alert" tabindex="-1" {@attach (alert) => alert.focus()}>{fault}</p>{/if}
      {/if}
    </div>
  </div>
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-2);
    align-content: center;
    min-height: 6rem;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .paste {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: start;
  }

  textarea {
    flex: 1 1 9rem;
  }
</style>
