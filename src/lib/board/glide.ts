/** Cards are always in their final places. These animations only show how they got there. */

import { rankOf, type Card } from '../engine/cards';
import { translation, type Point } from './geometry';
import type { Spot } from './layout/cards';
import type { Painter } from './painter';
import { isFoundation } from './places';

/** The length of the usual glide. The other times in this file are relative to it. */
export const GLIDE_MS = 220;
const STAGGER_MS = 70;
const LONGEST_CHAIN_MS = 1100;
const DEAL_STAGGER_MS = 9;
const ABOVE_THE_TABLE = 100;

export interface Glide {
  readonly card: Card;
  /** Where the card starts, relative to where it now lies. */
  readonly offset: Point;
  readonly delayMs: number;
  /** The card's z-index while it glides. Null for a card that stays in its layer. */
  readonly layer: number | null;
}

function offsetOf(from: Point, to: Point): Point {
  return { x: from.x - to.x, y: from.y - to.y };
}

export function planDeal(spots: readonly Spot[], pack: Point): Glide[] {
  return [...spots]
    .sort((a, b) => a.index - b.index)
    .map((spot, turn) => ({
      card: spot.card,
      offset: offsetOf(pack, spot),
      delayMs: turn * DEAL_STAGGER_MS,
      layer: null,
    }));
}

/** The player's cards go first, then autoplay's from the lowest. An undo runs the other way. */
export function planGlides(
  before: readonly Spot[],
  after: readonly Spot[],
  played: readonly Card[],
): Glide[] {
  const starts = new Map(before.map((spot) => [spot.card, spot]));
  const moves = after
    .map((to) => ({ from: starts.get(to.card) ?? to, to }))
    .filter(({ from, to }) => from.x !== to.x || from.y !== to.y);

  const turnOf = ({ from, to }: (typeof moves)[number]): number => {
    if (from.place === to.place) return 0;
    if (isFoundation(from.place)) return -1 - to.card;
    return isFoundation(to.place) && !played.includes(to.card) ? 1 + to.card : 0;
  };
  const turns = [...new Set(moves.map(turnOf))].sort((a, b) => a - b);
  const stagger = Math.min(STAGGER_MS, LONGEST_CHAIN_MS / turns.length);

  return moves.map((move) => {
    const { from, to } = move;
    const turn = turns.indexOf(turnOf(move));
    const layer =
      ABOVE_THE_TABLE * (turns.length - turn) + (turnOf(move) === 0 ? 14 - rankOf(to.card) : 0);
    return {
      card: to.card,
      offset: offsetOf(from, to),
      delayMs: turn * stagger,
      layer: from.place === to.place && from.index === to.index && to.strip !== null ? null : layer,
    };
  });
}

const EASE = 'cubic-bezier(0.2, 0.8, 0.3, 1)';

const latest = new WeakMap<Element, Animation>();

/**
 * Chromium spends several frames of the main thread on an animation that runs out, and one on any
 * number that are cancelled together. So each glide holds its last frame, and a timer ends them all.
 */
export function animate(painter: Painter, glides: readonly Glide[], glideMs: number): void {
  const delayOf = ({ delayMs }: Glide): number => (delayMs * glideMs) / GLIDE_MS;
  const restMs = Math.max(...glides.map(delayOf)) + glideMs;
  const duration = restMs + glideMs;
  const animations = glides.map((glide) => {
    const { card, offset, layer } = glide;
    const element = painter.elementOf(card);
    const end = painter.drawn[card];
    const keyframes = [
      { transform: translation({ x: end.x + offset.x, y: end.y + offset.y }), easing: EASE },
      { transform: translation(end), offset: glideMs / duration },
      { transform: translation(end) },
    ];
    latest.get(element)?.cancel();
    const animation = element.animate(keyframes, {
      duration,
      delay: delayOf(glide),
      fill: 'backwards',
    });
    latest.set(element, animation);
    if (layer !== null) element.style.zIndex = `${layer}`;
    return animation;
  });

  setTimeout(() => {
    for (const [index, { card }] of glides.entries()) {
      const element = painter.elementOf(card);
      // A later glide of the card may have taken over by now.
      if (latest.get(element) !== animations[index]) continue;
      animations[index].cancel();
      element.style.zIndex = `${painter.drawn[card].layer}`;
    }
  }, restMs);
}
