<script lang="ts">
  import * as t from '$catalogue';
</script>

<!-- A list that scrolls needs a tab stop, and this one holds nothing else that can have it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<dl tabindex="0">
  {#each Object.entries(t.sheet.keys) as [name, { keys, does }] (name)}
    <dt>
      {#each keys().split(/, |[、，]/) as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{does()}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    outline-offset: var(--space-1);
    line-height: 1.15;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  kbd {
    padding: 2px var(--space-2);
    border-radius: var(--space-1);
    background: var(--surface-raised);
    font: inherit;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
