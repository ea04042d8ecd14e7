<script lang="ts">
  import type { Snippet } from 'svelte';
  import { table } from '$lib/stores/table.svelte';
  import Timeline from './Timeline.svelte';

  const { children: close }: { children: Snippet } = $props();
</script>

<Timeline game={table.game!} seek={(cursor) => table.seek(cursor)} />
{@render close()}
