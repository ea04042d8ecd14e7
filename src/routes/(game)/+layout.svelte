<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import * as t from '$catalogue';
  import { parseVariant } from '$lib/engine/games';
  import GameScreen from '$lib/ui/screen/GameScreen.svelte';
  import { getShell } from '$lib/ui/shell.svelte';
  import { gameName } from '$lib/words/names';

  const { children }: { children: Snippet } = $props();
  const app = import.meta.env.SSR ? null : getShell().app;

  const game: string = $derived.by(() => {
    const linked = parseVariant(page.params.game ?? '');
    const variant = app?.mode?.game.variant ?? (linked.ok ? linked.value : null);
    return variant ? gameName(variant) : t.screen.bothGames();
  });
</script>

<svelte:head>
  <title>{t.screen.title({ game })}</title>
  <meta name="description" content={t.screen.description({ game })} />
</svelte:head>

<!-- The prerenderer must not see the lazy parts, or each page would link all their styles. -->
{#if import.meta.env.SSR}
  <noscript><p>{t.screen.needsScript()}</p></noscript>
{:else}
  <GameScreen />
{/if}
{@render children()}
