<!-- The drawings that cards and suit icons refer to by id. Render it once on a page. -->
<script lang="ts">
  /** In the engine's order. The club's leaves stand apart so that it is no spade at 8 px. */
  const SUIT_PATHS = [
    'M9 8.7a4.4 4.4 0 1 1 2 0l-.3 2.2.9-.2a4.3 4.3 0 1 1 0 2.6l-.8-.3q.2 4.6 2.7 7h-7q2.5-2.4 2.7-7l-.8.3a4.3 4.3 0 1 1 0-2.6l.9.2z',
    'M10 0q3.5 5.5 8.2 10-4.7 4.5-8.2 10-3.5-5.5-8.2-10Q6.5 5.5 10 0z',
    'M10 19.5C7 15 .4 11.6.4 6.2a5 5.2 0 0 1 9.6-2 5 5.2 0 0 1 9.6 2c0 5.4-6.6 8.8-9.6 13.3z',
    'M10 0c2.6 4 8.8 7.3 8.8 12a4.2 4.2 0 0 1-7.9 2.2q.2 3.6 2.6 5.8h-7q2.4-2.2 2.6-5.8A4.2 4.2 0 0 1 1.2 12C1.2 7.3 7.4 4 10 0z',
  ];
</script>

<svg aria-hidden="true">
  {#each SUIT_PATHS as d, suit (suit)}
    <symbol id="suit-{suit}" viewBox="0 0 20 20"><path {d} /></symbol>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
