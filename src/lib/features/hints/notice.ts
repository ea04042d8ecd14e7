/** The solver's answer to a question, as a notice. */

import * as t from '$catalogue';
import type { Answer } from '$lib/coach/answers';
import { formatGoal, type PlannedHint as Hint } from '$lib/coach/plan';
import { moveCount, positionOf, type Game } from '$lib/engine/game';
import type { Coach } from './coach.svelte';
import { stepAt, type Mode } from '$lib/table/mode';
import { cardSign } from '$lib/words/names';
import { describeAction, namesPlace } from '$lib/words/moves';
import { cardsOfGoal, describeGoal, explainReason, showHint, showLoss, showMove } from './words';
import { rings } from '$lib/board/shapes';
import type { Notice } from '$lib/ui/messages.svelte';

function hintNotice(coach: Coach, game: Game, hint: Hint): Notice {
  const position = positionOf(game);
  const goal = { name: formatGoal(hint.goal), steps: hint.steps };
  if (coach.told === 'move')
    return {
      ...showHint(game, hint, coach.trap),
      goal,
      buttons: [[t.hint.play(), () => coach.follow()]],
    };
  return {
    text:
      coach.told === 'card'
        ? t.hint.card({ card: cardSign(hint.cards[0]) })
        : describeGoal(position, hint),
    shapes: rings(cardsOfGoal(position, hint.goal)),
    namesPiles: coach.told === 'goal' && hint.goal.code === 'empty',
    goal,
    buttons: [[t.hint.more(), () => coach.nudge()]],
  };
}

function showWayBack(game: Game, cursor: number): Notice {
  const text = t.advice.wayBack({ number: moveCount(game, cursor) + 1 });
  return { text, ...showMove(game.positions[cursor], stepAt(game, cursor), [], 'losing') };
}

function describeVerdict({ deal }: Mode, answer: Answer): string {
  const { kind, verdict, limit = 'time' } = answer;
  if (kind === 'winnable') return t.advice.winnable();
  if (kind === 'lost') return t.advice.lost();
  if (kind === 'lost-from-start') return t.advice.lostFromStart({ deal: deal ?? 'none' });
  return verdict === 'unknown' ? t.advice.undecided({ limit }) : t.advice.lostSomewhere({ limit });
}

function showVerdict(mode: Mode, answer: Answer): Notice {
  const { cursor, loss, reason = null } = answer;
  if (cursor !== undefined) return showWayBack(mode.game, cursor);
  if (!loss) return { text: describeVerdict(mode, answer), why: explainReason({ reason }) };
  if (loss.cursor + 1 === mode.game.cursor) return showLoss({ ...loss, reason });
  // After more moves, an arrow for the losing one would point at cards that have gone elsewhere.
  const before = loss.line.positions[loss.cursor];
  const move = describeAction(before, loss.action, cardSign);
  return {
    text: t.advice.lostEarlier({ number: loss.move, move }),
    namesPiles: namesPlace(before, loss.action),
    why: explainReason({ ...loss, reason }),
  };
}

/** `newDeal` is given where a new deal would cost the player nothing. */
export function adviceNotice(coach: Coach, mode: Mode, newDeal?: () => unknown): Notice | null {
  const { answer } = coach;
  if (!answer) return null;
  const { kind, verdict, hint, limit } = answer;
  const dismiss = (): void => coach.dismiss();
  if (hint) return { ...hintNotice(coach, mode.game, hint), dismiss };

  const offers: Partial<Record<Answer['kind'], Notice['buttons']>> = {
    lost: [[t.advice.goBack(), () => coach.ask('way-back')]],
    'lost-from-start': [[t.notice.newDeal(), newDeal]],
    // More time is no use to a search that has run out of memory.
    undecided: limit === 'memory' ? [] : [[t.advice.thinkLonger(), () => coach.thinkLonger()]],
  };
  return { ...showVerdict(mode, answer), verdict, buttons: offers[kind], dismiss };
}
