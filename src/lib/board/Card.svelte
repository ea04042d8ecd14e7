<script lang="ts">
  import type { ClassValue } from 'svelte/elements';
  import CardFace from '$lib/art/CardFace.svelte';
  import { formatCard } from '$lib/engine/cards';
  import type { CardView } from './view';

  const { view }: { view: CardView } = $props();

  function classesOf({ fan, strip, held, host, played, drag, found }: CardView): ClassValue {
    const dimmed = found === false;
    return ['card', fan, { buried: strip === 0, held, host, played, dragged: drag, found, dimmed }];
  }

  function styleOf({ x, y, index, strip, drag }: CardView): string {
    const shown = strip ? `--strip:${strip}px;` : '';
    const dragged = drag ? `transform:translate(${drag.x}px,${drag.y}px)` : '';
    return `left:${x}px;top:${y}px;--layer:${index + 1};${shown}${dragged}`;
  }
</script>

<span
  class={classesOf(view)}
  data-card={formatCard(view.card)}
  data-in={view.place}
  data-index={view.index}
  data-selected={view.held === 'lead' ? '' : undefined}
  data-hint={view.hinted ? 'from' : undefined}
  style={styleOf(view)}
>
  <CardFace card={view.card} fan={view.fan} tinted={view.tinted} covered={Boolean(view.strip)} />
</span>

<style>
  /* Not inherited, so that changing a card's height does not restyle its whole face. */
  @property --layer {
    syntax: '*';
    inherits: false;
  }

  @property --aloft {
    syntax: '*';
    inherits: false;
  }

  .card {
    position: absolute;
    z-index: var(--aloft, var(--layer));
    width: var(--card-w);
    height: var(--card-h);
    border-radius: var(--card-radius);
    box-shadow: 0 -1px 3px 1px #0002;
  }

  .buried {
    box-shadow: none;
  }

  /* Whatever is pointed out changes its own ground too, as a ring alone is lost among other cards. */
  .card[data-hint] > :global(.face) {
    background: var(--hint-ground);
  }

  .card.host > :global(.face) {
    background: var(--target-ground);
  }

  .card.held > :global(.face) {
    background: var(--selected-ground);
  }

  [data-hint] {
    outline: var(--ring) dashed var(--hint);
    box-shadow: 0 0 0 calc(var(--ring) + 1px) var(--hint-ground);
  }

  /* A tap anywhere on a hinted run is a tap on its first card. */
  [data-hint] ~ :global(.card) {
    pointer-events: none;
  }

  .held {
    z-index: calc(30 + var(--layer));
    translate: 0 var(--lift);
    box-shadow:
      0 0 0 var(--ring) var(--selected),
      0 0 0 calc(var(--ring) + 1px) var(--ring-edge),
      0 6px 14px 3px #0008;
  }

  .held.right {
    translate: var(--lift) -2px;
  }

  .dragged {
    z-index: calc(9000 + var(--layer));
    will-change: transform;
  }

  .found {
    box-shadow: 0 0 0 var(--ring) var(--selected);
  }

  .dimmed::after,
  .played::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
  }

  .dimmed::after {
    background: #0b1f1999;
  }

  /* A folded corner: a shape, so that it does not rest on colour. */
  .played::before {
    background: linear-gradient(
      -45deg,
      var(--played) calc(var(--card-w) * 0.21),
      transparent calc(var(--card-w) * 0.21 + 1px)
    );
  }
</style>
