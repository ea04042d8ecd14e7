<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import type { IconName } from '$lib/art/icons';

  interface Props {
    label: string;
    icon?: IconName;
    /** Whether it shows only its icon, and keeps its label for a screen reader. */
    iconOnly?: boolean;
    primary?: boolean;
    /** A plain button has no ground of its own. */
    plain?: boolean;
    disabled?: boolean;
    /** With nothing to run, the button is disabled. */
    onclick: (() => unknown) | undefined;
  }

  const { label, icon, iconOnly, primary, plain, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class={['button', { primary, plain }]}
  aria-label={iconOnly ? label : undefined}
  disabled={disabled || !onclick}
  onclick={() => onclick?.()}
>
  {#if icon}<Icon name={icon} />{/if}{iconOnly ? '' : label}
</button>
