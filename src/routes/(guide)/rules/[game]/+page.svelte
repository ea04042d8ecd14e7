<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { parseVariant } from '$lib/engine/games';
  import { positionKey, type Position } from '$lib/engine/position';
  import NoSuchGame from '$lib/guide/NoSuchGame.svelte';
  import RulesPage from '$lib/guide/RulesPage.svelte';
  import { messages } from '$lib/stores/messages.svelte';

  const game = $derived(parseVariant(page.params.game ?? ''));

  // A prerendered page has no query, so this is read once it is in a browser.
  let dealText: string | null = $state(null);
  afterNavigate(() => (dealText = page.url.searchParams.get('deal')));

  function ontry(task: string, start: Position): void {
    messages.lesson = { task, start: positionKey(start) };
  }
</script>

{#if game.ok}
  <RulesPage variant={game.value} {dealText} {ontry} />
{:else}
  <NoSuchGame fault={game.error.message} />
{/if}
