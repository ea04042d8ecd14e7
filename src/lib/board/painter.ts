/**
 * Draws the board by hand, so that a tap touches only what it changes. Each card's element is made
 * once, and placed by a transform. It is kept within its place's button, because a program that
 * taps a card by its hook expects to hit the same button as one that taps the place.
 */

import * as t from '$catalogue';
import { faceClass, faceMarkup } from '$lib/art/face';
import { SUIT_SIGNS } from '$lib/art/suits';
import { DECK, formatCard, type Card } from '$lib/engine/cards';
import { isCell } from '$lib/engine/places';
import { boxStyle, type Point } from './geometry';
import { placeLabel } from './labels';
import type { BoardLayout, PlaceLayout } from './layout/types';
import { isFoundation, suitAt, type PlaceId } from './places';
import { viewPlace, type CardView, type PlaceView, type Scene } from './view';
import './board.css';

interface Place {
  readonly button: HTMLButtonElement;
  readonly slot: HTMLElement;
  readonly landing: HTMLElement;
  readonly label: HTMLElement;
  /** What a screen reader was last told that it holds. */
  named?: string;
}

function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function append<Tag extends 'span' | 'button'>(
  parent: Element,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(document.createElement(tag));
}

function within({ area }: PlaceLayout, { x, y }: Point): string {
  return `left:${x - area.x}px;top:${y - area.y}px`;
}

export class Painter {
  readonly #board: HTMLElement;
  readonly #cards: readonly HTMLElement[];
  readonly #places = new Map<PlaceId, Place>();
  /** Each card as it is drawn now, by its number. */
  readonly #drawn: CardView[] = [];
  #views: PlaceView[] = [];
  #layout: BoardLayout | undefined;

  constructor(board: HTMLElement) {
    const pack = document.createElement('div');
    pack.innerHTML = DECK.map(
      (card) =>
        `<span data-card="${formatCard(card)}" aria-hidden="true">${faceMarkup(card)}</span>`,
    ).join('');
    this.#board = board;
    this.#cards = [...pack.children] as HTMLElement[];
  }

  get drawn(): readonly CardView[] {
    return this.#drawn;
  }

  elementOf(card: Card): HTMLElement {
    return this.#cards[card];
  }

  buttonOf(place: PlaceId): HTMLElement | undefined {
    return this.#places.get(place)?.button;
  }

  /** The board is one tab stop. */
  setTabStop(stop: PlaceId): void {
    for (const [id, { button }] of this.#places)
      setAttribute(button, 'tabindex', id === stop ? '0' : '-1');
  }

  draw(scene: Scene): void {
    const isNewLayout = scene.layout !== this.#layout;
    if (isNewLayout) this.#layOut(scene.layout);
    const hasCells = scene.position.cells.length > 1;
    this.#views = scene.layout.places.map((place) => {
      const view = viewPlace(scene, place);
      const parts = this.#partsOf(place.id);
      const hasLabel =
        scene.marks.labelled && !isFoundation(place.id) && (hasCells || !isCell(place.id));
      this.#drawPlace(parts, view, hasLabel);
      for (const card of view.cards) this.#drawCard(parts, place, card, isNewLayout);
      return view;
    });
  }

  /** Names the places for a screen reader. That is not seen, so it can wait for the paint. */
  name(): void {
    for (const { place, cards, open } of this.#views) {
      const parts = this.#partsOf(place.id);
      const held = cards.map(({ card }) => card);
      if (parts.named === (parts.named = `${open} ${held}`)) continue;
      const name = placeLabel(place.id, held);
      parts.button.setAttribute('aria-label', open ? t.screen.canTake({ place: name }) : name);
    }
  }

  #partsOf(id: PlaceId): Place {
    let parts = this.#places.get(id);
    if (parts) return parts;
    const button = Object.assign(append(this.#board, 'button'), { type: 'button', tabIndex: -1 });
    const [slot, landing, label] = [0, 1, 2].map(() => append(button, 'span'));
    button.dataset.pile = id;
    slot.className = 'slot';
    if (isFoundation(id))
      slot.innerHTML = `<i class="suit" aria-hidden="true">${SUIT_SIGNS[suitAt(id)]}</i>`;
    if (isCell(id)) slot.appendChild(document.createElement('small')).append(t.screen.cellMark());
    Object.assign(label, { className: 'label', textContent: id.toUpperCase() });
    this.#places.set(id, (parts = { button, slot, landing, label }));
    return parts;
  }

  #layOut(layout: BoardLayout): void {
    const ids = layout.places.map(({ id }) => id);
    // The order of the buttons is the order in which a screen reader meets them.
    if (`${ids}` !== `${this.#layout?.places.map(({ id }) => id)}`) {
      for (const [id, { button }] of this.#places) {
        button.remove();
        if (!ids.includes(id)) this.#places.delete(id);
      }
      for (const id of ids) this.#board.append(this.#partsOf(id).button);
    }
    this.#layout = layout;
    for (const place of layout.places) {
      const { button, slot } = this.#partsOf(place.id);
      button.style.cssText = boxStyle(place.area);
      slot.style.cssText = within(place, place.slot);
    }
  }

  #drawPlace({ button, landing, label }: Place, view: PlaceView, hasLabel: boolean): void {
    const { place, cards, held, open, hinted } = view;
    const top = within(place, cards.at(held ? 0 : -1) ?? place.slot);
    setAttribute(button, 'data-hint', hinted ? 'to' : null);
    setAttribute(button, 'data-legal', open ? '' : null);
    setAttribute(button, 'aria-pressed', isFoundation(place.id) ? null : `${held}`);
    setAttribute(landing, 'class', view.landing);
    setAttribute(landing, 'style', view.landing ? top : 'display:none');
    setAttribute(label, 'style', hasLabel && !held ? top : 'display:none');
  }

  #drawCard({ button }: Place, { area }: PlaceLayout, view: CardView, isNewLayout: boolean): void {
    const { card, place, index, x, y, strip, look } = view;
    const element = this.#cards[card];
    const was = isNewLayout ? undefined : this.#drawn[card];
    this.#drawn[card] = view;
    if (place !== was?.place || index !== was.index) {
      // The cards under it have been drawn already, and follow the place's own three parts.
      const next = button.children[3 + index] as Element | undefined;
      if (next !== element) button.insertBefore(element, next ?? null);
      element.dataset.in = place;
      element.dataset.index = `${index}`;
    }
    if (place !== was?.place || x !== was.x || y !== was.y) {
      element.style.transform = `translate(${x - area.x}px,${y - area.y}px)`;
    }
    if (strip && strip !== was?.strip) element.style.setProperty('--strip', `${strip}px`);
    if (look !== was?.look) element.className = faceClass(card) + look;
    if (view.selected !== was?.selected) element.toggleAttribute('data-selected', view.selected);
    if (view.hinted !== was?.hinted)
      setAttribute(element, 'data-hint', view.hinted ? 'from' : null);
  }
}
