<script lang="ts">
  import * as t from '$catalogue';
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

<select
  aria-label={t.sheet.game()}
  onchange={(event) => onchange(variantByKey(event.currentTarget.value))}
>
  {#if offersAll}<option value="" selected={!value}>{t.sheet.allGames()}</option>{/if}
  {#each VARIANTS as variant (variant.key)}
    <option value={variant.key} selected={variant === value}>{variantName(variant)}</option>
  {/each}
</select>

<style>
  /* The border keeps the browser's arrow off the edge. */
  select {
    justify-self: stretch;
    min-width: 0;
    min-height: var(--touch);
    border: solid var(--surface-raised);
    border-width: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-weight: 700;
    cursor: pointer;
  }
</style>
