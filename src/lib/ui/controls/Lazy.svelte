<!-- A component that is no part of the first screen, loaded when it is first needed. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { onMount, type Component } from 'svelte';
  import { messages } from '$lib/stores/messages.svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();

  let Loaded: Component<Props> | null = $state.raw(null);

  onMount(async () => {
    try {
      Loaded = (await load()).default;
    } catch {
      messages.fault = 'A part of the app did not load. Go online and reload it.';
    }
  });
</script>

{#if Loaded}<Loaded {...props} />{/if}
