<!-- How a game ended. Each outcome has a shape of its own, so none depends on colour. -->
<script lang="ts">
  import type { Outcome } from './ledger';

  const { mark, size }: { mark: Outcome; size: number } = $props();
</script>

<svg class={mark} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  {#if mark === 'lost'}
    <circle cx="12" cy="12" r="10.5" />
    <path d="m8.5 8.5 7 7m0-7-7 7" />
  {:else if mark === 'open' || mark === 'playing'}
    <circle cx="12" cy="12" r="10.5" pathLength="32" stroke-dasharray="2" />
    <path d="M9.5 8.5v7m5-7v7" />
  {:else}
    <path class="shield" d="M12 1.5 21.5 4v8c0 5-4 8.5-9.5 10.5C6.5 20.5 2.5 17 2.5 12V4z" />
    <path d="m7.5 11.5 3.2 3.3 5.8-6.6" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  circle,
  .shield {
    fill: var(--surface);
  }

  .won .shield {
    fill: var(--accent);
  }

  .won .shield + path {
    stroke: var(--on-accent);
    stroke-width: 2.5;
  }

  .lost {
    stroke: var(--danger);
  }

  .open,
  .playing {
    stroke: var(--text-soft);
  }
</style>
