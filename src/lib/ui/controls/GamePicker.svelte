<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { VARIANTS } from '$lib/engine/games';

  interface Props {
    /** A variant's key, or the empty text for all games. */
    value: string;
    offersAll?: boolean;
    onchange: (key: string) => void;
  }

  const { value, offersAll = false, onchange }: Props = $props();
</script>

<div>
  <select aria-label="Game" onchange={(event) => onchange(event.currentTarget.value)}>
    {#if offersAll}<option value="" selected={value === ''}>All games</option>{/if}
    {#each VARIANTS as { key, title } (key)}<option value={key} selected={key === value}>
        {title}
      </option>{/each}
  </select>
  <span><Icon name="next" /></span>
</div>

<style>
  div {
    display: grid;
    align-items: center;
  }

  select,
  span {
    grid-area: 1 / 1;
  }

  select {
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--touch) 0 var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-weight: 700;
    appearance: none;
    cursor: pointer;
  }

  span {
    display: grid;
    justify-self: end;
    margin-right: var(--space-2);
    color: var(--text-soft);
    pointer-events: none;
    transform: rotate(90deg) scale(0.75);
  }
</style>
