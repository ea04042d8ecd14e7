<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import * as t from '$catalogue';
  import type { Deal } from '$lib/engine/deals';
  import { parseDeal } from '$lib/formats/deal-number';
  import type { InputFault } from '$lib/formats/faults';
  import { mendGameId } from '$lib/formats/game-names';
  import { parseVariant } from '$lib/engine/games';
  import { readQuery } from '$lib/formats/link';
  import type { Result } from '$lib/engine/result';
  import FamilyMap from '$lib/features/guide/FamilyMap.svelte';
  import Page from '$lib/features/guide/Page.svelte';
  import RulesPage from '$lib/features/guide/RulesPage.svelte';
  import { describeFault } from '$lib/words/faults';

  const game = $derived(parseVariant(mendGameId(page.params.game ?? '')));

  function askedDeal({ search }: URL): Result<Deal, InputFault> | null {
    const read = readQuery('rules', search);
    if (!read.ok) return read;
    const text = read.value.get('deal');
    return text === null ? null : parseDeal(text);
  }

  // A prerendered page has no query, so this is read once it is in a browser.
  let asked: Result<Deal, InputFault> | null = $state.raw(null);
  afterNavigate(() => (asked = askedDeal(page.url)));
</script>

{#if game.ok}
  <RulesPage variant={game.value} {asked} />
{:else}
  {const fault = $derived(describeFault(game.error))}
  <Page title={t.rules.noSuchGame()} description={fault}>
    {#snippet banner()}<p role="alert">{fault}</p>{/snippet}
    <section><FamilyMap /></section>
  </Page>
{/if}
