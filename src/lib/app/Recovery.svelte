<!-- The ways out of a failure: a newer version, and a backup. Neither uses the app's state. -->
<script lang="ts">
  import * as t from '$catalogue';
  import FileButtons from '$lib/features/backup/FileButtons.svelte';
  import { packFromStorage } from '$lib/features/backup/rescue';
  import { Updates } from '$lib/pwa/updates.svelte';
  import Button from '$lib/ui/controls/Button.svelte';

  // This page only offers an update, so it caches no language.
  const updates = new Updates(async () => {});
  updates.start();
</script>

{#if updates.available}
  <p>{t.notice.update()}</p>
  <Button label={t.notice.applyUpdate()} onclick={() => updates.apply()} />
{/if}

<h2>{t.backup.make()}</h2>
{#await packFromStorage()}
  <p>{t.backup.packing()}</p>
{:then backup}
  {#if !backup.whole}<p>{t.backup.notWhole()}</p>{/if}
  <FileButtons file={backup} what="backup" />
{:catch}
  <p>{t.backup.failed()}</p>
{/await}
