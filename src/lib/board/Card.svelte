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
    /** The held card can go on this one. */
    host: boolean;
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
    host,
    tinted,
    played,
    hinted,
    found,
  }: Props = $props();
</script>

<span
  class={[
    'card',
    fan,
    { buried: strip === 0, held, host, played, dragged: drag, found, dimmed: found === false },
  ]}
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
    box-shadow: 0 -1px 3px 1px #0002;
  }

  .buried {
    box-shadow: none;
  }

  /* Whatever is pointed out changes its own ground too, as a ring alone is lost among other cards. */
  [data-hint] {
    --card: var(--hint-ground);
    --card-needed: var(--hint-ground);

    outline: var(--ring) dashed var(--hint);
    box-shadow: 0 0 0 calc(var(--ring) + 1px) var(--hint-ground);
  }

  .host {
    --card: var(--target-ground);
    --card-needed: var(--target-ground);
  }

  .held {
    --card: var(--selected-ground);
    --card-needed: var(--selected-ground);

    z-index: calc(30 + var(--layer));
    translate: 0 var(--lift);
    box-shadow:
      0 0 0 var(--ring) var(--selected),
      0 0 0 calc(var(--ring) + 1px) var(--ring-edge),
      0 6px 14px 3px #0008;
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
