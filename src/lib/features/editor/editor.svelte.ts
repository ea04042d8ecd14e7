/** The board that the player is entering. It is in localStorage, and no part of a backup. */

import * as v from 'valibot';
import { DECK, KING, SUITS, rankOf, suitOf } from '$lib/engine/cards';
import { startingFoundations } from '$lib/engine/dealing';
import { FIRST_VARIANT, variantByKey, type Variant } from '$lib/engine/games';
import { ok } from '$lib/engine/result';
import type { Device } from '$lib/storage/device';
import { Count, damaged, defineFormat, readFormat, type Reader } from '$lib/storage/format';
import { ORDERS, PLACES, STACKS, emptyDraft, isBlank, roomAt, type Draft } from './draft';

const DRAFT = 'draft';

const Stack = v.array(v.nullable(v.pipe(Count, v.maxValue(DECK.length - 1))));

const FORMAT = defineFormat({
  what: 'draft',
  version: 1,
  schema: v.object({
    variant: v.string(),
    order: v.picklist(ORDERS),
    place: v.picklist(PLACES),
    stacks: v.array(Stack),
    foundations: v.array(v.pipe(Count, v.maxValue(KING))),
  }),
});

function isSound({ variant, place, stacks, foundations }: Draft): boolean {
  const cards = stacks.flat().filter((card) => card !== null);
  return (
    stacks.length === STACKS.length &&
    foundations.length === SUITS.length &&
    roomAt(variant, place) > 0 &&
    stacks.every(({ length }, index) => length <= roomAt(variant, STACKS[index])) &&
    startingFoundations(variant).every((least, suit) => foundations[suit] >= least) &&
    new Set(cards).size === cards.length &&
    cards.every((card) => rankOf(card) > foundations[suitOf(card)])
  );
}

export const readDraft: Reader<Draft> = (raw) => {
  const read = readFormat(FORMAT, raw);
  if (!read.ok) return read;
  const variant = variantByKey(read.value.variant);
  const draft = variant && { ...read.value, variant };
  return draft && isSound(draft) ? ok(draft) : damaged(FORMAT.what, 'board');
};

export function storedDraft(draft: Draft): object {
  return { version: FORMAT.version, ...draft, variant: draft.variant.key };
}

/** Stores the draft after each change, and keeps the way back through them. */
export class BoardEditor {
  draft: Draft = $state.raw(emptyDraft(FIRST_VARIANT));
  isStored: boolean = $state(true);
  readonly #device: Device;
  #earlier: readonly Draft[] = $state.raw([]);

  constructor(device: Device) {
    this.#device = device;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Takes up the stored draft, if it is not the one in hand: after a reload, or from another tab. */
  refresh(): void {
    const stored = this.#device.hasChanged(DRAFT) && this.#device.readLocal(DRAFT, readDraft);
    if (stored) [this.draft, this.#earlier] = [stored, []];
  }

  /** Until it has a card, the draft is of the game on screen. */
  open(variant: Variant): void {
    this.#device.bringBackLocal(DRAFT, readDraft);
    this.refresh();
    if (isBlank(this.draft)) this.draft = emptyDraft(variant, this.draft.order);
  }

  /** A change that Undo passes over, such as choosing a pile. */
  choose(choice: Partial<Pick<Draft, 'place' | 'order'>>): void {
    this.#set({ ...this.draft, ...choice });
  }

  edit(draft: Draft): void {
    this.#earlier = [...this.#earlier, this.draft];
    this.#set(draft);
  }

  undo(): void {
    const draft = this.#earlier.at(-1);
    this.#earlier = this.#earlier.slice(0, -1);
    if (draft) this.#set(draft);
  }

  #set(draft: Draft): void {
    this.draft = draft;
    this.isStored = this.#device.setLocal(DRAFT, storedDraft(draft));
  }
}
