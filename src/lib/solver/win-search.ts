import { KING } from '../engine/cards';
import { HOME, MOST_STEPS, type Board, type Step } from './board';
import type { Budget, Task } from './budget';
import { Estimate, WEIGHTS } from './estimate';
import { Frontier } from './frontier';
import { Relaxation, type Ranks } from './relaxation';
import { NONE, type Node, type StateTable } from './state-table';

/** Marks a step that sends a card home as one of its twins. */
const AS_TWIN = 1 << 8;
const EXPANSIONS_PER_PAUSE = 256;

type Outcome = 'won' | 'exhausted' | 'paused' | 'full';

/** The last node of a real win, or why there is none. */
export type Finding = Node | 'unwinnable' | 'unknown';

/** One best-first search under one relaxation. docs/solver.md argues why it is sound. */
class Round {
  /** Off, every move is real. On, a card may go home as any of its twins. */
  relaxed = false;
  winner: Node = NONE;
  private readonly frontier: Frontier;
  private readonly steps = new Int32Array(MOST_STEPS);
  /** A list, through the table's links, of nodes whose relaxed moves are not all real ones. */
  private doubtful: Node = NONE;
  private doubt = false;

  constructor(
    private readonly board: Board,
    private readonly table: StateTable,
    private readonly estimate: Estimate,
    private readonly relaxation: Relaxation,
  ) {
    this.frontier = new Frontier(table);
    table.clear(relaxation.mask);
    board.restart();
    this.visit(NONE, 0);
  }

  advance(): Outcome {
    for (let turn = 0; turn < EXPANSIONS_PER_PAUSE; turn++) {
      if (this.winner !== NONE) return 'won';
      if (!this.table.reserve(MOST_STEPS)) return 'full';
      let node = this.frontier.pop();
      if (node === NONE) {
        if (this.doubtful === NONE) return 'exhausted';
        this.relaxed = true;
        node = this.doubtful;
        this.doubtful = this.table.links[node];
      }
      this.expand(node);
    }
    return 'paused';
  }

  private expand(node: Node): void {
    const { board, table, steps } = this;
    this.doubt = false;
    table.load(node, board);
    const count = board.listSteps(steps);
    this.bankAsTwins(node);
    for (let index = 0; index < count; index++) {
      const step = steps[index];
      table.load(node, board);
      board.play(step);
      if (step >> 4 === HOME || board.isSafe(board.top(step & 15))) this.bankSafeCards();
      this.visit(node, step);
    }
    if (this.doubt) {
      table.links[node] = this.doubtful;
      this.doubtful = node;
    }
  }

  private bankAsTwins(node: Node): void {
    const { board } = this;
    let neededRanks = 0;
    for (let suit = 0; suit < 4; suit++) neededRanks |= 2 << board.foundation(suit);
    for (let from = 0; from < board.places; from++) {
      const face = board.top(from);
      if ((neededRanks & (1 << (face >> 2))) === 0) continue;
      const twins = this.relaxation.twinsOf(face);
      for (let suit = 0; twins >> suit !== 0; suit++) {
        const twin = (face & ~3) | suit;
        if ((twins & (1 << suit)) === 0 || !board.isNeeded(twin)) continue;
        if (!this.relaxed) {
          this.doubt = true;
          return;
        }
        board.swap(face, twin);
        board.play(from | (HOME << 4));
        this.bankSafeCards();
        this.visit(node, from | (HOME << 4) | AS_TWIN);
        this.table.load(node, board);
      }
    }
  }

  /** A card with a twin may not be safe in a merged position, so a proof cannot force it home. */
  private bankSafeCards(): void {
    const { board } = this;
    for (let from = 0; from < board.places; from++) {
      const face = board.top(from);
      if (!board.isSafe(face)) continue;
      if (this.relaxation.twinsOf(face) !== 0) {
        if (this.relaxed) continue;
        this.doubt = true;
      }
      board.play(from | (HOME << 4));
      from = -1;
    }
  }

  private visit(parent: Node, step: Step): void {
    const node = this.table.add(this.board, parent, step);
    if (node === NONE) return;
    if (this.board.isWon()) this.winner = node;
    this.frontier.push(node, this.estimate.get());
  }
}

/** The rank whose forgotten suits let a relaxed line win. */
function rankToRemember(board: Board, table: StateTable, last: Node, remembered: Ranks): number {
  const cheat = table.pathTo(last).find((node) => table.stepTo(node) & AS_TWIN);
  if (cheat !== undefined) {
    table.load(table.parentOf(cheat), board);
    return board.top(table.stepTo(cheat) & 15) >> 2;
  }
  let rank = 2;
  while (rank < KING && remembered & (1 << rank)) rank++;
  return rank;
}

/**
 * Decides a position that has no safe move. Whenever only the relaxed game is won, the search starts
 * again and remembers the suits of one rank more, so at the worst it ends as an exact search.
 */
export function* searchWin(board: Board, table: StateTable, budget: Budget): Task<Finding> {
  const estimate = new Estimate(board, WEIGHTS);
  for (let remembered: Ranks = 0; ;) {
    if (!table.reserve(1)) return 'unknown';
    const round = new Round(board, table, estimate, new Relaxation(board, remembered));
    let outcome = round.advance();
    for (; outcome === 'paused' && !budget.isSpent(); outcome = round.advance()) yield;
    if (outcome === 'exhausted') return 'unwinnable';
    if (outcome !== 'won') return 'unknown';
    if (!round.relaxed) return round.winner;
    remembered |= 1 << rankToRemember(board, table, round.winner, remembered);
  }
}
