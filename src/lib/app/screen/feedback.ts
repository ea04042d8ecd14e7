/** Everything but the picture: what a change sounds like, feels like, and reads as. */

import * as t from '$catalogue';
import { destinations } from '$lib/engine/destinations';
import { moveCount, positionOf, type Game } from '$lib/engine/game';
import { HOME, isCell } from '$lib/engine/places';
import { cardsAt, isWon } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import type { Review } from '$lib/features/review/review.svelte';
import type { Services } from '$lib/features/services';
import { stepAt, type Change, type Mode } from '$lib/table/mode';
import { playCue } from '$lib/ui/cues';
import { formatList } from '$lib/words/format';
import { describeAction } from '$lib/words/moves';
import { cardName, dealName, variantName } from '$lib/words/names';
import { sentences, series } from '$lib/words/sentences';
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
function describeOutlook(game: Game, outlook: Review['outlook'], hand: Hand): string[] {
  const targets = outlook ? destinations(game.variant, positionOf(game), hand) : [];
  return (['winnable', 'unwinnable'] as const).flatMap((verdict) => {
    const places = targets
      .filter((to) => outlook?.(hand, to) === verdict)
      .map((to) => t.spoken.place({ kind: isCell(to) ? 'cell' : to, place: to.toUpperCase() }));
    return places.length > 0 ? t.spoken.outlook[verdict]({ places: formatList(places) }) : [];
  });
}

export function tellAttempt(
  { settings, messages }: Needs,
  game: Game,
  outlook: Review['outlook'],
  { hand, wasMove, idle }: Attempt,
): void {
  if (wasMove) return playCue(settings.current, 'refuse');
  if (idle) return;
  if (!hand) return messages.say(t.spoken.putDown());
  const cards = cardsAt(positionOf(game), hand.from).slice(-hand.count);
  const selected = t.spoken.selected({ cards: series(cards.map(cardName)) });
  messages.say(sentences(selected, ...describeOutlook(game, outlook, hand)));
  playCue(settings.current, 'pick');
}
