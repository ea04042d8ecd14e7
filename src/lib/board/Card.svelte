<script lang="ts">
  import CardFace from '$lib/art/CardFace.svelte';
  import { formatCard, type Card } from '$lib/engine/cards';
  import type { Point } from './geometry';
  import type { PlaceId } from './places';

  interface Props {
    card: Card;
    place: PlaceId;
    index: number;
    left: number;
    top: number;
    strip: number | null;
    fan: 'down' | 'right';
    /** `lead` is the card that the player chose, and `rider` one that lies on it. */
    held: 'lead' | 'rider' | null;
    drag: Point | null;
    tinted: boolean;
    played: boolean;
    hinted: boolean;
    found: boolean | null;
  }

  const {
    card,
    place,
    index,
    left,
    top,
    strip,
    fan,
    held,
    drag,
    tinted,
    played,
    hinted,
    found,
  }: Props = $props();
</script>

<span
  class={['card', fan, { held, played, dragged: drag, found, dimmed: found === false }]}
  data-card={formatCard(card)}
  data-in={place}
  data-index={index}
  data-selected={held === 'lead' ? '' : undefined}
  data-hint={hinted ? 'from' : undefined}
  style:left="{left}px"
  style:top="{top}px"
  style:transform={drag && `translate(${drag.x}px, ${drag.y}px)`}
  style:--layer={index + 1}
  style:--strip={strip ? `${strip}px` : null}
>
  <CardFace {card} {fan} {tinted} covered={strip !== null && strip > 0} />
</span>

<style>
  .card {
    position: absolute;
    z-index: var(--aloft, var(--layer));
    width: var(--card-w);
    height: var(--card-h);
    border-radius: var(--card-radius);
  }

  .held {
    z-index: calc(30 + var(--layer));
    translate: 0 var(--lift);
    box-shadow:
      0 0 0 var(--ring) var(--selected),
      0 6px 14px 2px #0007;
    transition: translate var(--quick) var(--ease);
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

  [data-hint] {
    outline: var(--ring) dashed var(--hint);
    outline-offset: 1px;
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
