<script lang="ts">
  import { untrack } from 'svelte';
  import * as t from '$catalogue';
  import { formatCard } from '$lib/engine/cards';
  import type { Position } from '$lib/engine/position';
  import type { Hand } from '$lib/engine/runs';
  import { ARROWS, neighbour } from './focus';
  import { boxStyle, type Rect } from './geometry';
  import type { PointerInput } from './gesture';
  import { animate, planDeal, planGlides, type Glide } from './glide';
  import { BoardInput } from './input.svelte';
  import { placeCards, type Spot } from './layout/cards';
  import type { BoardLayout } from './layout/types';
  import type { Marks } from './marks';
  import Place from './Place.svelte';
  import { placeFor, type PlaceId } from './places';
  import type { Choices, Intent } from './taps';
  import { viewBoard, type PlaceView } from './view';

  interface Props {
    box: Rect;
    layout: BoardLayout;
    position: Position;
    choices: Choices;
    marks: Marks;
    /** How the present position should arrive. */
    entrance: 'deal' | 'glide' | 'none';
    /** For the hooks by which a program finds the board. */
    names: { mode: string; status: string; game: string; deal: number | null };
    onmove: (intent: Intent) => boolean;
    onselect: (hand: Hand | null) => void;
  }

  const props: Props = $props();
  const layout: BoardLayout = $derived(props.layout);
  const position: Position = $derived(props.position);
  const marks: Marks = $derived(props.marks);

  /** A click this soon after a pointer's release belongs to it. Others come from a screen reader. */
  const CLICK_ECHO_MS = 700;

  let element: HTMLDivElement;
  let focused: PlaceId = $state('1');
  let lastRelease = -Infinity;
  let shown: { layout: BoardLayout; position: Position; spots: Spot[] } | null = null;
  let drops: number = $state(0);

  const input = new BoardInput({
    get layout() {
      return layout;
    },
    get position() {
      return position;
    },
    get choices() {
      return props.choices;
    },
    onmove: (intent) => props.onmove(intent),
    onselect: (hand) => props.onselect(hand),
    ondrop(cards, { x, y }) {
      const shift = (spot: Spot): Spot =>
        cards.includes(spot.card) ? { ...spot, x: spot.x + x, y: spot.y + y } : spot;
      shown &&= { ...shown, spots: shown.spots.map(shift) };
      drops++;
    },
  });

  let lastViews: PlaceView[] = [];
  const views: PlaceView[] = $derived.by(() => {
    const { held, heldCards, offset: drag } = input;
    const targets = held ? props.choices.destinations(held) : [];
    const open = targets.map((to) => placeFor(to, heldCards.at(-1)!));
    return (lastViews = viewBoard({ layout, position, marks, held, drag, open }, lastViews));
  });
  const tabStop: PlaceId = $derived(layout.places.some(({ id }) => id === focused) ? focused : '1');

  /** Puts down whatever the player holds. */
  export function deselect(): void {
    input.reset();
  }

  /** Takes a key that was pressed anywhere on the screen, and says whether it was the board's. */
  export function handleKey(event: KeyboardEvent): boolean {
    if (input.key(event.key, event.shiftKey)) return true;
    const place = placeOf(event);
    const arrow = ARROWS[event.key];
    if (arrow) find(`[data-pile="${place ? neighbour(layout, place, arrow) : tabStop}"]`)?.focus();
    else if (place && (event.key === 'Enter' || event.key === ' ')) input.press(place);
    else return false;
    return true;
  }

  function find(selector: string): HTMLElement | null {
    return element.querySelector(selector);
  }

  function placeOf({ target }: Event): PlaceId | undefined {
    return (target as Element).closest?.<HTMLElement>('[data-pile]')?.dataset.pile as
      PlaceId | undefined;
  }

  function onpointer(type: PointerInput['type'], event: PointerEvent): void {
    if (type === 'down' && (event.button !== 0 || !placeOf(event))) return input.interrupt();
    if (type === 'up') lastRelease = event.timeStamp;
    input.pointer({
      type,
      pointer: event.pointerId,
      x: event.clientX - props.box.x,
      y: event.clientY - props.box.y,
    });
  }

  function onclick(event: MouseEvent): void {
    const place = placeOf(event);
    const isEcho = event.detail > 0 && event.timeStamp - lastRelease < CLICK_ECHO_MS;
    if (place && !isEcho) input.press(place);
  }

  $effect.pre(() => {
    void position;
    untrack(() => input.reset());
  });

  $effect.pre(() => {
    void layout;
    untrack(() => input.interrupt());
  });

  $effect(() => {
    void drops;
    const now = { layout, position, spots: placeCards(layout, position) };
    untrack(() => {
      const entrance = shown?.position === position ? 'glide' : props.entrance;
      let glides: Glide[] = [];
      if (entrance === 'deal') {
        glides = planDeal(now.spots, {
          x: (props.box.width - layout.card.width) / 2,
          y: props.box.height - layout.card.height,
        });
      } else if (entrance === 'glide' && shown?.layout === layout) {
        glides = planGlides(shown.spots, now.spots, marks.played);
      }
      shown = now;
      animate(element, glides, (card) => find(`[data-card="${formatCard(card)}"]`));
    });
  });
</script>

<svelte:window
  onpointerdown={(event) => onpointer('down', event)}
  onpointermove={(event) => onpointer('move', event)}
  onpointerup={(event) => onpointer('up', event)}
  onpointercancel={(event) => onpointer('cancel', event)}
/>

<!-- Cancelling touchend stops iOS's double-tap zoom, and a click landing on whatever the move brought up. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (the events bubble up from its buttons) -->
<div
  bind:this={element}
  data-board
  data-mode={props.names.mode}
  data-status={props.names.status}
  data-game={props.names.game}
  data-deal={props.names.deal ?? ''}
  role="group"
  aria-label={t.screen.board()}
  style={boxStyle(props.box)}
  style:--card-w="{layout.card.width}px"
  style:--card-h="{layout.card.height}px"
  style:--strip={layout.fan === 'down' ? 'var(--card-h)' : 'var(--card-w)'}
  {onclick}
  onfocusin={(event) => (focused = placeOf(event) ?? focused)}
  oncontextmenu={(event) => event.preventDefault()}
  ontouchend={(event) => event.cancelable && event.preventDefault()}
>
  {#each views as view (view.id)}<Place {view} tabStop={view.id === tabStop} />{/each}
</div>

<style>
  div {
    --card-radius: calc(var(--card-w) * 0.11);
    --ring: clamp(3px, var(--card-w) * 0.07, 5px);
    --lift: calc(var(--card-w) * 0.13);

    position: absolute;
    z-index: 0;
    touch-action: none;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
</style>
