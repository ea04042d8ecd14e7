<script lang="ts">
  import SuitIcon from '$lib/art/SuitIcon.svelte';
  import type { Card as CardId } from '$lib/engine/cards';
  import { isCell } from '$lib/engine/places';
  import Card from './Card.svelte';
  import { boxStyle, type Point } from './geometry';
  import { placeLabel } from './labels';
  import { spotsIn, type Spot } from './layout/cards';
  import type { BoardLayout, PlaceLayout } from './layout/types';
  import type { Marks } from './marks';
  import { isFoundation, suitAt } from './places';

  interface Props {
    layout: BoardLayout;
    place: PlaceLayout;
    cards: readonly CardId[];
    needed: readonly CardId[];
    marks: Marks;
    /** How many of its cards the player holds, and how far they have been dragged. */
    held: number;
    drag: Point | null;
    /** Whether the held cards can come here. */
    open: boolean;
    tabStop: boolean;
  }

  const { layout, place, cards: given, needed, marks, held, drag, open, tabStop }: Props = $props();

  // A move leaves most piles as they were. Holding them here keeps their cards from being redone.
  const cards: readonly CardId[] = $derived(given);
  const spots: Spot[] = $derived(spotsIn(layout, place, cards));
  const { id, area, slot } = $derived(place);
  const landing: Point = $derived(spots.at(-1) ?? slot);
  const hinted: boolean = $derived(marks.hint?.to === id);
  const pointed: boolean = $derived(held === 0 && !marks.hint && marks.pointed.includes(id));
  const lead: number = $derived(cards.length - held);
</script>

<!-- The cards are inside the button, so a tap on either is a tap on both. -->
<button
  type="button"
  data-pile={id}
  data-hint={hinted ? 'to' : undefined}
  data-legal={open ? '' : undefined}
  aria-label={placeLabel(id, cards) + (open ? '. Can take the card' : '')}
  aria-pressed={isFoundation(id) ? undefined : held > 0}
  tabindex={tabStop ? 0 : -1}
  style={boxStyle(area)}
>
  <span class="slot" style:left="{slot.x - area.x}px" style:top="{slot.y - area.y}px">
    {#if isFoundation(id)}
      <SuitIcon suit={suitAt(id)} />
    {:else if isCell(id)}
      <small>Cell</small>
    {/if}
  </span>
  {#each spots as { card, index, x, y, strip } (card)}
    <Card
      {card}
      {index}
      {strip}
      place={id}
      left={x - area.x}
      top={y - area.y}
      fan={layout.fan}
      held={index < lead ? null : index === lead ? 'lead' : 'rider'}
      drag={index < lead ? null : drag}
      host={open && strip === null}
      tinted={needed.includes(card)}
      played={marks.played.includes(card)}
      hinted={marks.hint?.card === card}
      found={marks.found.length > 0 ? marks.found.includes(card) : null}
    />
  {/each}
  {#if open || hinted || pointed}
    <span
      class={['landing', { hinted: hinted || (pointed && !open), empty: cards.length === 0 }]}
      style:left="{landing.x - area.x}px"
      style:top="{landing.y - area.y}px"
    ></span>
  {/if}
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
