<script lang="ts">
  const KEYS: [keys: string[], meaning: string][] = [
    [['1–8'], 'Pick up from a pile, or place on it'],
    [['A–D'], 'The same for a cell'],
    [['H'], 'Send the card home'],
    [['Arrows', 'Enter'], 'Go to a place, and choose it'],
    [['Shift+Up', 'Shift+Down'], 'In FreeCell, take more or less of a run'],
    [['Escape'], 'Put the card down, or close'],
    [['Z', 'Ctrl+Z'], 'Undo'],
    [['Y', 'Ctrl+Shift+Z'], 'Redo'],
    [['I'], 'Hint'],
    [['F'], 'Find cards: then A, 2–9, T, J, Q, K, or C, D, H, S'],
    [['M'], 'Menu'],
    [['?'], 'This list'],
  ];
</script>

<!-- A list that scrolls needs a tab stop, and this one holds nothing else that can have it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<dl tabindex="0">
  {#each KEYS as [keys, meaning] (meaning)}
    <dt>
      {#each keys as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    margin: 0;
    outline-offset: var(--space-1);
    line-height: 1.15;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  dd {
    margin: 0;
  }

  kbd {
    padding: 2px var(--space-2);
    border-radius: var(--space-1);
    background: var(--surface-raised);
    font: inherit;
    font-weight: 700;
  }
</style>
