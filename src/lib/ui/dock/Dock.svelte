<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import Icon from '$lib/art/Icon.svelte';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { table } from '$lib/stores/table.svelte';
  import Demo from './Demo.svelte';
  import Finder from './Finder.svelte';
  import Review from './Review.svelte';
  import Steps from './Steps.svelte';
  import { tools, type Tool } from './tools.svelte';

  const { box }: { box: Rect } = $props();

  const TOOLS = {
    steps: { name: 'Steps', Body: Steps },
    finder: { name: 'Card finder', Body: Finder },
    demo: { name: 'Show me the win', Body: Demo },
    review: { name: 'Review', Body: Review },
  } satisfies Record<Tool, unknown>;

  let element: HTMLElement | undefined = $state();

  // A win or another game ends the tool's work. Sliding to the end of a won game does not.
  onMount(() =>
    table.subscribe((change) => {
      if (change === 'dealt' || change === 'opened' || (change === 'played' && table.won))
        tools.close();
    }),
  );

  onDestroy(() => (tools.height = 0));

  $effect(() => {
    if (!tools.current) return;
    element?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
    return () => {
      const focused = document.activeElement;
      if (focused === document.body || element?.contains(focused)) {
        document
          .querySelector<HTMLElement>('[data-pile][tabindex="0"]')
          ?.focus({ preventScroll: true });
      }
    };
  });
</script>

{#if tools.current}
  {const { name, Body } = $derived(TOOLS[tools.current])}
  <div style={boxStyle(box)}>
    <section bind:this={element} bind:offsetHeight={tools.height} aria-label={name}>
      <Body>
        <button
          type="button"
          class="button square close"
          aria-label="Close {name.toLowerCase()}"
          onclick={() => tools.close()}
        >
          <Icon name="close" />
        </button>
      </Body>
    </section>
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
  }

  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    width: min(100%, 900px);
    margin: 0 auto;
    padding: var(--space-1);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--surface);
    -webkit-user-select: none;
    user-select: none;
  }

  .close {
    background: none;
  }

  section :global(.square) {
    padding: 0;
  }
</style>
