<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { install } from '$lib/pwa/install.svelte';
  import { updates } from '$lib/pwa/updates.svelte';
  import '../app.css';

  const { children }: { children: Snippet } = $props();

  onMount(() => {
    install.start();
    updates.start();
  });
</script>

{@render children()}
