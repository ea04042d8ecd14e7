<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { isIos } from '$lib/pwa/platform';
  import Rich from '$lib/words/Rich.svelte';
  import Row from '$lib/ui/controls/Row.svelte';
</script>

{#snippet icon()}<Icon name="share" />{/snippet}

<p>{t.backup.keeping.safari()}</p>
<ol>
  {#if isIos(navigator)}
    <li><Rich text={t.sheet.install.share()} tags={{ icon }} /></li>
    <li><Rich text={t.sheet.install.add()} /></li>
  {:else}
    <li><Rich text={t.sheet.install.dock()} /></li>
  {/if}
  <li>{t.sheet.install.open()}</li>
</ol>
<p class="note">{t.sheet.install.note()}</p>
<div class="rows"><Row icon="copy" sheet="backup" /></div>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    padding-left: var(--space-5);
  }

  li :global(svg) {
    vertical-align: bottom;
  }
</style>
