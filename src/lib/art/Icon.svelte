<script lang="ts">
  import { ICONS, type IconName } from './icons';

  const { name }: { name: IconName } = $props();
</script>

<svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
