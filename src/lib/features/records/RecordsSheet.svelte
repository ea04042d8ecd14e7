<!-- The two sheets that show the log. They load as one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VARIANTS, type Variant } from '$lib/engine/games';
  import { getUi } from '$lib/ui/ui.svelte';
  import HistorySheet from './HistorySheet.svelte';
  import { Reading } from './reading.svelte';
  import type { RecordsStore } from './records';
  import StatisticsSheet from './StatisticsSheet.svelte';

  interface Props {
    page: 'statistics' | 'history';
    /** The variant on the table. */
    shown: Variant;
    records: RecordsStore;
  }

  const { page, shown, records }: Props = $props();
  const { sheets } = getUi();

  /** History's own choice of game. None stands for all of them. */
  let only: Variant | undefined = $state.raw(sheets.viewing.variant);

  const variant: Variant = $derived(sheets.viewing.variant ?? shown);
  const reading = new Reading(
    untrack(() => records),
    () => (page !== 'history' ? [variant] : only ? [only] : VARIANTS),
  );
</script>

{#if page === 'statistics'}
  <StatisticsSheet {reading} {variant} />
{:else}
  <HistorySheet {reading} bind:only />
{/if}
