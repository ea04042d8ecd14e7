/** What is said above a game in progress. */

import * as t from '$catalogue';
import { positionOf } from '$lib/engine/game';
import { legalMoves } from '$lib/engine/moves';
import { isWon } from '$lib/engine/position';
import type { Save } from '$lib/storage/save';
import type { Notice } from '$lib/ui/messages.svelte';
import { cardSign, dealName } from '$lib/words/names';
import { describeAction, namesPlace } from '$lib/words/moves';
import type { Games } from './games';
import type { Play } from './play.svelte';

interface Needs {
  readonly games: Games;
  /** Whether no card can ever reach a foundation. */
  readonly isDead: boolean;
  /** Shows the friend's win that a game was played against. */
  readonly watch: (save: Save) => unknown;
}

function markedNotice(play: Play): Notice | null {
  const { marked, game } = play;
  if (!marked) return null;
  const position = positionOf(game);
  const text = t.notice.marked({ move: describeAction(position, marked, cardSign) });
  return { text, namesPiles: namesPlace(position, marked), dismiss: () => (play.marked = null) };
}

function restartedNotice({ save, actions }: Play): Notice | null {
  if (!save.beforeRestart) return null;
  return { text: t.notice.restarted(), buttons: [[t.notice.takeBack(), actions.undo]] };
}

const waysBack = ({ actions }: Play): NonNullable<Notice['buttons']> => [
  [t.notice.undoMove(), actions.undo],
  [t.notice.restart(), actions.restart],
];

function deadNotice(play: Play, games: Games): Notice {
  const text = play.atStake ? t.notice.deadAtStake() : t.notice.dead();
  return { text, buttons: [...waysBack(play), [t.notice.newDeal(), () => games.newDeal(play)]] };
}

function finishNotice({ finish }: Play): Notice | null {
  return finish ? { text: t.notice.canFinish(), buttons: [[t.notice.finish(), finish]] } : null;
}

/** That no card can move is there for the player to see, so to say it is no help. */
export function stuckNotice(play: Play): Notice | null {
  const position = positionOf(play.game);
  if (isWon(position) || legalMoves(play.game.variant, position).length > 0) return null;
  return { text: t.notice.stuck(), buttons: waysBack(play) };
}

function displacedNotice(play: Play, { games, watch }: Needs): Notice | null {
  const left = play.displaced;
  if (!left || !play.ledger) return null;
  const deal = dealName(left.deal);
  const resume = [t.notice.resume(), () => games.resume(left, 'back')] as const;
  const dismiss = (): void => void (play.displaced = null);
  if (!play.ledger.countsAsLost(left))
    return { text: t.notice.setAside({ deal }), buttons: [resume], dismiss };
  if (!left.challenge) return { text: t.notice.givenUp({ deal }), buttons: [resume], dismiss };
  return {
    text: t.challenge.givenUp(),
    buttons: [[t.challenge.watchShort(), () => watch(left)], resume],
    dismiss,
  };
}

export function playNotice(play: Play, needs: Needs): Notice | null {
  return (
    markedNotice(play) ??
    restartedNotice(play) ??
    (needs.isDead ? deadNotice(play, needs.games) : finishNotice(play)) ??
    displacedNotice(play, needs)
  );
}
