/** The buttons of a review, which follow what it is telling. */

import * as t from '$catalogue';
import type { Moment } from '$lib/coach/report';
import { positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import type { Review, Variation } from './review.svelte';

type Offer = readonly [label: string, run: () => unknown];

interface Offers {
  readonly others: readonly Offer[];
  /** The way on. It keeps its place, so that a thumb or a key can repeat it. */
  readonly main: Offer | null;
}

function turning(review: Review): Offer | null {
  const { next, page, variation } = review;
  const isThere = next.kind === 'summary' && page?.kind === 'summary' && !variation;
  return isThere ? null : [t.dock.turn[next.kind](), () => review.turn()];
}

function atMoment(review: Review, moment: Moment): Offer[] {
  const { kind, cursor } = moment;
  if (kind === 'detour')
    return [[t.dock.shorter(), () => review.setOut('shorter', cursor, moment.way)]];
  if (kind === 'critical') return [];
  const best = moment.reason?.best ?? [];
  const again: Offer = [t.dock.tryAgain(), () => review.setOut('try', cursor)];
  return best.length > 0
    ? [again, [t.dock.best(), () => review.setOut('best', cursor + 1, best)]]
    : [again];
}

function atSummary(review: Review): Offer[] {
  const best = review.report?.reason?.best ?? [];
  if (best.length > 0) return [[t.dock.best(), () => review.setOut('best', 0, best)]];
  // More time is no use to a search that has run out of memory.
  return review.report?.limit === 'time'
    ? [[t.advice.thinkLonger(), () => review.analyseLonger()]]
    : [];
}

function onVariation(review: Review, { kind, game, fork }: Variation, playing: Offer[]): Offers {
  const back: Offer = [t.dock.comeBack(), () => review.comeBack()];
  const { redo } = review.actions;
  if (kind === 'own') return { others: playing, main: back };
  if (kind !== 'try')
    return redo ? { others: [back], main: [t.dock.nextMove(), redo] } : { others: [], main: back };
  const again: Offer = [t.dock.tryAgain(), () => review.setOut('try', fork)];
  const tried = review.verdict === 'winnable' ? playing : [again];
  return { others: game.cursor === fork ? [back] : tried, main: turning(review) };
}

export function offersOf(playOn: () => unknown, review: Review): Offers {
  const { page, variation } = review;
  if (review.isWaiting) return { others: [], main: [t.dock.analyse(), () => review.analyse()] };
  const playing: Offer[] = isWon(positionOf(review.game)) ? [] : [[t.dock.playFromHere(), playOn]];
  if (variation) return onVariation(review, variation, playing);
  const own = page?.kind === 'moment' ? atMoment(review, page.moment) : [];
  const general = [...(page?.kind === 'summary' ? atSummary(review) : []), ...playing];
  return { others: own.length > 0 ? own : general, main: turning(review) };
}
