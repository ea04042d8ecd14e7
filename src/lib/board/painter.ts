/**
 * Draws the board by hand, so that a tap touches only what it changes. Each card's element is made
 * once. All lie in one layer, and are placed by transforms from the board's corner.
 */

import * as t from '$catalogue';
import { faceClass, indexMarkup, pictureMarkup } from '$lib/art/face';
import { SUIT_SIGNS } from '$lib/art/suits';
import { DECK, formatCard, type Card } from '$lib/engine/cards';
import { isCell } from '$lib/engine/places';
import { translation } from './geometry';
import { placeLabel } from './labels';
import { isFoundation, suitAt, type PlaceId } from './places';
import type { BoardLayout } from './layout/types';
import { viewPlace, type CardView, type PlaceView, type Scene } from './view';
import './board.css';

interface Place {
  readonly button: HTMLElement;
  readonly slot: HTMLElement;
  readonly landing: HTMLElement;
  readonly label: HTMLElement;
  /** As it is drawn now. */
  view?: PlaceView;
  /** What a screen reader was last told of it. */
  told?: string;
}

function setHook(element: HTMLElement, name: 'hint' | 'outlook', value?: string | false): void {
  if (value) element.dataset[name] = value;
  else delete element.dataset[name];
}

function add(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

export class Painter {
  /** Each card as it is drawn now, by its number. */
  readonly drawn: CardView[] = [];

  readonly #board: HTMLElement;
  readonly #cards: readonly HTMLElement[];
  readonly #places = new Map<PlaceId, Place>();
  /** The cards that have no picture yet. The first paint needs only those that show. */
  readonly #bare = new Set(DECK);
  #layout: BoardLayout | undefined;

  constructor(board: HTMLElement) {
    const pack = document.createElement('div');
    pack.innerHTML = DECK.map(
      (card) =>
        `<span data-card="${formatCard(card)}" aria-hidden="true">${indexMarkup(card)}</span>`,
    ).join('');
    this.#board = board;
    this.#cards = [...pack.children] as HTMLElement[];
  }

  elementOf(card: Card): HTMLElement {
    return this.#cards[card];
  }

  buttonOf(place: PlaceId): HTMLElement | undefined {
    return this.#places.get(place)?.button;
  }

  /** The board is one tab stop. */
  setTabStop(stop: PlaceId): void {
    for (const [id, { button }] of this.#places) button.tabIndex = id === stop ? 0 : -1;
  }

  draw(scene: Scene): void {
    const { layout, marks, position } = scene;
    if (layout !== this.#layout) this.#layOut(layout);
    for (const place of layout.places) {
      const { id } = place;
      const view = viewPlace(
        scene,
        place,
        marks.labelled && !isFoundation(id) && (position.cells.length > 1 || !isCell(id)),
      );
      this.#drawPlace(this.#partsOf(id), view);
    }
  }

  /** Does what is not seen, and so can wait for the paint: above all, the places' names. */
  complete(): void {
    for (const card of this.#bare) this.#dress(card);
    for (const [id, place] of this.#places) {
      const { button, view, told } = place;
      const cards = view?.cards.map(({ card }) => card) ?? [];
      place.told = `${view?.open} ${view?.outlook} ${view?.held} ${cards}`;
      if (place.told === told) continue;
      button.toggleAttribute('data-legal', view?.open);
      const name = placeLabel(id, cards);
      button.setAttribute(
        'aria-label',
        view?.open ? t.screen.canTake({ place: name, outlook: view.outlook ?? 'none' }) : name,
      );
      if (!isFoundation(id)) button.setAttribute('aria-pressed', `${view?.held}`);
    }
  }

  #dress(card: Card): void {
    if (this.#bare.delete(card))
      this.#cards[card].insertAdjacentHTML('beforeend', pictureMarkup(card));
  }

  #partsOf(id: PlaceId): Place {
    const known = this.#places.get(id);
    if (known) return known;
    const button = add(this.#board, '');
    const [slot, landing, label] = ['slot', 'landing', 'label'].map((name) => add(button, name));
    // Not a <button>, whose own styles and inner box make each touch cost more.
    button.setAttribute('role', 'button');
    button.dataset.pile = id;
    if (isFoundation(id)) add(slot, 'suit').append(SUIT_SIGNS[suitAt(id)]);
    if (isCell(id)) {
      const word = add(slot, 'word');
      word.textContent = t.screen.cellMark();
      word.style.setProperty('--letters', `${word.textContent.length}`);
    }
    slot.ariaHidden = 'true';
    label.append(id.toUpperCase());
    const place = { button, slot, landing, label };
    this.#places.set(id, place);
    return place;
  }

  #layOut(layout: BoardLayout): void {
    const ids = layout.places.map(({ id }) => id);
    // The order of the buttons is the order in which a screen reader meets them.
    if (`${ids}` !== `${[...this.#places.keys()]}`) {
      this.#board.replaceChildren();
      this.#places.clear();
    }
    this.#layout = layout;
    for (const { id, area, slot: at } of layout.places) {
      const { button, slot } = this.#partsOf(id);
      button.style.cssText = `margin:${area.y}px 0 0 ${area.x}px;width:${area.width}px;height:${area.height}px`;
      slot.style.cssText = `left:${at.x}px;top:${at.y}px`;
    }
  }

  #drawPlace(place: Place, view: PlaceView): void {
    const { button, landing, label, view: was } = place;
    place.view = view;
    if (view.hinted !== was?.hinted) setHook(button, 'hint', view.hinted && 'to');
    if (view.outlook !== was?.outlook) setHook(button, 'outlook', view.outlook);
    if (view.landing !== was?.landing) landing.className = view.landing;
    if (view.landing !== 'landing') landing.style.transform = translation(view.top);
    if (view.labelled !== was?.labelled) label.hidden = !view.labelled;
    if (view.labelled) label.style.transform = translation(view.top);
    let under = label;
    for (const card of view.cards) {
      this.#drawCard(card, under);
      under = this.#cards[card.card];
    }
  }

  /** `under` is the element that comes before the card's in its place's button. */
  #drawCard(view: CardView, under: HTMLElement): void {
    const { card, place, index, x, y, strip, look, layer } = view;
    const element = this.#cards[card];
    const was = this.drawn[card] as CardView | undefined;
    this.drawn[card] = view;
    // A program that taps a card by its hook expects to hit the button that holds it.
    if (place !== was?.place || index !== was.index || !element.isConnected) under.after(element);
    if (place !== was?.place) element.setAttribute('data-in', place);
    if (index !== was?.index) element.setAttribute('data-index', `${index}`);
    if (x !== was?.x || y !== was.y) element.style.transform = translation(view);
    if (layer !== was?.layer) element.style.zIndex = `${layer}`;
    if (view.isTight && (strip !== was?.strip || !was.isTight))
      element.style.setProperty('--strip', `${strip}px`);
    if (!strip) this.#dress(card);
    if (look !== was?.look) element.className = faceClass(card) + look;
    if (view.found !== (was?.found ?? false)) element.toggleAttribute('data-found');
    if (view.selected !== (was?.selected ?? false)) element.toggleAttribute('data-selected');
    if (view.hinted !== (was?.hinted ?? false)) setHook(element, 'hint', view.hinted && 'from');
  }
}
