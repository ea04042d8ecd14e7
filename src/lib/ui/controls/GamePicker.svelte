<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { VARIANTS, variantByKey, type Variant } from '$lib/engine/games';
  import { variantName } from '$lib/words/names';

  interface Props {
    /** None stands for all games. */
    value: Variant | undefined;
    offersAll?: boolean;
    onchange: (variant: Variant | undefined) => void;
  }

  const { value, offersAll = false, onchange }: Props = $props();
</script>

<div>
  <select
    aria-label={t.sheet.game()}
    onchange={(event) => onchange(variantByKey(event.currentTarget.value))}
  >
    {#if offersAll}<option value="" selected={!value}>{t.sheet.allGames()}</option>{/if}
    {#each VARIANTS as variant (variant.key)}
      <option value={variant.key} selected={variant === value}>{variantName(variant)}</option>
    {/each}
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
