import { describe, expect, it, vi } from 'vitest';
import { examine } from '../../../src/lib/coach/findings';
import { hintFor } from '../../../src/lib/coach/hint';
import { Oracle } from '../../../src/lib/coach/oracle';
import { findBounds, isSettled, verdictAt } from '../../../src/lib/coach/turning-point';
import { describeAnswer, describeReview } from '../../../src/lib/ui/notices/advice';
import { safeMoves } from '../../../src/lib/engine/autoplay';
import { dealPosition } from '../../../src/lib/engine/deals';
import { playStep, positionOf, seek, startGame } from '../../../src/lib/engine/game';
import { VARIANTS, variantOf } from '../../../src/lib/engine/games';
import { legalMoves } from '../../../src/lib/engine/moves';
import { applyMoves, isWon, positionKey } from '../../../src/lib/engine/position';
import { planMove } from '../../../src/lib/engine/runs';
import { checkDead, solve } from '../../../src/lib/solver/solve';
import { splitAtCards } from '../../../src/lib/words/card-signs';
import { cardName } from '../../../src/lib/words/names';
import { sketch } from '../../support/games';
import { canWin } from '../solver/support';
import { positionIn, reference, unwrap } from '../../support/reference';

const EFFORT = { timeMs: 60_000, signal: new AbortController().signal };

/** The real solver, without its worker. */
function realSolver() {
  return {
    solve: vi.fn(async (...question) =>
      solve(...question.slice(0, 2), { shorten: question[2].shorten }),
    ),
    checkDead: async (...question) => checkDead(...question),
  };
}

const answering = (verdict, moves = []) => ({ solve: vi.fn(async () => ({ verdict, moves })) });

function withAutoplay(variant, position, moves, autoplay) {
  const after = applyMoves(position, moves);
  return autoplay ? applyMoves(after, safeMoves(variant, after)) : after;
}

/** Follows the hints for up to `most` steps, and gives each position on the way. */
async function followHints(oracle, variant, start, autoplay, most = 400) {
  const positions = [start];
  for (let now = start; !isWon(now) && positions.length <= most; positions.push(now)) {
    expect(await oracle.findLine(variant, now, EFFORT)).toBe('winnable');
    const { from, cards, to } = hintFor(oracle, variant, now);
    const moves = unwrap(planMove(variant, now, { from, count: cards.length }, to));
    now = withAutoplay(variant, now, moves, autoplay);
  }
  return positions;
}

describe.each(VARIANTS)('hints in $key', (variant) => {
  const deals = reference('lines').filter((line) => line.variant === variant);

  it.each([true, false])(
    'win from one search, and never circle (autoplay %s)',
    async (autoplay) => {
      for (const { deal } of deals.slice(0, 4)) {
        const solver = realSolver();
        const start = dealPosition(variant, deal);
        const positions = await followHints(new Oracle(solver), variant, start, autoplay);
        expect(isWon(positions.at(-1))).toBe(true);
        expect(new Set(positions.map(positionKey)).size).toBe(positions.length);
        expect(solver.solve).toHaveBeenCalledTimes(1);
      }
    },
  );

  it('still win after the player leaves the line', async () => {
    const oracle = new Oracle(realSolver());
    const along = await followHints(
      oracle,
      variant,
      dealPosition(variant, deals[0].deal),
      true,
      20,
    );
    const astray = along
      .flatMap((at) =>
        legalMoves(variant, at).map((move) => withAutoplay(variant, at, [move], true)),
      )
      .findLast(
        (at) => !oracle.knownLine(variant, at) && solve(variant, at).verdict === 'winnable',
      );
    expect(isWon((await followHints(oracle, variant, astray, true)).at(-1))).toBe(true);
  });
});

describe("a hint's purpose", () => {
  it.each([
    ['digs toward the 2 of clubs', ['KD 2C 9H 7S', '8D', 'TD'], '-', '12 13 1h'],
    ['frees the 2 of clubs', ['KD 2C 7S', '8D'], '-', '12 1h'],
    ['empties a pile', ['7S', '8D'], '-', '12'],
    ['frees the cell', ['8D'], '7S', 'a1'],
    ['makes room for the Queen of hearts', ['KD 7S', '8D', '4C QH'], '-', '12 31'],
    [null, ['KD 7S', '8D', '4C QH'], '-', '12 3a'],
    [null, ['KD 2C'], '-', '1h'],
  ])('is %s', async (purpose, piles, cell, line) => {
    const [variant, position] = [variantOf('siegecraft'), sketch(piles, cell, [1, 1, 1, 1])];
    const oracle = new Oracle(answering('winnable', line.split(' ')));
    await oracle.findLine(variant, position, EFFORT);
    const hint = hintFor(oracle, variant, position);
    const text = splitAtCards(
      describeAnswer({ game: startGame(variant, position) }, { kind: 'hint', hint }),
    )
      .map((part) => (part.at ? part : cardName(part)))
      .join('');
    expect(/^Move the [^.]+\.(?: It (.+)\.)?$/.exec(text)[1] ?? null).toBe(purpose);
  });
});

describe('the oracle', () => {
  const variant = variantOf('siegecraft');
  const start = dealPosition(variant, 1);

  it.each([
    ['unwinnable', 1],
    ['unknown', 2],
  ])('remembers only what is proved: %s', async (verdict, searches) => {
    const solver = answering(verdict);
    const oracle = new Oracle(solver);
    expect(await oracle.verdict(variant, start, EFFORT)).toBe(verdict);
    expect(await oracle.findLine(variant, start, EFFORT)).toBe(verdict);
    expect(solver.solve).toHaveBeenCalledTimes(searches);
  });

  it('gives no answer to a question that was dropped meanwhile', async () => {
    const controller = new AbortController();
    const effort = { ...EFFORT, signal: controller.signal };
    const asked = new Oracle(answering('winnable')).verdict(variant, start, effort);
    controller.abort();
    await expect(asked).rejects.toThrow(/abort/i);
  });
});

describe('the move that lost a game', () => {
  const played = (game, moves) => moves.reduce((game, move) => playStep(game, [move]), game);

  function wanderOn(game) {
    for (let more = 0; more < 5; more++) {
      game = played(game, legalMoves(game.variant, positionOf(game)).slice(0, 1));
    }
    return game;
  }

  it('is found in every trap', async () => {
    for (const trap of reference('traps')) {
      const game = wanderOn(played(startGame(trap.variant, positionIn(trap)), [trap.losingMove]));
      const findings = await examine(game, new Oracle(realSolver()), EFFORT);
      expect(describeReview({ game, findings })).toMatch(
        /^Move 1 lost the game: .+ to its foundation\.$/,
      );
    }
  });

  it('is found deep in a game, where a plain search confirms that it loses', async () => {
    const found = new Set();
    for (const { variant, deal, moves } of reference('lines').filter(
      ({ variant }) => variant.cells < 2,
    )) {
      const won = played(startGame(variant, dealPosition(variant, deal)), moves.split(' '));
      const blunders = won.positions
        .slice(2, 30)
        .flatMap((position, index) =>
          legalMoves(variant, position).map((move) => played(seek(won, index + 2), [move])),
        );
      const blunder = blunders.findLast((game) => canWin(variant, positionOf(game), 12) === false);
      if (!blunder) continue;
      const game = wanderOn(blunder);
      const findings = await examine(game, new Oracle(realSolver()), EFFORT);
      expect(describeReview({ game, findings })).toContain(`Move ${blunder.cursor} lost the game`);
      found.add(blunder.cursor);
    }
    expect(found.size).toBeGreaterThan(10);
  });

  it('is found wherever it lies, or else left open around a position that is undecided', async () => {
    const game = { positions: Array.from({ length: 31 }, (_, cursor) => cursor) };
    for (let firstLost = 0; firstLost <= 31; firstLost++) {
      const truth = (cursor) => (cursor < firstLost ? 'winnable' : 'unwinnable');
      const sure = { verdict: async (_, cursor) => truth(cursor) };
      expect(await findBounds(sure, game, 30, EFFORT)).toEqual({
        lastWinnable: firstLost - 1,
        firstLost,
      });

      const hard = Math.min(firstLost, 30);
      const unsure = {
        verdict: async (_, cursor) => (cursor === hard ? 'unknown' : truth(cursor)),
      };
      const bounds = await findBounds(unsure, game, 30, EFFORT);
      expect(isSettled(bounds)).toBe(false);
      for (const cursor of game.positions) {
        expect([truth(cursor), 'unknown']).toContain(verdictAt(bounds, cursor));
      }
    }
  });
});
