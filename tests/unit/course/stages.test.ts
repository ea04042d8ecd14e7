import * as t from '$catalogue';
import { describe, expect, test } from 'vitest';
import { isReached } from '$lib/coach/plan';
import { findReason } from '$lib/coach/review/reason';
import { KING, rankOf } from '$lib/engine/cards';
import { fits, legalMoves, replay } from '$lib/engine/moves';
import { applyMove, applyMoves, emptyPiles, isNeeded, isWon } from '$lib/engine/position';
import { positionKey, topCard } from '$lib/engine/position';
import { cardsIn } from '$lib/features/guide/layout';
import { STAGES, exerciseOf } from '$lib/features/course/stages';
import { cardsOver, distinctMoves, settled } from '$lib/features/training/puzzles/steps';
import { stepsAlong } from '$lib/features/training/puzzles/way';
import { formatBoard } from '$lib/formats/board-format';
import { parseBoard } from '$lib/formats/board-text';
import { solve } from '$lib/solver/solve';
import { unwrap } from '../../support/reference';
import { proverOf } from '../../support/solver';

/** A move by its card, and its place: `home`, `cell`, `space` or the card that it goes on. */
function playOf(position, move) {
  const [from, target] = move;
  const to = { h: 'home', a: 'cell' }[target] ?? topCard(position, target) ?? 'space';
  return { move, from, card: topCard(position, from), to };
}

/** A step, with the facts that its claims are made of. */
function study(step, game) {
  const exercise = exerciseOf(step, game);
  const { variant, start, goal, line } = exercise;
  const [card, other] = cardsIn(step.cards);
  const verdictOf = (position) => solve(variant, position).verdict;
  const plays = line.map((move, made) => playOf(applyMoves(start, line.slice(0, made)), move));
  const firsts = legalMoves(variant, start).map((move) => playOf(start, move));
  const loses = ({ move }) => verdictOf(applyMove(start, move)) === 'unwinnable';

  /** Every position that moves of the kind allowed lead to, going no further than the goal. */
  function reach(from, isAllowed = () => true) {
    const met = new Map([[positionKey(from), from]]);
    for (const position of met.values()) {
      if (isReached(goal, position)) continue;
      for (const move of distinctMoves(variant, position)) {
        const next = applyMove(position, move);
        if (isAllowed(playOf(position, move))) met.set(positionKey(next), next);
      }
    }
    return [...met.values()];
  }

  /** Whether every way that the judge accepts makes this move. */
  const mustPlay = (moved, to) =>
    reach(start, (play) => play.card !== moved || play.to !== to)
      .filter((position) => isReached(goal, position))
      .every((position) => verdictOf(position) === 'unwinnable');

  return {
    ...{ ...exercise, step, card, other, plays, firsts, verdictOf, loses, reach, mustPlay },
    /** The cards that lie on the goal's own, top first. */
    over: cardsOver(start, goal).slice(1).reverse(),
    first: (moved, to) => firsts.find((play) => play.card === moved && play.to === to),
    opensWith: (...wanted) =>
      wanted.every(([moved, to], made) => plays[made].card === moved && plays[made].to === to),
    inPlay: start.piles.flat().length,
  };
}

const isBuried = (s) => s.over.length > 0;
const isWin = (s) => s.goal.code === 'win';
const isOnGoal = (s, { card }) => s.over.includes(card);
const twinsOf = (s) => s.firsts.filter(({ to }) => to === s.other);

/** Whether the line takes the top cards off the goal's pile, and lays them in order on another. */
function movesRun(s, length) {
  const run = s.over.slice(0, length).reverse();
  const isRun = run.slice(1).every((card, index) => fits(s.variant, card, run[index]));
  const { piles } = applyMoves(s.start, s.line.slice(0, 2 * length - 1));
  const laid = piles.find((pile) => pile.includes(run[0]));
  return isRun && !laid.includes(s.goal.card) && laid.slice(-length).join() === run.join();
}

/** What each sentence before a position says of it, and of the way that it recommends. */
const BEFORE = {
  tap: (s) => s.step.arrows && s.opensWith([s.goal.card, 'home']),
  build: (s) => s.opensWith([s.card, s.other], [s.goal.card, 'home']),
  dig: isBuried,
  single: (s) =>
    s.over.join() === [s.card, s.other].join() &&
    s.plays.map(({ card }) => card).join() === [s.card, s.other, s.goal.card].join(),
  all: isWin,
  park: (s) => s.opensWith([s.card, 'cell'], [s.goal.card, 'home']),
  unpark: (s) => s.goal.code === 'cell' && s.start.cells[0] === s.card,
  space: (s) => s.opensWith([s.card, 'space'], [s.goal.card, 'home']),
  two: (s) => isBuried(s) && rankOf(s.goal.card) === 2,
  plan: (s) => s.over.length > 1,
  spend: (s) => s.plays.some((play) => play.to === 'cell' && isOnGoal(s, play)),
  borrow: (s) =>
    isBuried(s) && s.plays[0].to === 'cell' && s.plays.some(({ from }) => from === 'a'),
  hold: (s) => isBuried(s) && s.first(s.other, 'home') && s.mustPlay(s.card, s.other),
  think: (s) => isBuried(s) && s.firsts.some((play) => play.to === 'home' && s.loses(play)),
  clear: (s) => s.goal.code === 'empty' && s.plays.some(({ to }) => to === 'cell'),
  trade: (s) =>
    emptyPiles(s.start).length === 0 &&
    s.plays.some((play) => play.to === 'space' && isOnGoal(s, play)),
  keep: (s) =>
    emptyPiles(s.start).length === 1 &&
    s.plays.some((play) => play.to === 'space' && isOnGoal(s, play)),
  run: (s) => movesRun(s, 2) && s.opensWith([s.card, 'cell']) && s.plays[1].card === s.other,
  longRun: (s) => movesRun(s, 3) && s.opensWith([s.over[0], 'cell'], [s.over[1], 'space']),
  twin: (s) => isBuried(s) && twinsOf(s).length === 2 && twinsOf(s).filter(s.loses).length === 1,
  ace: (s) => s.variant.id === 'stronghold' && isBuried(s) && rankOf(s.goal.card) === 1,
  ahead: isWin,
  opening: (s) => s.inPlay === 48 && isBuried(s),
  deal: (s) => s.inPlay === 48 && isWin(s),
};

/**
 * What each sentence after a position says of it. None may depend on the way that the player took.
 * One that is left out here states only a rule, or advice.
 */
const AFTER = {
  home: (s) => s.goal.code === 'home',
  won: isWin,
  cellFree: (s) => s.goal.code === 'cell',
  king: (s) => rankOf(s.card) === KING,
  suit: (s) => s.goal.code === 'home' && rankOf(s.goal.card) <= 2,
  spend: (s) => !s.over.includes(s.card) && s.loses(s.first(s.card, 'cell')),
  borrow: (s) =>
    s
      .reach(applyMove(s.start, s.first(s.card, 'cell').move))
      .every((position) => position.cells[0] === s.card && !isReached(s.goal, position)),
  hold: (s) => s.mustPlay(s.card, s.other),
  keep: (s) => s.loses(s.first(s.card, 'space')),
  twin: (s) => s.mustPlay(s.card, s.other),
  deal: (s) => s.inPlay === 48 && isWin(s),
};

const RULES = 'anySuit autoplay top each cell places space run longRun goals'.split(' ');

const isElsewhere = (s, play) => !isOnGoal(s, play);

/** For each stage from the third on, the first moves that ignore its idea. */
const IGNORES = {
  twos: isElsewhere,
  cell: (s, { card, to }) => to === 'cell' && card === s.card,
  hold: (s, { card, to }) => to === 'home' && card === s.other,
  space: (s, play) => ['cell', 'space'].includes(play.to) && play.card !== s.plays[0].card,
  run: (s, play) => ['cell', 'space'].includes(play.to) && isElsewhere(s, play),
  twin: (s, { card, to }) => to === s.other && card !== s.card,
  aces: isElsewhere,
  deal: (s, { to }) => to === 'cell',
};

describe.each(STAGES.map((stage, index) => ({ ...stage, number: index + 1 })))(
  'stage $number',
  ({ title, game, steps, number }) => {
    describe.each(steps.map((step, index) => [index + 1, step]))('step %i', (_, step) => {
      const s = study(step, game);
      const { variant, start, goal, line } = s;

      test('is a legal position, in which autoplay has nothing to do', () => {
        expect(unwrap(parseBoard(variant, formatBoard(start)))).toEqual(start);
        expect(settled(variant, start)).toEqual(start);
        expect(isReached(goal, start) || isWon(start)).toBe(false);
        if (goal.code === 'home') expect(isNeeded(start, goal.card)).toBe(true);
      });

      test.each([true, false])('reaches its goal and keeps the win, with autoplay %s', (isOn) => {
        const moves = stepsAlong({ variant, start, line, goal }, isOn).flat();
        const end = unwrap(replay(variant, start, moves));
        expect([isReached(goal, end), s.verdictOf(end)]).toEqual([true, 'winnable']);
      });

      test('is as its two sentences say', () => {
        expect(BEFORE[step.before](s), step.before).toBeTruthy();
        if (!RULES.includes(step.after)) expect(AFTER[step.after](s), step.after).toBeTruthy();
      });

      test.runIf(number >= 3)(
        'is lost, for a reason, by a move that ignores the idea',
        async () => {
          const trap = s.firsts.find((play) => IGNORES[title](s, play) && s.loses(play));
          expect(trap).toBeDefined();
          const lost = settled(variant, applyMove(start, trap.move));
          expect(await findReason(proverOf(variant), lost)).not.toBeNull();
        },
      );
    });
  },
);

const STEPS = STAGES.flatMap(({ steps }) => steps);

test('there are ten stages, with at least 45 different positions', () => {
  expect(STAGES).toHaveLength(10);
  expect(new Set(STEPS.map(({ piles }) => piles)).size).toBe(STEPS.length);
  expect(STEPS.length).toBeGreaterThanOrEqual(45);
});

test('the arrows stop within each stage, and the last stage has none', () => {
  const arrows = STAGES.map(({ steps }) => steps.map((step) => Number('arrows' in step)).join(''));
  expect(arrows.pop()).toMatch(/^0+$/);
  for (const stage of arrows) expect(stage).toMatch(/^1+0+$/);
});

test.each(['before', 'after'])('the catalogue has no sentence %s that no step uses', (part) => {
  expect(new Set(STEPS.map((step) => step[part]))).toEqual(new Set(Object.keys(t.course[part])));
});
