<script lang="ts">
  import { table } from '$lib/stores/table.svelte';
  import { formatTime } from '../format';

  let ticks: number = $state(0);

  const elapsedMs: number = $derived.by(() => {
    void ticks;
    return table.clock.elapsedMs;
  });

  // The one timer of an idle board. It wakes as the shown second changes.
  $effect(() => {
    if (!table.clock.running) return;
    const timer = setTimeout(() => ticks++, 1000 - (elapsedMs % 1000));
    return () => clearTimeout(timer);
  });
</script>

<span role="timer" aria-label="Time">{formatTime(elapsedMs)}</span>
