/** Everything but the picture: how a change or a refused move sounds, feels and reads. */

import * as t from '$catalogue';
import { isFoundation, suitAt, type PlaceId } from '$lib/board/places';
import type { Intent } from '$lib/board/taps';
import { KING, cardOf, type Card } from '$lib/engine/cards';
import { destinations } from '$lib/engine/destinations';
import { moveCount, positionOf, type Game } from '$lib/engine/game';
import { fits, misfit } from '$lib/engine/moves';
import { HOME, PILES, isCell, isPile, type Source } from '$lib/engine/places';
import { cardsAt, isWon, topCard } from '$lib/engine/position';
import { planMove, type Hand } from '$lib/engine/runs';
import type { Services } from '$lib/features/services';
import { stepAt, type Change, type Mode } from '$lib/table/mode';
import { playCue } from '$lib/ui/cues';
import { formatList } from '$lib/words/format';
import { describeAction, describeRefusal } from '$lib/words/moves';
import { cardName, cardSign, dealName, variantName } from '$lib/words/names';
import { sentences, series } from '$lib/words/sentences';
import { outlookOf, type AnyMode } from '../modes';
import type { Attempt, ScreenState } from './screen.svelte';

type Needs = Pick<Services, 'table' | 'settings' | 'messages' | 'clock'>;

/** The last game that was told of. The screen is made again after a visit to the rules. */
let lastTold: Game | undefined;

function describeChange(change: Change, { game, deal }: Pick<Mode, 'game' | 'deal'>): string {
  const moves = moveCount(game);
  if (change === 'undone') return t.spoken.undone({ moves });
  if (change === 'switched') return t.spoken.switched({ moves });
  if (change === 'dealt')
    return t.spoken.dealt({ game: variantName(game.variant), deal: dealName(deal) });
  // After any other change, what was last said is no longer true of the board.
  if (change !== 'played' && change !== 'redone') return '';
  const step = stepAt(game, game.cursor - 1);
  const move = describeAction(game.positions[game.cursor - 1], step);
  return sentences(
    t.spoken.step({ move, banked: step.banked }),
    isWon(positionOf(game)) && t.spoken.won({ moves }),
  );
}

function soundChange({ settings }: Needs, change: Change, game: Game): void {
  if (change === 'undone') playCue(settings.current, 'undo');
  if (change !== 'played' && change !== 'redone') return;
  const { to, banked } = stepAt(game, game.cursor - 1);
  const goesHome = to === HOME || banked > 0;
  playCue(settings.current, isWon(positionOf(game)) ? 'win' : goesHome ? 'home' : 'place');
}

/** Sounds and speaks each change once it is drawn. Returns what stops that. */
export function tellChanges(needs: Needs, screen: ScreenState): () => void {
  const { table, messages, clock } = needs;

  function tell(change: Change): void {
    if (!table.mode) return;
    const { game, deal } = table.mode;
    lastTold = game;
    clock.afterPaint(() => {
      soundChange(needs, change, game);

      // A quick player may have made the next move, or picked up the next card, by now.
      if (game === lastTold && !screen.attempt)
        messages.say(describeChange(change, { game, deal }));
    });
  }

  // The board takes moves before this code has loaded, so the latest change may have gone untold.
  if (table.mode?.game !== lastTold) tell(table.lastChange);
  return table.changed.listen(tell);
}

/** In a review, which of the hand's places keep the win, and which lose. */
function describeOutlook(mode: AnyMode, hand: Hand): string[] {
  const { game } = mode;
  const outlook = outlookOf(mode);
  const targets = outlook ? destinations(game.variant, positionOf(game), hand) : [];
  return (['winnable', 'unwinnable'] as const).flatMap((verdict) => {
    const places = targets
      .filter((to) => outlook?.(hand, to) === verdict)
      .map((to) => t.spoken.place({ kind: isCell(to) ? 'cell' : to, place: to.toUpperCase() }));
    return places.length > 0 ? t.spoken.outlook[verdict]({ places: formatList(places) }) : [];
  });
}

export function tellAttempt({ settings, messages }: Needs, mode: AnyMode, attempt: Attempt): void {
  const { hand, wasMove, idle } = attempt;
  if (wasMove) return playCue(settings.current, 'refuse');
  if (idle) return;
  if (!hand) return messages.say(t.spoken.putDown());
  const cards = cardsAt(positionOf(mode.game), hand.from).slice(-hand.count);
  const selected = t.spoken.selected({ cards: series(cards.map(cardName)) });
  messages.say(sentences(selected, ...describeOutlook(mode, hand)));
  playCue(settings.current, 'pick');
}

/** Whether the top cards of a pile, two or more, are a run that would fit on the host. */
function hasRunFor(game: Game, from: Source, host: Card): boolean {
  const cards = cardsAt(positionOf(game), from);
  for (let at = cards.length - 2; at >= 0 && fits(game.variant, cards[at + 1], cards[at]); at--) {
    if (fits(game.variant, cards[at], host)) return true;
  }
  return false;
}

function describeMove(game: Game, { hand, to, whole }: Intent): string | null {
  const position = positionOf(game);
  const [card] = cardsAt(position, hand.from).slice(-hand.count);
  const plan = planMove(game.variant, position, hand, to);
  if (whole && hand.count > 1 && !isPile(to))
    return t.refused.run({ count: hand.count, home: to === HOME });

  const host = isPile(to) ? topCard(position, to) : null;
  const isShortOfRoom = !plan.ok && plan.error.code === 'no-room';
  const code = host === null || (isShortOfRoom && !whole) ? null : misfit(game.variant, card, host);
  if (host !== null && code) {
    if (!game.variant.movesRuns && hasRunFor(game, hand.from, host)) return t.refused.oneCard();
    return t.refused.host({
      card: cardSign(card),
      host: cardSign(host),
      reason: t.refusal[code](),
    });
  }
  return plan.ok ? null : describeRefusal(plan.error, cardSign);
}

function describeHand(game: Game, hand: Hand): string | null {
  const position = positionOf(game);
  if (destinations(game.variant, position, hand).length > 0) return null;
  for (const pile of PILES) {
    const plan = planMove(game.variant, position, hand, pile);
    if (!plan.ok && plan.error.code === 'no-room') return describeRefusal(plan.error);
  }
  return t.refused.stuck({ card: cardSign(cardsAt(position, hand.from).slice(-hand.count)[0]) });
}

function describeIdle(game: Game, place: PlaceId, wasDrag = false): string {
  if (!isFoundation(place)) return t.refused.empty();
  const suit = suitAt(place);
  const top = positionOf(game).foundations[suit];
  if (wasDrag || top === KING) return t.refused.staysHome();
  return t.refused.covered({ card: cardSign(cardOf(top + 1, suit)) });
}

/** Why a tap or a drop did not do what the player may have wanted. */
export function describeAttempt({ game }: Mode, attempt: Attempt, oneTap: boolean): string | null {
  const position = positionOf(game);
  const { hand, refused, idle } = attempt;
  if (isWon(position)) return null;
  if (refused) return describeMove(game, refused);
  if (idle) return describeIdle(game, idle, attempt.wasDrag);
  return hand && oneTap ? describeHand(game, hand) : null;
}
