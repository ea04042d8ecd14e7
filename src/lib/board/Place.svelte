<script lang="ts">
  import * as t from '$catalogue';
  import SuitIcon from '$lib/art/SuitIcon.svelte';
  import { isCell } from '$lib/engine/places';
  import Card from './Card.svelte';
  import { boxStyle, type Point } from './geometry';
  import { placeLabel } from './labels';
  import { isFoundation, suitAt, type PlaceId } from './places';
  import type { PlaceView } from './view';

  const { view, tabStop }: { view: PlaceView; tabStop: boolean } = $props();

  const id: PlaceId = $derived(view.id);
  const slot: Point = $derived({ x: view.slot.x - view.area.x, y: view.slot.y - view.area.y });

  const at = ({ x, y }: Point): string => `left:${x}px;top:${y}px`;

  function labelOf({ cards, open }: PlaceView): string {
    const names = placeLabel(
      id,
      cards.map(({ card }) => card),
    );
    return open ? t.screen.canTake({ place: names }) : names;
  }
</script>

<!-- The cards are inside the button, so a tap on either is a tap on both. -->
<button
  type="button"
  data-pile={id}
  data-hint={view.hinted ? 'to' : undefined}
  data-legal={view.open ? '' : undefined}
  aria-label={labelOf(view)}
  aria-pressed={isFoundation(id) ? undefined : view.held}
  tabindex={tabStop ? 0 : -1}
  style={boxStyle(view.area)}
>
  <span class="slot" style={at(slot)}>
    {#if isFoundation(id)}
      <SuitIcon suit={suitAt(id)} />
    {:else if isCell(id)}
      <small>{t.screen.cellMark()}</small>
    {/if}
  </span>
  {#each view.cards as card (card.card)}<Card view={card} />{/each}
  <span
    class={['landing', { hinted: view.hinted || !view.open, empty: view.cards.length === 0 }]}
    style={at(view.cards.at(-1) ?? slot)}
    hidden={!view.open && !view.hinted && !view.pointed}
  ></span>
</button>

<style>
  button {
    position: absolute;
    border-radius: var(--card-radius);
    text-align: left;
    touch-action: none;
  }

  button:focus-visible {
    background: var(--line);
    outline-offset: -2px;
    outline-width: 2px;
  }

  .slot,
  .landing {
    position: absolute;
    width: var(--card-w);
    height: var(--card-h);
    border-radius: var(--card-radius);
  }

  .slot {
    display: grid;
    place-items: center;
    border: 1.5px solid var(--line);
    background: #00000012;
    color: var(--text-soft);
    font-size: calc(var(--card-w) * 0.46);
  }

  small {
    font-size: 0.56em;
    font-weight: 700;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  .landing {
    z-index: 25;
    outline: var(--ring) solid var(--target);
    box-shadow: 0 0 0 calc(var(--ring) + 1px) var(--ring-edge);
    color: var(--target);
    pointer-events: none;
  }

  .hinted {
    outline: var(--ring) dashed var(--hint);
    box-shadow: 0 0 0 calc(var(--ring) + 1px) var(--hint-ground);
    color: var(--hint);
  }

  .empty {
    background: color-mix(in srgb, currentColor 22%, transparent);
  }

  /* A pointer under the card tells a destination from the selection without colour. */
  .landing::after {
    content: '';
    position: absolute;
    top: calc(100% - var(--ring));
    left: 50%;
    width: calc(var(--card-w) * 0.44);
    height: calc(var(--card-w) * 0.28);
    translate: -50% -45%;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
</style>
