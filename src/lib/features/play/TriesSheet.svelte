<script lang="ts">
  import * as t from '$catalogue';
  import { earlierTries, type Try } from '$lib/engine/tries';
  import type { Mode } from '$lib/table/mode';
  import Button from '$lib/ui/controls/Button.svelte';
  import Row from '$lib/ui/controls/Row.svelte';

  const { mode }: { mode: Mode } = $props();

  const PAGE_LENGTH = 20;

  let shown: number = $state(PAGE_LENGTH);

  const tries: Try[] = $derived(earlierTries(mode.game));
</script>

<p class="note">{t.sheet.tries.note({ count: tries.length })}</p>
<div class="rows">
  {#each tries.slice(0, shown) as line, index (index)}
    <Row
      icon="tries"
      label={t.sheet.tries.label({ moves: line.moves, home: line.home })}
      detail={t.sheet.tries.detail({ shared: line.shared })}
      action={() => mode.actions.takeUp?.(line)}
    />
  {/each}
</div>
{#if tries.length > shown}
  <Button label={t.sheet.tries.more()} onclick={() => (shown += PAGE_LENGTH)} />
{/if}
