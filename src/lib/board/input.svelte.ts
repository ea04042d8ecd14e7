import type { Card } from '$lib/engine/cards';
import { HOME, isCell, isPile, type Target } from '$lib/engine/places';
import type { Position } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import { dropTarget } from './drop';
import { clamp, type Point } from './geometry';
import { track, type Gesture, type PointerInput } from './gesture';
import { hitTest, placeCards, type Spot } from './layout/cards';
import type { BoardLayout } from './layout/types';
import { FOUNDATIONS, cardsIn, isFoundation, type PlaceId } from './places';
import { handAt, resolveTap, type Choices, type Intent, type Tap } from './taps';

export interface BoardHost {
  readonly layout: BoardLayout;
  readonly position: Position;
  readonly choices: Choices;
  /** Asks for a move, and says whether it was made. */
  onmove(intent: Intent): boolean;
  onselect(hand: Hand | null): void;
  /** The cards have been let go at this distance from where they lay. */
  ondrop(cards: readonly Card[], offset: Point): void;
}

interface Drag {
  readonly hand: Hand;
  readonly offset: Point;
}

/** Turns pointers and keys into the selection, a drag, and move intents. */
export class BoardInput {
  readonly #host: BoardHost;
  #gesture: Gesture | null = null;
  #refusedBy: Target | null = null;
  #selected: Hand | null = $state.raw(null);
  #drag: Drag | null = $state.raw(null);

  readonly held: Hand | null = $derived(this.#drag?.hand ?? this.#selected);

  constructor(host: BoardHost) {
    this.#host = host;
  }

  get offset(): Point | null {
    return this.#drag?.offset ?? null;
  }

  get heldCards(): readonly Card[] {
    return this.held ? cardsIn(this.#host.position, this.held.from).slice(-this.held.count) : [];
  }

  /** Lets go of everything, as what was held may no longer be there. */
  reset(): void {
    this.#selected = null;
    this.#refusedBy = null;
    if (this.#drag) this.#gesture = this.#drag = null;
  }

  /** Ends a gesture with nothing done. */
  interrupt(): void {
    this.#gesture = null;
    if (this.#drag) this.#release(this.#drag, false);
  }

  pointer(input: PointerInput): void {
    const { gesture, finished } = track(this.#gesture, input);
    this.#gesture = gesture;
    const moving = gesture ?? finished;
    if (moving?.dragging) this.#follow(moving);
    if (gesture?.dragging) return;

    if (this.#drag) this.#release(this.#drag, finished !== undefined);
    else if (finished) this.#finishTap(finished);
  }

  /** The keys that name a place, Escape, and Shift with an arrow. Says whether it was one of them. */
  key(key: string, shift: boolean): boolean {
    const name = key.toLowerCase();
    const step = shift ? { arrowup: 1, arrowdown: -1 }[name] : undefined;
    if (this.#selected && step) {
      const { from, count } = this.#selected;
      this.#select({ from, count: clamp(count + step, 1, this.#host.choices.runLength(from)) });
    } else if (name === 'escape' && this.held) {
      this.interrupt();
      this.#select(null);
    } else if (name === HOME) {
      this.press(FOUNDATIONS[0]);
    } else if (
      isPile(name) ||
      (isCell(name) && this.#host.layout.places.some(({ id }) => id === name))
    ) {
      this.press(name);
    } else {
      return false;
    }
    return true;
  }

  /** A place chosen by keyboard or screen reader. */
  press(place: PlaceId): void {
    this.#tap({ place, depth: null });
  }

  #tap(tap: Tap): void {
    const { position, choices } = this.#host;
    const outcome = resolveTap(position, choices, this.#selected, tap, this.#refusedBy);
    if ('select' in outcome) this.#select(outcome.select);
    else if (this.#host.onmove(outcome.move)) this.reset();
    else this.#refusedBy = outcome.move.to;
  }

  #select(hand: Hand | null): void {
    if (!hand && !this.#selected) return;
    this.#selected = hand;
    this.#refusedBy = null;
    this.#host.onselect(hand);
  }

  /** With no card to drag, a finger that stays within one place has tapped it, however far it slid. */
  #finishTap({ from, at, dragging }: Gesture): void {
    const { layout, position } = this.#host;
    const hit = hitTest(layout, position, from);
    if (hit && (!dragging || hitTest(layout, position, at)?.place === hit.place)) this.#tap(hit);
  }

  #follow({ from, at }: Gesture): void {
    const hand = this.#drag?.hand ?? this.#handUnder(from);
    if (hand) this.#drag = { hand, offset: { x: at.x - from.x, y: at.y - from.y } };
  }

  #handUnder(point: Point): Hand | null {
    const { layout, position, choices } = this.#host;
    const hit = hitTest(layout, position, point);
    return hit && !isFoundation(hit.place) ? handAt(choices, hit.place, hit.depth) : null;
  }

  #release({ hand, offset }: Drag, dropped: boolean): void {
    const { layout, position, choices } = this.#host;
    const cards = this.heldCards;
    this.#drag = null;
    this.#host.ondrop(cards, offset);
    if (!dropped) return;

    const { x, y } = placeCards(layout, position).find(({ card }) => card === cards[0]) as Spot;
    const rect = { x: x + offset.x, y: y + offset.y, ...layout.card };
    const to = dropTarget(layout, rect, hand.from, choices.destinations(hand));
    if (to && this.#host.onmove({ hand, to })) this.reset();
  }
}
