<script lang="ts">
  import Page from './frame/Page.svelte';
  import FamilyMap from './sections/FamilyMap.svelte';

  const { fault }: { fault: string } = $props();
</script>

<Page title="No such game" description={fault} heading="No such game">
  {#snippet banner()}<p role="alert">{fault}</p>{/snippet}
  <section><FamilyMap /></section>
</Page>
