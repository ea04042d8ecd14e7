<script lang="ts">
  import type { Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import { parseVariant } from '$lib/engine/games';
  import { startStores } from '$lib/stores/start';
  import { table } from '$lib/stores/table.svelte';
  import GameScreen from '$lib/ui/screen/GameScreen.svelte';
  import { followTheme } from '$lib/ui/theme.svelte';

  const { children }: { children: Snippet } = $props();

  if (browser) {
    startStores();
    followTheme();
  }

  const name: string = $derived.by(() => {
    const linked = parseVariant(page.params.game ?? '');
    return table.variant?.name ?? (linked.ok ? linked.value.name : 'Siegecraft and Stronghold');
  });
</script>

<svelte:head>
  <title>{name} solitaire · Open Castle</title>
  <meta
    name="description"
    content="Play {name} solitaire, free and offline, with deals that can be won and hints that lead to a win."
  />
</svelte:head>

<GameScreen />
{@render children()}
