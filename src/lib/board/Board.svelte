<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as t from '$catalogue';
  import { DECK, rankOf } from '$lib/engine/cards';
  import type { Deal } from '$lib/engine/deals';
  import type { Position } from '$lib/engine/position';
  import type { Hand } from '$lib/engine/runs';
  import { ARROWS, latinKey, neighbour } from './keys';
  import { catchEdgeSwipe } from './edge-swipe';
  import { boxStyle, type Rect } from './geometry';
  import type { PointerInput } from './gesture';
  import { animate, planDeal, planGlides, type Glide } from './glide';
  import { BoardInput, type BoardHost } from './input';
  import type { BoardLayout } from './layout/types';
  import { Painter } from './painter';
  import { placeFor, type PlaceId } from './places';
  import type { Choices } from './taps';
  import type { Marks } from './view';

  interface Props extends Pick<BoardHost, 'onmove' | 'onselect' | 'onidle'> {
    box: Rect;
    layout: BoardLayout;
    position: Position;
    choices: Choices;
    marks: Marks;
    /** How the present position should arrive. */
    entrance: 'deal' | 'glide' | 'none';
    /** How long a glide takes, or 0 for none. */
    glideMs: number;
    /** Values for the data attributes by which a program finds the board. */
    names: {
      mode: string;
      status: string;
      game: string;
      deal: Deal | null;
      aim?: string;
      puzzle?: number;
      difficulty?: number;
    };
    afterPaint: (run: () => void) => void;
  }

  const props: Props = $props();

  /** A click this soon after a pointer's release belongs to it. Others come from a screen reader. */
  const CLICK_ECHO_MS = 700;
  const RIGHT_BUTTON = 2;

  let element: HTMLDivElement;
  let painter: Painter | undefined;

  let tabStop: PlaceId = '1';
  let lastRelease = -Infinity;
  let endEdgeTouch: ReturnType<typeof catchEdgeSwipe>;
  let shown:
    { layout: BoardLayout; position: Position; held: Hand | null; isDragging: boolean } | undefined;

  const input = new BoardInput({
    get layout() {
      return props.layout;
    },
    get position() {
      return props.position;
    },
    get choices() {
      return props.choices;
    },
    onmove: (intent) => props.onmove(intent),
    onselect: (hand, refused) => props.onselect(hand, refused),
    onidle: (place, wasDrag) => props.onidle(place, wasDrag),
    onchange() {
      // After a move the effect below draws the new position.
      if (props.position === shown?.position) draw();
    },
  });

  function draw(isFollowUp = false): void {
    const { layout, position, marks, box } = props;
    const hasMoved = position !== shown?.position;
    const isSameLayout = layout === shown?.layout;
    input.follow();
    if (!isSameLayout) input.interrupt();

    const { held, heldCards, pressed, offset: drag } = input;
    const found =
      pressed === null ? marks.found : DECK.filter((card) => rankOf(card) === rankOf(pressed));
    // A card that has just been picked up rises first, and its places are marked a frame later.
    const isFresh = held !== null && held !== shown?.held;
    const targets = held && !isFresh ? props.choices.destinations(held) : [];
    const open = targets.map((to) => placeFor(to, heldCards[heldCards.length - 1]));
    const board = (painter ??= new Painter(element));
    const before = [...board.drawn];

    board.draw({ layout, position, marks: { ...marks, found }, held, drag, open });
    if (!isSameLayout) setTabStop(board.buttonOf(tabStop) ? tabStop : '1');

    const entrance = hasMoved ? props.entrance : shown?.isDragging && !drag ? 'glide' : 'none';
    shown = { layout, position, held, isDragging: drag !== null };
    let glides: Glide[] = [];
    if (entrance !== 'none' && props.glideMs > 0) {
      const pack = { x: (box.width - layout.card.width) / 2, y: box.height - layout.card.height };
      if (entrance === 'deal') glides = planDeal(board.drawn, pack);
      else if (isSameLayout) glides = planGlides(before, board.drawn, marks.played);
    }
    if (glides.length > 0) animate(board, glides, props.glideMs);
    if (isFollowUp) return;

    // All that can wait shares the one frame after this, as each frame costs more than its contents.
    props.afterPaint(() => {
      if (isFresh && input.held === held && element.isConnected) draw(true);
      board.complete();
    });
  }

  $effect(() => {
    void [props.layout, props.position, props.marks];
    untrack(() => draw());
  });

  /** Puts down whatever the player holds. */
  export function deselect(): void {
    input.reset();
    untrack(() => draw());
  }

  /** Handles a key that was pressed anywhere on the screen. Returns whether the board used it. */
  export function handleKey(event: KeyboardEvent, namesPlaces: boolean): boolean {
    if (input.key(latinKey(event), event.shiftKey, namesPlaces)) return true;
    const place = placeOf(event);
    const arrow = ARROWS[event.key];
    if (arrow) painter?.buttonOf(place ? neighbour(props.layout, place, arrow) : tabStop)?.focus();
    else if (place && (event.key === 'Enter' || event.key === ' ')) input.press(place);
    else return false;
    return true;
  }

  function setTabStop(place: PlaceId): void {
    painter?.setTabStop((tabStop = place));
  }

  function placeOf({ target }: Event): PlaceId | undefined {
    return (target as Element).closest?.<HTMLElement>('[data-pile]')?.dataset.pile as
      PlaceId | undefined;
  }

  function onpointer(type: PointerInput['type'], event: PointerEvent): void {
    const { pointerId: pointer, timeStamp: time, clientX, clientY } = event;
    const point = { x: clientX - props.box.x, y: clientY - props.box.y };
    if (type === 'down' && !placeOf(event)) return;
    if (type === 'down' && event.button === RIGHT_BUTTON) input.sendHome(point);
    if (type === 'down' && event.button !== 0) return;
    if (type === 'up') lastRelease = time;
    if (type !== 'move') {
      endEdgeTouch?.(type === 'cancel');
      const isLanding = type === 'down' && event.pointerType === 'touch';
      endEdgeTouch = isLanding
        ? catchEdgeSwipe(clientX, () => input.cardAt(point) !== null)
        : undefined;
    }
    input.pointer({ type, pointer, time, ...point });
  }

  /**
   * The browser makes no gesture of the touch: no zoom on a double tap, and no click on whatever the
   * move brings up. The router does not search it for a link to preload.
   */
  function keepTouch(event: TouchEvent): void {
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  // These are plain listeners, because Svelte's delegated ones add to the cost of every tap.
  onMount(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['down', 'move', 'up', 'cancel'] as const) {
      const listen = (event: Event): void => onpointer(type, event as PointerEvent);
      addEventListener(`pointer${type}`, listen, { signal });
    }
    element.addEventListener('touchstart', keepTouch, { passive: false });

    return () => listening.abort();
  });

  function onclick(event: MouseEvent): void {
    const place = placeOf(event);
    const isEcho = event.detail > 0 && event.timeStamp - lastRelease < CLICK_ECHO_MS;
    if (place && !isEcho) input.press(place);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (the events bubble up from its places) -->
<div
  bind:this={element}
  class="deck"
  data-board
  data-mode={props.names.mode}
  data-status={props.names.status}
  data-game={props.names.game}
  data-deal={props.names.deal ?? ''}
  data-aim={props.names.aim}
  data-puzzle={props.names.puzzle}
  data-difficulty={props.names.difficulty}
  role="group"
  aria-label={t.screen.board()}
  style="{boxStyle(props.box)};--card-w:{props.layout.card.width}px;--card-h:{props.layout.card
    .height}px"
  {onclick}
  onfocusin={(event) => setTabStop(placeOf(event) ?? tabStop)}
  oncontextmenu={(event) => event.preventDefault()}
></div>
