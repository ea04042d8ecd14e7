<script lang="ts">
  import Drawing from './Drawing.svelte';
  import { ICONS, type IconName } from './icons';

  const { name }: { name: IconName } = $props();
</script>

<Drawing path={ICONS[name]} />
