// Three move generators exist, for speed. Counting their move trees holds them to the same rules.

import { describe, expect, test } from 'vitest';
import { isSafeToBank, safeMoves } from '$lib/engine/autoplay';
import { dealPosition } from '$lib/engine/deals';
import { VARIANTS } from '$lib/engine/games';
import { legalMoves } from '$lib/engine/moves';
import { HOME, isCell, isPile, sourceOf, targetOf } from '$lib/engine/places';
import { applyMove, applyMoves, cardsAt, emptyPiles, freeCells } from '$lib/engine/position';
import * as board from '$lib/solver/packed-board';
import { CountedMoves } from '$lib/solver/short/counted-moves';
import { Table, formatMove } from '../../../src/tools/book/table';
import { putOnBoard, endgame, seeded, wander } from './support';

/*
 * A branch is one move and the autoplay after it. Each walker calls `visit` once for every branch,
 * with the cards that it sent home, while it stands at the branch's end.
 */

/** The other two use only the first free cell or empty pile, and leave a lone card in its pile. */
function isDistinct(position, move) {
  const [from, to] = [sourceOf(move), targetOf(move)];
  if (isCell(to)) return to === freeCells(position)[0];
  if (to === HOME || cardsAt(position, to).length > 0) return true;
  return to === emptyPiles(position)[0] && !(isPile(from) && cardsAt(position, from).length === 1);
}

function engineWalker(variant, start) {
  let position = start;
  return (visit) => {
    const before = position;
    for (const move of legalMoves(variant, before).filter((move) => isDistinct(before, move))) {
      const moved = applyMove(before, move);
      const autoplay = safeMoves(variant, moved);
      position = applyMoves(moved, autoplay);
      visit(autoplay.length + Number(targetOf(move) === HOME));
    }
  };
}

/** The solver makes moves home only as part of a counted move, so they are listed here. */
function solverWalker(variant, start) {
  putOnBoard(variant, start);
  const cardsHome = () => [0, 1, 2, 3].reduce((sum, suit) => sum + board.foundation(suit), 0);
  return (visit) => {
    const before = board.words.slice();
    const home = cardsHome();
    const moves = [...board.tops].flatMap((face, from) =>
      board.isNeeded(face) ? [[from, board.HOME]] : [],
    );
    const onMove = (from, to) => void (cardsHome() === home && moves.push([from, to]));
    new CountedMoves({ onMove }).listAll();
    for (const [from, to] of moves) {
      board.load(before, 0);
      board.move(from, to);
      board.autoplay();
      visit(cardsHome() - home);
    }
  };
}

function playerWalker(variant, start) {
  const table = new Table(variant);
  table.load(start);
  const list = new Uint8Array(128);
  const movesNow = () => list.slice(0, table.listMoves(list, 0));
  const goesHome = (move) => targetOf(formatMove(move)) === HOME;
  const foundations = [...start.foundations];

  function follow(move, banked, visit) {
    const card = table.play(move);
    const home = Number(goesHome(move));
    foundations[card & 3] += home;
    // The player's autoplay is to list a safe move alone. An unsafe one may be alone by chance.
    const [next, ...others] = movesNow();
    if (others.length === 0 && next !== undefined && goesHome(next) && isSafe(next)) {
      follow(next, banked + home, visit);
    } else {
      visit(banked + home);
    }
    foundations[card & 3] -= home;
    table.takeBack(move, card);
  }

  function isSafe(move) {
    const card = table.play(move);
    table.takeBack(move, card);
    return isSafeToBank(variant, { foundations }, card);
  }

  return (visit) => movesNow().forEach((move) => follow(move, 0, visit));
}

/** For each depth, the number of branches and of the cards that they send home. */
function perft(walk, depth) {
  const counts = Array.from({ length: depth }, () => ({ branches: 0, banked: 0 }));
  const descend = (level) =>
    walk((banked) => {
      counts[level].branches++;
      counts[level].banked += banked;
      if (level + 1 < depth) descend(level + 1);
    });
  descend(0);
  return counts;
}

describe.each(VARIANTS)('$key', (variant) => {
  test.each([
    ['deals', 5, 4, (random) => dealPosition(variant, 1 + random(2e9))],
    ['endgames', 24, 3, (random) => endgame(variant, random(10), random)],
  ])('the engine, the solver and the book player agree on %s', (_, count, depth, make) => {
    const random = seeded(7);
    const total = { branches: 0, banked: 0 };
    for (let round = 0; round < count; round++) {
      const played = wander(variant, make(random), random(4), random);
      const start = applyMoves(played, safeMoves(variant, played));
      const counts = perft(engineWalker(variant, start), depth);
      expect(perft(solverWalker(variant, start), depth)).toEqual(counts);
      expect(perft(playerWalker(variant, start), depth)).toEqual(counts);
      total.branches += counts.at(-1).branches;
      total.banked += counts.at(-1).banked;
    }
    expect(total.branches).toBeGreaterThan(500);
    expect(total.banked).toBeGreaterThan(50);
  });
});
