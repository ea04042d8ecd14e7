<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import Row from '../controls/Row.svelte';
</script>

<ol>
  <li>Tap <b>Share</b> <Icon name="share" /> in the browser’s toolbar or menu.</li>
  <li>Choose <b>Add to Home Screen</b>, then <b>Add</b>.</li>
  <li>Open it once while online. From then on it needs no network.</li>
</ol>
<p class="note">
  The installed app does not see the games of this tab. To take them along, copy a backup here and
  paste it there.
</p>
<div class="rows"><Row icon="copy" label="Backup" sheet="backup" /></div>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-5);
  }

  li :global(svg) {
    vertical-align: bottom;
  }
</style>
