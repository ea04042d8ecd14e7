<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { parseVariant } from '$lib/engine/games';
  import NoSuchGame from '$lib/guide/NoSuchGame.svelte';
  import RulesPage from '$lib/guide/RulesPage.svelte';
  import { describeFault } from '$lib/words/faults';

  const game = $derived(parseVariant(page.params.game ?? ''));

  // A prerendered page has no query, so this is read once it is in a browser.
  let dealText: string | null = $state(null);
  afterNavigate(() => (dealText = page.url.searchParams.get('deal')));
</script>

{#if game.ok}
  <RulesPage variant={game.value} {dealText} />
{:else}
  <NoSuchGame fault={describeFault(game.error)} />
{/if}
