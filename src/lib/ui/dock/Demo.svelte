<!-- "Show me the win" follows the hints, so the player can take over at any move. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from '$lib/art/Icon.svelte';
  import { coach } from '$lib/stores/coach.svelte';
  import { table } from '$lib/stores/table.svelte';

  const { children: close }: { children: Snippet } = $props();

  /** Long enough to see which card is about to go where. */
  const PACE_MS = 800;

  let playing: boolean = $state(true);
  let stepping = false;

  function step(): void {
    const { hint } = coach;
    if (hint) {
      stepping = true;
      table.move({ from: hint.from, count: hint.cards.length }, hint.to);
      stepping = false;
    }
    if (!table.won) coach.ask('hint');
  }

  function toggle(): void {
    playing = !playing;
    if (playing && !coach.hint) coach.ask('hint');
  }

  onMount(() => {
    coach.ask('hint');
    return table.subscribe(() => (playing &&= stepping));
  });

  $effect(() => {
    if (!playing || !coach.answer) return;
    if (!coach.hint) return void (playing = false);
    const timer = setTimeout(step, PACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={() => (playing &&= !document.hidden)} />

<button type="button" class="button primary" onclick={toggle}>
  <Icon name={playing ? 'pause' : 'play'} />{playing ? 'Pause' : 'Play'}
</button>
<button
  type="button"
  class="button"
  onclick={() => {
    playing = false;
    step();
  }}
>
  <Icon name="step" />Step
</button>
{@render close()}

<style>
  .button {
    flex: 1;
    max-width: 200px;
  }
</style>
