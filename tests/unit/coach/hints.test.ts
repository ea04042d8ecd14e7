import { describe, expect, it, vi } from 'vitest';
import { formatGoal } from '$lib/coach/plan';
import { courseOf } from '$lib/coach/plans/course';
import { canClearSooner } from '$lib/coach/plans/schedule';
import { findTrap } from '$lib/coach/answers';
import { formatCard, parseCard, rankOf } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { applyMove, emptyPiles, positionKey } from '$lib/engine/position';
import { solve } from '$lib/solver/solve';
import { brokenPromises, followHints } from '../../../src/tools/bench/follower';
import { sketch } from '../../support/games';
import { reference } from '../../support/reference';
import { SOLVER, proverOf } from '../../support/solver';

const siegecraft = variantOf('siegecraft');
const freecell = variantOf('freecell');

/** A solver that knows one line. */
const knowing = (moves) => ({ solve: vi.fn(async () => ({ verdict: 'winnable', moves })) });

describe.each(VARIANTS)('hints in $key', (variant) => {
  const deals = reference('lines').filter((row) => row.variant === variant);

  // Another program's long lines have far more to reorder and tidy than our short ones.
  it.each(['off', 'safe', 'finish'])(
    'keep every promise, from one search (autoplay %s)',
    async (autoplay) => {
      const { deal, moves } = deals[Number(autoplay !== 'off')];
      const start = dealPosition(variant, deal);
      const solver = knowing(moves.split(' '));
      const game = await followHints(proverOf(variant, solver), start, autoplay);
      expect(brokenPromises(variant, game)).toEqual([]);
      expect(new Set(game.map(({ before }) => positionKey(before))).size).toBe(game.length);
      expect(solver.solve).toHaveBeenCalledTimes(1);
    },
  );
});

it('the follower notices a promise that is not kept', async () => {
  const games = await Promise.all(
    [617, 1002, 4002, 52001, 52003].map((deal) =>
      followHints(proverOf(siegecraft), dealPosition(siegecraft, deal), 'finish'),
    ),
  );
  const told = games.flatMap((game) => game.map((followed, index) => ({ game, followed, index })));
  const noticed = ({ game, followed, index }, lie) =>
    brokenPromises(
      siegecraft,
      game.with(index, { ...followed, hint: { ...followed.hint, ...lie } }),
    )
      .filter((broken) => broken.startsWith(`hint ${index + 1}: `))
      .map((broken) => broken.split(' ').at(-1));
  expect(noticed(told[0], { steps: told[0].followed.hint.steps + 1 })).toContain('goal');

  const explained = told.filter(({ followed }) => followed.hint.insight);
  const leavesForHost = ({ followed }) => followed.hint.insight.points[0].code === 'exit';
  const codes = new Set();
  for (const each of explained) {
    const { points, moves } = each.followed.hint.insight;
    for (const point of points.filter(({ code }) => !codes.has(code))) {
      codes.add(point.code);
      // An Ace is home from the start, so nothing that is said of it can be true.
      const untrue = { ...point, host: 0, guest: 0, card: 0, count: 99 };
      // This point names no card, so it is told of a card that leaves for a host instead.
      const liar = point.code === 'brief' ? explained.find(leavesForHost) : each;
      expect(noticed(liar, { insight: { points: [untrue], moves } }), point.code).toContain(
        'point',
      );
    }
  }
  expect(codes.size).toBeGreaterThanOrEqual(12);

  const { points, moves } = explained[0].followed.hint.insight;
  const renumbered = moves.map((move) => ({ ...move, number: move.number + 1 }));
  expect(noticed(explained[0], { insight: { points, moves: renumbered } })).toContain('arrows');

  const passing = explained.find(({ followed: { hint } }) =>
    ['buries', 'kept'].includes(
      hint.insight.points[0].code === 'opens' && hint.insight.points[1]?.code,
    ),
  );
  const { insight } = passing.followed.hint;
  expect(
    noticed(passing, { insight: { ...insight, points: insight.points.slice(0, 1) } }),
  ).toContain('need');
});

it('no plan sets out to empty a pile while one is empty', async () => {
  const aims = [];
  for (const deal of [1, 2, 3]) {
    const game = await followHints(proverOf(freecell), dealPosition(freecell, deal), 'finish');
    const starts = game.filter((_, index) => (game[index - 1]?.hint.steps ?? 1) === 1);
    aims.push(...starts.filter(({ hint }) => hint.goal.code === 'empty'));
  }
  expect(aims).not.toEqual([]);
  expect(aims.flatMap(({ before }) => emptyPiles(before))).toEqual([]);
});

describe('a course', () => {
  /** The hints along an opening. The solver supplies the rest of the win. */
  function hintsFor(variant, start, opening, autoplay = 'off') {
    const line = opening.split(' ');
    const rest = solve(variant, line.reduce(applyMove, start), { shorten: true }).moves;
    return [...courseOf(variant, start, [...line, ...rest], autoplay)].map(({ hint }) => hint);
  }
  const brief = ({ goal, steps, cards, from, to }) =>
    `${formatGoal(goal)} ${steps} ${cards.map(formatCard).join('-')} ${from}${to}`;
  const ending = (piles, cells = '-') => sketch(piles, cells, [9, 9, 9, 9]);

  it('finishes one plan before it starts the next', () => {
    const start = ending(['TC JC QC', 'TD JD QD', 'KC', 'KD', 'TH KH', 'TS KS', 'JH QH', 'JS QS']);
    expect(hintsFor(siegecraft, start, '13 24 13 1h 24').slice(0, 4).map(brief)).toEqual([
      'home:TC 3 QC 13',
      'home:TC 2 JC 13',
      'home:TC 1 TC 1h',
      'home:JC 1 JC 3h',
    ]);
  });

  it('says which card a move makes a place for, and what that uncovers', () => {
    const start = dealPosition(siegecraft, 52003);
    const [, { insight }] = hintsFor(
      siegecraft,
      start,
      solve(siegecraft, start, { shorten: true }).moves.join(' '),
      'finish',
    );
    expect(insight.points).toEqual([
      { code: 'opens', host: parseCard('QH'), guest: parseCard('JD') },
      { code: 'off', guest: parseCard('JD'), card: parseCard('2S') },
    ]);
  });

  it('says what a card would bury on a host that it passes over', () => {
    const hints = hintsFor(
      siegecraft,
      dealPosition(siegecraft, 1002),
      '2h 26 32 3a 32 15 31 36 3h 13 53 74 73 76 73 7h 7h',
    );
    expect(hints[1].insight.points[1]).toMatchObject({
      code: 'buries',
      host: parseCard('7C'),
      card: parseCard('2D'),
    });
  });

  it('names the later goal of a move that does nothing for the present one', () => {
    const start = dealPosition(siegecraft, 501);
    const [{ goal, insight }] = hintsFor(
      siegecraft,
      start,
      solve(siegecraft, start, { shorten: true }).moves.join(' '),
      'finish',
    );
    expect(goal).toEqual({ code: 'home', card: parseCard('2D') });
    expect(insight.points).toContainEqual({ code: 'later', card: parseCard('2C') });
  });

  it('gives no reason for lifting a card off the goal, onto its only host', () => {
    const start = ending(['TC JC QC', 'TD JD QD', 'KC', 'TH QH', 'TS QS', 'KD JH', 'KH JS', 'KS']);
    const line = '13 13 1h 3h 51 5h 7h 47 4h 6h 26 21 2h';
    const [first, second] = hintsFor(siegecraft, start, line);
    expect([first.goal.card, second.insight]).toEqual([parseCard('TC'), null]);
  });

  it('skips a stop that a card has no need of', () => {
    const start = ending(['TC QC', 'KC', 'TD KH', 'TH KS', 'TS KD', 'JH JC', 'JS QS', 'JD QD QH']);
    expect(brief(hintsFor(siegecraft, start, '1a a2 1h')[0])).toBe('home:TC 2 QC 12');
  });

  it('moves a FreeCell run in one hint', () => {
    const start = ending(
      ['TC QD JS', 'KS', 'TD KC', 'TH KD', 'TS KH', 'JC QC', 'JD QH', 'JH QS'],
      '- - - -',
    );
    expect(brief(hintsFor(freecell, start, '1c 12 c2 1h')[0])).toBe('home:TC 2 QD-JS 12');
  });
});

it('a goal is called roundabout only if it can be cleared two moves sooner', () => {
  const position = sketch(['2C 9D 8D', 'TS', '9S', 'KS', 'KC', 'KD', 'KH', 'QS'], 'QH');
  const goal = { code: 'home', card: parseCard('2C') };
  expect([3, 4].map((planned) => canClearSooner(siegecraft, position, goal, planned))).toEqual([
    false,
    true,
  ]);
});

it('a trap loses, and costs what it is said to', async () => {
  const stronghold = variantOf('stronghold');
  const costs = new Set();
  for (const deal of [502, 602, 604, 617, 618, 619]) {
    const prover = proverOf(stronghold);
    const game = await followHints(prover, dealPosition(stronghold, deal), 'finish');
    for (const { before, hint } of game.slice(0, 20)) {
      const trap = await findTrap(prover, before, hint.rivals);
      if (!trap) continue;
      const { action, cost } = trap;
      const after = applyMove(before, action.from + action.to);
      expect(solve(stronghold, after).verdict).toBe('unwinnable');
      costs.add(cost?.code);
      if (cost?.code === 'missed') {
        expect(new Set(cost.cards.map(rankOf))).toEqual(new Set([rankOf(action.cards[0]) - 1]));
      } else if (cost) {
        const { freesCell, buried } = await prover.reach(after);
        if (cost.code === 'stuck') expect([action.to, freesCell]).toEqual(['a', false]);
        else expect(buried).toContain(cost.cards[0]);
      }
    }
  }
  expect([...costs]).toEqual(expect.arrayContaining(['stuck', 'buried']));
});

describe('the prover', () => {
  const start = dealPosition(siegecraft, 617);
  const long = solve(siegecraft, start).moves;

  it('follows par once it is known', async () => {
    const prover = proverOf(siegecraft, { ...SOLVER, ...knowing(long) });
    const before = await followHints(prover, start, 'off');
    const par = await prover.par(start);
    const after = await followHints(prover, start, 'off');
    expect(after.length).toBeLessThanOrEqual(par.moves.length);
    expect(before.length).toBeGreaterThan(par.moves.length);
  });

  it('keeps to its course when par arrives on the way', async () => {
    const prover = proverOf(siegecraft, { ...SOLVER, ...knowing(long) });
    const [, ...rest] = await followHints(prover, start, 'finish');
    await prover.par(rest[0].before);
    expect(await followHints(prover, rest[0].before, 'finish')).toEqual(rest);
  });

  it('keeps to its course when a card is parked in another cell', async () => {
    const MIRRORED = { a: 'd', b: 'c', c: 'b', d: 'a' };
    const solver = knowing(solve(freecell, dealPosition(freecell, 5), { shorten: true }).moves);
    const prover = proverOf(freecell, solver);
    const game = await followHints(prover, dealPosition(freecell, 5), 'finish');
    const { before, hint } = game.find(({ hint }) => hint.insight && hint.from in MIRRORED);
    const swapped = { ...before, cells: before.cells.toReversed() };
    const { cards, to, goal, steps } = hint;
    const resumed = await prover.hint(swapped, 'finish');
    expect(resumed).toMatchObject({ cards, from: MIRRORED[hint.from], to, goal, steps });
    expect(resumed.insight.moves[0].from).toBe(MIRRORED[hint.from]);
    expect(solver.solve).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['unwinnable', 1],
    ['unknown', 2],
  ])('remembers only what is proved: %s', async (verdict, searches) => {
    const solver = { solve: vi.fn(async () => ({ verdict, moves: [] })) };
    const prover = proverOf(siegecraft, solver);
    expect(await prover.verdict(start)).toBe(verdict);
    expect(await prover.hint(start, 'finish')).toBe(verdict);
    expect(solver.solve).toHaveBeenCalledTimes(searches);
  });

  it('gives no answer to a question that was dropped meanwhile', async () => {
    const controller = new AbortController();
    const effort = { timeMs: Infinity, signal: controller.signal };
    const asked = proverOf(siegecraft, knowing(long)).withEffort(effort).verdict(start);
    controller.abort();
    await expect(asked).rejects.toThrow(/abort/i);
  });
});

it('a card that could go home and does not is explained by the card that it then takes', async () => {
  const stronghold = variantOf('stronghold');
  const games = await Promise.all(
    reference('lines')
      .filter((row) => row.variant === stronghold)
      .map(({ deal, moves }) =>
        followHints(
          proverOf(stronghold, knowing(moves.split(' '))),
          dealPosition(stronghold, deal),
          'finish',
        ),
      ),
  );
  const withheld = games.flat().filter(({ hint }) => hint.insight?.points[0].code === 'withheld');
  expect(withheld).not.toHaveLength(0);
  expect(games.flatMap((game) => brokenPromises(stronghold, game))).toEqual([]);
});

it('a hint says that it prepares, where a shorter way to its goal is in plain sight', async () => {
  const stronghold = variantOf('stronghold');
  const start = dealPosition(stronghold, 71504);
  const game = await followHints(proverOf(stronghold), start, 'finish');
  // One move of the 9 of diamonds would free the two, and the plan takes seven.
  const digging = game.filter(({ hint }) => formatGoal(hint.goal) === 'home:2H').slice(-7);
  expect(digging.map(({ hint }) => hint.prepares)).toEqual([...Array(5).fill(true), false, false]);
});
