import { describe, expect, it, vi } from 'vitest';
import { answer, judgeHands } from '$lib/coach/answers';
import { review } from '$lib/coach/review/review';
import { findWhy } from '$lib/coach/review/reason';
import { findBounds, isSettled, verdictAt } from '$lib/coach/turning-point';
import { formatCard, parseCard, rankOf } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { moveCount, playStep, positionOf, seek, startGame } from '$lib/engine/game';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { legalMoves, replay } from '$lib/engine/moves';
import { applyMove } from '$lib/engine/position';
import { solve } from '$lib/solver/solve';
import { sketch } from '../../support/games';
import { positionIn, reference, unwrap } from '../../support/reference';
import { SOLVER, proverOf } from '../../support/solver';

const siegecraft = variantOf('siegecraft');
const stronghold = variantOf('stronghold');

const dealt = (variant, deal) => startGame(variant, dealPosition(variant, deal));
const played = (game, moves) => moves.reduce((game, move) => playStep(game, [move]), game);
const named = ({ cards, from, to }) => `${cards.map(formatCard)} ${from}${to}`;
const ofKind = ({ moments }, kind) => moments.filter((moment) => moment.kind === kind);

/** The start of a win, with moments at which most moves lose. */
const NARROW_OPENING = played(dealt(siegecraft, 617), '47 4h 37 3h 8a 82 32 32'.split(' '));

/** Shared, as several tests ask about the same hard positions. */
const PROVERS = new Map(VARIANTS.map((variant) => [variant, proverOf(variant)]));

async function reportsOf(game, solver) {
  const reports = [];
  const prover = solver ? proverOf(game.variant, solver) : PROVERS.get(game.variant);
  await review(prover, game, (report) => reports.push(report));
  return reports;
}

const reportOf = async (...question) => (await reportsOf(...question)).at(-1);

/** For tests of other moments, which need not wait for every move's outlook. */
const NO_OUTLOOK = { ...SOLVER, analyse: async () => ({ outlook: {} }) };

describe('a losing move', () => {
  const lost = played(dealt(stronghold, 617), ['83', '53']);

  it('is named with the nearest moves that win, and its reason', async () => {
    const report = await reportOf(lost);
    const [losing] = ofKind(report, 'losing');
    expect(report.outcome).toBe('lost');
    expect(losing).toMatchObject({ move: 2, cursor: 1, isUndone: false });
    expect(named(losing.action)).toBe('JC 53');
    expect(losing.better.map(({ cards }) => formatCard(cards[0])).sort()).toEqual(['JD', 'JH']);
    expect(losing.missed).toEqual([]);
    expect(losing.reason.cards).not.toEqual([]);
  });

  it('is what a hint gives, in the position that it lost', async () => {
    const [losing] = ofKind(await reportOf(lost), 'losing');
    expect(await answer(PROVERS.get(stronghold), 'hint', lost, 'finish')).toEqual({
      kind: 'lost',
      verdict: 'unwinnable',
      loss: losing,
      reason: losing.reason,
    });
  });

  it.each([
    ['waits under Redo', seek(lost, 1)],
    [
      'was replaced by another',
      played(seek(lost, 1), [solve(stronghold, lost.positions[1]).moves[0]]),
    ],
  ])('is called undone if it %s', async (_, game) => {
    const report = await reportOf(game);
    expect(report.outcome).toBe('winnable');
    expect(ofKind(report, 'losing')).toMatchObject([{ move: 2, isUndone: true }]);
  });

  it('is one moment, however many tries go on from it', async () => {
    const [first, second] = legalMoves(stronghold, positionOf(lost));
    const game = played(seek(played(lost, [first]), 2), [second]);
    expect(ofKind(await reportOf(game), 'losing')).toMatchObject([{ move: 2, isUndone: false }]);
  });

  it('is found in a card sent home too soon, with a move that does win', async () => {
    for (const trap of reference('traps').slice(0, 2)) {
      const [variant, start] = [trap.variant, positionIn(trap)];
      const game = played(startGame(variant, start), [trap.losingMove]);
      const [{ move, action, better, missed }] = ofKind(await reportOf(game), 'losing');
      expect([move, action.to]).toEqual([1, 'h']);
      expect(new Set(missed.map(rankOf))).toEqual(new Set([rankOf(action.cards[0]) - 1]));
      const { from, to } = better[0];
      expect(solve(variant, applyMove(start, from + to)).verdict).toBe('winnable');
    }
  });

  it('is found after 100,000 moves, of which only some are looked at', async () => {
    const { positions } = played(dealt(stronghold, 617), ['83', '1a', 'a1']);
    const shuffle = (index) => index % 2;
    const steps = [
      ['83'],
      ...Array.from({ length: 99_998 }, (_, index) => [['1a', 'a1'][shuffle(index)]]),
      ['53'],
    ];
    const game = {
      ...lost,
      steps,
      cursor: steps.length,
      positions: [
        ...steps.map((_, index) => positions[index && 2 - shuffle(index)]),
        positionOf(lost),
      ],
    };
    const report = await reportOf(game);
    expect(ofKind(report, 'losing')).toMatchObject([{ move: 100_000 }]);
    expect(report.isAbridged).toBe(true);
  });

  it('is found wherever it lies, or else left open around a position that is undecided', async () => {
    const game = { positions: Array.from({ length: 31 }, (_, cursor) => cursor) };
    for (let firstLost = 0; firstLost <= 31; firstLost++) {
      const truth = (cursor) => (cursor < firstLost ? 'winnable' : 'unwinnable');
      const sure = { verdict: async (cursor) => truth(cursor) };
      expect(await findBounds(sure, game, 30)).toEqual({
        lastWinnable: firstLost - 1,
        firstLost,
      });

      const hard = Math.min(firstLost, 30);
      const unsure = {
        verdict: async (cursor) => (cursor === hard ? 'unknown' : truth(cursor)),
      };
      const bounds = await findBounds(unsure, game, 30);
      expect(isSettled(bounds)).toBe(false);
      for (const cursor of game.positions) {
        expect([truth(cursor), 'unknown']).toContain(verdictAt(bounds, cursor));
      }
    }
  });
});

describe('a report', () => {
  it('gives the outcome first, and then only adds to its moments', async () => {
    const reports = await reportsOf(played(dealt(stronghold, 617), ['83', '53']));
    expect(reports[0]).toMatchObject({ outcome: 'lost', moments: [] });
    expect(reports.findIndex(({ isDone }) => isDone)).toBe(reports.length - 1);
    for (const { moments } of reports) {
      expect(reports.at(-1).moments).toEqual(expect.arrayContaining([...moments]));
    }
  });

  it('blames no move for a deal that cannot be won, and says why it cannot', async () => {
    const report = await reportOf(played(dealt(siegecraft, 23), ['1a']));
    expect(report).toMatchObject({
      outcome: 'lost-from-start',
      moments: [],
      reason: { code: 'buried' },
    });
  });

  it('names nothing that is undecided, and says what ran out', async () => {
    const solver = { solve: async () => ({ verdict: 'unknown', limit: 'time' }) };
    const report = await reportOf(played(dealt(stronghold, 617), ['83', '53']), solver);
    expect(report).toMatchObject({
      outcome: 'undecided',
      moments: [],
      limit: 'time',
      unjudged: [{ first: 1, last: 2 }],
      isDone: true,
    });
  });

  it('ends within 1.6 times the time of a question, and names just the moves left open', async () => {
    const game = NARROW_OPENING;
    const whole = ofKind(await reportOf(game), 'critical').map(({ move }) => move);
    const hard = [0, 2].map((cursor) => game.positions[cursor]);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const analyse = async (variant, position, { timeMs }) => {
      if (!hard.includes(position)) return SOLVER.analyse(variant, position);
      now += timeMs;
      const unknown = legalMoves(variant, position).map((move) => [move, 'unknown']);
      return { outlook: Object.fromEntries(unknown), limit: 'time' };
    };
    let report;
    const prover = proverOf(game.variant, { ...SOLVER, analyse });
    const timed = prover.withEffort({ ...prover.effort, timeMs: 5000 });
    await review(timed, game, (next) => (report = next));

    expect(now).toBe(8000);
    expect(report).toMatchObject({ isDone: true, limit: 'time' });
    expect(report.unjudged.map(({ first }) => first)).toEqual([1, 3]);
    const later = ofKind(report, 'critical').map(({ move }) => move);
    expect(later).toEqual(whole.filter((move) => move > 3));
    expect(later).not.toEqual([]);
  });
});

it('a critical moment is just where most moves lose, and the one played does not', async () => {
  const game = NARROW_OPENING;
  const expected = game.steps.flatMap(([step], cursor) => {
    const position = game.positions[cursor];
    const moves = legalMoves(siegecraft, position);
    const losing = moves.filter(
      (move) => solve(siegecraft, applyMove(position, move)).verdict === 'unwinnable',
    ).length;
    const risk = { moves: moves.length, losing, undecided: 0 };
    return losing > moves.length / 2 && !step.endsWith('h') ? [{ move: cursor + 1, risk }] : [];
  });
  expect(expected).not.toEqual([]);
  expect(ofKind(await reportOf(game), 'critical')).toMatchObject(expected);
});

it('a move that is put straight back earns no praise', async () => {
  const analyse = async (variant, position) => ({
    outlook: Object.fromEntries(legalMoves(variant, position).map((move) => [move, 'unwinnable'])),
  });
  const game = played(dealt(stronghold, 617), ['83', '3a', 'a3']);
  const critical = ofKind(await reportOf(game, { ...SOLVER, analyse }), 'critical');
  expect(critical.map(({ move }) => move)).not.toContain(2);
  expect(critical.map(({ move }) => move)).toContain(1);
});

describe('the reason for a winning move', () => {
  const action = (name, from, to) => ({ cards: [parseCard(name)], from, to });
  /** The points that are made of a line's first move, where the solver knows only that line. */
  async function pointsOf(variant, before, better, line, worse) {
    const after = line.reduce(applyMove, applyMove(before, better.from + better.to));
    const moves = [...line, ...solve(variant, after, { shorten: true }).moves];
    const prover = proverOf(variant, { solve: async () => ({ verdict: 'winnable', moves }) });
    return (await findWhy(prover, before, better, worse))?.points ?? [];
  }
  const piles = ['TC QC', 'KC', 'TD KH', 'TH KS', 'TS KD', 'JH JC', 'JS QS', 'JD QD QH'];
  const before = sketch(piles, '-', [9, 9, 9, 9]);

  it('is what it uncovers', async () => {
    expect(await pointsOf(siegecraft, before, action('QC', '1', '2'), ['1h'])).toMatchObject([
      { code: 'frees', card: parseCard('TC') },
    ]);
  });

  it('is only what sets it apart from a worse move of the same card', async () => {
    const points = await pointsOf(
      siegecraft,
      before,
      action('QC', '1', '2'),
      ['1h', '3a', '3h'],
      action('QC', '1', 'a'),
    );
    expect(points).toEqual([{ code: 'cell', guest: parseCard('KH') }]);
  });
});

describe('a detour', () => {
  const line = solve(siegecraft, dealPosition(siegecraft, 4), { shorten: true }).moves;

  it('is not found in a short win', async () => {
    const report = await reportOf(played(dealt(siegecraft, 4), line), NO_OUTLOOK);
    expect(report).toMatchObject({ outcome: 'won', moments: [] });
  });

  it('is found where a card went to and fro', async () => {
    const before = played(dealt(siegecraft, 4), line.slice(0, 10));
    const back = ([from, to]) => to + from;
    const there = legalMoves(siegecraft, positionOf(before)).find(
      (move) =>
        move !== line[10] &&
        move !== back(line[9]) &&
        replay(siegecraft, positionOf(before), [move, back(move)]).ok,
    );
    const game = played(before, [there, back(there), there, back(there), ...line.slice(10)]);
    expect(ofKind(await reportOf(game, NO_OUTLOOK), 'detour')).toMatchObject([
      { move: 11, saved: 4, why: { points: [{ code: 'stays' }] } },
    ]);
  });

  it.each(VARIANTS)(
    'has a way that gets there, and saves what it says, in $key',
    async (variant) => {
      const { deal, moves } = reference('lines').find((row) => row.variant === variant);
      const game = played(dealt(variant, deal), moves.split(' '));
      const detours = ofKind(await reportOf(game, NO_OUTLOOK), 'detour');
      expect(detours).not.toEqual([]);
      expect(detours.slice(1).filter(({ cursor }, index) => cursor < detours[index].until)).toEqual(
        [],
      );
      expect(detours.length).toBeLessThanOrEqual(3);
      for (const { cursor, until, way, saved, why } of detours) {
        expect(why.moves.map(({ from, to }) => from + to)).toEqual(
          why.moves.map(({ number }) => way[number - 1][0]),
        );
        const end = unwrap(replay(variant, game.positions[cursor], way.flat()));
        expect(end.piles).toEqual(game.positions[until].piles);
        expect(end.foundations).toEqual(game.positions[until].foundations);
        expect(saved).toBe(moveCount(game, until) - moveCount(game, cursor) - way.flat().length);
        expect(saved).toBeGreaterThanOrEqual(3);
      }
    },
  );
});

describe("a hand's destinations", () => {
  async function judge(prover, position, { from, count }) {
    for await (const [hand, byTarget] of judgeHands(prover, position))
      if (hand.from === from && hand.count === count) return byTarget;
  }

  it('are judged one by one', async () => {
    const position = positionOf(played(dealt(stronghold, 617), ['83']));
    const hand = { from: '5', count: 1 };
    expect(await judge(PROVERS.get(stronghold), position, hand)).toEqual({
      3: 'unwinnable',
      a: solve(stronghold, applyMove(position, '5a')).verdict,
    });
  });

  it('are judged after the whole of a run has moved', async () => {
    const position = sketch(['KC QD JS', 'KS'], '- - - -');
    const solver = {
      analyse: async () => ({ outlook: {} }),
      solve: async (_, { piles }) => ({
        verdict: piles[1].length === 3 ? 'unwinnable' : 'winnable',
      }),
    };
    const prover = proverOf(variantOf('freecell'), solver);
    const byTarget = await judge(prover, position, { from: '1', count: 2 });
    expect(byTarget).toMatchObject({ 2: 'unwinnable', 3: 'winnable' });
  });
});
