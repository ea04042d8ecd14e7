<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { createApp, setApp, type App } from '$lib/app/app';
  import ErrorPage from '$lib/app/ErrorPage.svelte';
  import { handleFailures } from '$lib/app/failures';
  import { browserParts } from '$lib/app/parts';
  import { setUi } from '$lib/ui/ui.svelte';
  import { followTheme } from '$lib/features/settings/settings.svelte';
  import '../app.css';

  const { children }: { children: Snippet } = $props();

  let startFailure: unknown = $state.raw();

  function start(): App | null {
    try {
      return setApp(createApp(browserParts()));
    } catch (error) {
      reportError((startFailure = error));
      return null;
    }
  }

  const app = import.meta.env.SSR ? null : start();
  const hasBoard: boolean = $derived(page.route.id?.startsWith('/(game)') ?? false);

  onMount(() => document.getElementById('not-started')?.remove());

  if (app) {
    const { table, settings, language, clock, updates, ui } = app;
    handleFailures(setUi(ui));
    settings.readLocal();
    followTheme(settings);

    // What would use the network waits for the board, or for a page that has none.
    let isUp: boolean = $state(false);
    $effect(() => {
      if (!isUp && (!hasBoard || table.mode)) clock.afterPaint(() => (isUp = true));
    });
    $effect(() => {
      if (isUp) untrack(() => updates.start());
    });
    language.start(() => isUp);
  }
</script>

{#if !hasBoard && app?.language.fault}
  <p role="alert" style="margin: 0; padding: var(--space-4); background: var(--surface)">
    {app.language.fault}
  </p>
{/if}
{#if startFailure}
  <ErrorPage error={startFailure} />
{:else}
  <svelte:boundary onerror={(error) => reportError(error)}>
    <!-- The game screen rewords itself. Starting it again would read the address again. -->
    {#key hasBoard || app?.language.rewordings}{@render children()}{/key}
    {#snippet failed(error)}<ErrorPage {error} />{/snippet}
  </svelte:boundary>
{/if}
