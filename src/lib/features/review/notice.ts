/** What a review says above its board. */

import * as t from '$catalogue';
import { arrow, rings } from '$lib/board/shapes';
import type { Losing, Moment, Report, Span } from '$lib/coach/report';
import type { Par } from '$lib/coach/prover';
import { moveCount, positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import {
  cardsOfGoal,
  describeGoal,
  explain,
  explainReason,
  showLoss,
  showMove,
} from '$lib/features/hints/words';
import type { Notice } from '$lib/ui/messages.svelte';
import { describeAction, describePar } from '$lib/words/moves';
import { sentences, series } from '$lib/words/sentences';
import type { Review, Variation } from './review.svelte';

export function showMoment(moment: Moment): Notice {
  if (moment.kind === 'losing') return showLoss(moment);
  const { kind, line, cursor, move: number, action, why } = moment;
  const before = line.positions[cursor];
  const played = arrow(before, action, kind);
  const spoken = describeAction(before, action);
  if (kind === 'critical') {
    const { losing, moves, undecided } = moment.risk;
    const text = t.story.critical({ losing, moves, isExact: undecided === 0 });
    return { text, spoken, shapes: [played], why: explain(before, why) };
  }
  const [quicker] = why.moves;
  return {
    text: t.story.detour({ number, saved: moment.saved }),
    spoken: series([spoken, t.story.instead({ move: describeAction(before, quicker) })]),
    shapes: [played, arrow(before, quicker, 'better')],
    why: explain(before, why),
  };
}

function showBetter({ line, cursor, action, better, why }: Losing): Notice {
  const before = line.positions[cursor];
  return {
    text: t.story.better({ count: better.length }),
    spoken: series(better.map((each) => describeAction(before, each))),
    shapes: [
      arrow(before, action, 'losing'),
      ...better.map((each) => arrow(before, each, 'better')),
    ],
    why: explain(before, why),
  };
}

/** The outcome, with what went well before what did not. */
function describeOutcome({ played, deal }: Review, report: Report, par: Par | null): string {
  const { outcome, moments, limit = 'time' } = report;
  const moves = moveCount(played);
  if (outcome === 'undecided') return t.advice.undecided({ limit });
  if (outcome === 'lost-from-start') return t.advice.lostFromStart({ deal: deal ?? 'none' });
  const finds = moments.filter(({ kind }) => kind === 'critical').length;
  const praise = finds > 0 && t.story.finds({ count: finds });
  if (outcome === 'winnable') return sentences(t.story.winnable({ moves }), praise);
  if (outcome === 'won')
    return sentences(
      t.story.won({ moves }),
      praise,
      par && describePar(moves, par.moves.length, par.optimal),
    );
  const fatal = moments.find(({ kind, isUndone }) => kind === 'losing' && !isUndone);
  if (!fatal) return t.advice.lost();
  return sentences(
    fatal.move > 1 && t.story.kept({ moves: fatal.move - 1 }),
    praise,
    t.story.losing({ number: fatal.move, isUndone: false }),
  );
}

/** The last span that is named takes in all the later ones, so that the message stays short. */
const MOST_NAMED = 6;

/** Names moves by their numbers, in order, with neighbours joined: `3–9, 12`. */
export function describeSpans(spans: readonly Span[]): string {
  const joined: { first: number; last: number }[] = [];
  for (const { first, last } of [...spans].sort((a, b) => a.first - b.first)) {
    const before = joined.at(-1);
    if (before && (first <= before.last + 1 || joined.length === MOST_NAMED)) {
      before.last = Math.max(before.last, last);
    } else {
      joined.push({ first, last });
    }
  }
  return series(
    joined.map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`)),
  );
}

function summaryNotice(review: Review, par: Par | null): Notice {
  const { report, aim, game } = review;
  if (!report) return { text: t.story.thinking(), busy: true };
  const { isDone, isAbridged, limit, outcome, reason, unjudged } = report;
  const position = positionOf(game);
  const text = sentences(
    describeOutcome(review, report, par),
    !isDone && t.story.thinking(),
    isAbridged && t.story.abridged(),
    limit && outcome !== 'undecided' && t.story.incomplete({ limit }),
    unjudged.length > 0 && t.story.unjudged({ numbers: describeSpans(unjudged) }),
    aim && describeGoal(position, aim),
  );
  if (!aim) return { text, why: explainReason({ reason }, game.cursor === 0), busy: !isDone };
  const ringed = rings(cardsOfGoal(position, aim.goal));
  return { text, ...showMove(position, aim, ringed), why: explain(position, aim.insight) };
}

function describeVariation({ verdict, marked }: Review, { kind, game, fork }: Variation): string {
  const position = positionOf(game);
  if (kind === 'try')
    return game.cursor === fork ? t.story.try() : t.story.tried[verdict ?? 'thinking']();
  if (kind === 'own')
    return isWon(position) ? t.story.allHome() : t.story.exploring({ verdict: verdict ?? 'none' });
  if (!marked) return t.story.wayEnd[kind]();
  return t.story.way[kind]({ step: game.cursor - fork + 1, steps: game.steps.length - fork });
}

function storyNotice(review: Review, par: Par | null): Notice {
  const { page, variation, game, verdict, marked } = review;
  const position = positionOf(game);
  if (review.isWaiting) {
    const whose = review.wouldHelp;
    return { text: whose ? t.story.warning({ whose }) : t.story.waiting() };
  }
  if (variation)
    return { text: describeVariation(review, variation), ...showMove(position, marked) };
  if (!page && isWon(position)) return { text: t.story.allHome() };
  if (!page) return { text: t.story.here({ verdict: verdict ?? 'none' }) };
  if (page.kind === 'summary') return summaryNotice(review, par);
  return page.kind === 'better' ? showBetter(page.moment) : showMoment(page.moment);
}

export function reviewNotice(review: Review, par: Par | null): Notice {
  const { playback, game, helpsOther } = review;
  if (!playback || !review.isWatching) return storyNotice(review, par);
  const moves = game.steps.length;
  const resume = game.cursor < moves ? t.challenge.play() : t.challenge.again();
  return {
    text: sentences(t.challenge.watching({ moves }), helpsOther && t.challenge.helpsOther()),
    shapes: showMove(positionOf(game), review.marked).shapes,
    buttons: [
      playback.isPlaying
        ? [t.challenge.pause(), () => playback.pause()]
        : [resume, () => playback.play()],
    ],
  };
}
