import type { Card } from '../../lib/engine/cards';
import { dealPosition } from '../../lib/engine/deals';
import type { Variant } from '../../lib/engine/games';
import type { Move } from '../../lib/engine/places';
import type { Position } from '../../lib/engine/position';
import { seededRandom } from './random';
import { Table, formatMove } from './table';

/** The positions that the player looks at in one try, before giving up. */
const PATIENCE = 1500;
/** How many moves ahead the player sees in one turn, and how many positions. */
const DEPTH = 4;
const GLANCE = 25;
/** Having undone a turn, the chance of undoing the one before it too. */
const UNDO_MORE = 0.85;

const MOST_MOVES = 96;
const SLOTS = 4096;

interface Try {
  /** The positions that the player looked at. */
  readonly effort: number;
  /** The least mess reached, as a share of the deal's: 0 for a win. */
  readonly shortfall: number;
  /** Null if the player gave up. */
  readonly win: Move[] | null;
}

/**
 * Plays as a casual person does. Each turn is the first short sequence that it notices to leave the
 * board tidier. When it sees none, it undoes a few turns and tries something that it has not yet.
 */
export class Player {
  private readonly table: Table;
  private readonly lists = new Uint8Array(MOST_MOVES * (DEPTH + 1));
  /** Small hash tables of the positions met. Like a person's memory, they may lose old entries. */
  private readonly tried = new Int32Array(SLOTS);
  private readonly seen = new Int32Array(SLOTS);
  private readonly seenDepth = new Uint8Array(SLOTS);
  /** Mixed into the keys of `seen`, so that a new look ahead need not clear it. */
  private look = 0;
  private readonly moves: number[] = [];
  private readonly carried: Card[] = [];
  private effort = 0;
  private glanceEnd = 0;
  private random = seededRandom(0);

  constructor(private readonly variant: Variant) {
    this.table = new Table(variant);
  }

  /** One try at a deal. The same deal and seed, from 0 to 63, always give the same try. */
  play(deal: number, seed: number): Try {
    const { table, moves } = this;
    this.begin(dealPosition(this.variant, deal), deal * 64 + seed);

    const dealt = table.mess;
    const turns: number[] = [];
    let least = dealt;
    let slack = 0;
    while (table.mess > 0 && this.effort < PATIENCE) {
      const turn = moves.length;
      this.tried[table.hash & (SLOTS - 1)] = table.hash;
      if (this.takeTurn(table.mess + slack)) {
        turns.push(turn);
        least = Math.min(least, table.mess);
        slack = 0;
      } else if (turns.length > 0) {
        this.undoTurns(turns);
        slack = 1;
      } else {
        slack += 4; // Stuck on the deal itself: things must get worse before they get better.
      }
    }
    const win = table.mess === 0 ? moves.map(formatMove) : null;
    return { effort: this.effort, shortfall: least / dealt, win };
  }

  /** The moves that it makes from a position, until it wins or would first have to undo. */
  playOn(position: Position, seed: number): Move[] {
    this.begin(position, seed);
    while (this.table.mess > 0 && this.takeTurn(this.table.mess));
    return this.moves.map(formatMove);
  }

  private begin(position: Position, seed: number): void {
    this.table.load(position);
    this.random = seededRandom(seed);
    this.tried.fill(0);
    this.seen.fill(0);
    this.look = this.effort = this.moves.length = this.carried.length = 0;
  }

  private undoTurns(turns: number[]): void {
    let back = turns.pop()!;
    while (turns.length > 0 && this.random() < UNDO_MORE) back = turns.pop()!;
    while (this.moves.length > back) this.undoMove();
  }

  private undoMove(): void {
    this.table.takeBack(this.moves.pop()!, this.carried.pop()!);
  }

  private takeTurn(mess: number): boolean {
    this.glanceEnd = this.effort + GLANCE;
    for (let depth = 1; depth <= DEPTH && this.effort < this.glanceEnd; depth++) {
      this.look = (this.look + 0x9e3779b9) | 0;
      if (this.lookAhead(mess, depth)) return true;
    }
    return false;
  }

  /** Leaves the table at an untried position with less mess than `mess`, if it finds one. */
  private lookAhead(mess: number, depth: number): boolean {
    const { table, lists } = this;
    const key = table.hash ^ this.look;
    const slot = key & (SLOTS - 1);
    if (this.seen[slot] === key && this.seenDepth[slot] >= depth) return false;
    if (this.effort >= this.glanceEnd) return false;
    this.seen[slot] = key;
    this.seenDepth[slot] = depth;
    this.effort++;

    const start = depth * MOST_MOVES;
    const count = table.listMoves(lists, start) - start;
    const first = Math.floor(this.random() * count);
    for (let index = 0; index < count; index++) {
      const move = lists[start + ((first + index) % count)];
      this.moves.push(move);
      this.carried.push(table.play(move));
      if (table.mess < mess && (count === 1 || this.isUntried())) return true;
      if (depth > 1 && this.lookAhead(mess, depth - 1)) return true;
      this.undoMove();
    }
    return false;
  }

  private isUntried(): boolean {
    return this.tried[this.table.hash & (SLOTS - 1)] !== this.table.hash;
  }
}

const SEEDS = [0, 1, 2, 3];
export const TOP_SCORE = 63;
/** The effort of a win that needs no thought, as a power of two. It scores 0. */
const EFFORTLESS = 6;
/** Giving up counts as at least twice the patience, and more the further off the win was. */
const GIVING_UP = { least: Math.log2(PATIENCE) + 1, byShortfall: 3 };

export function triesAt(player: Player, deal: number): Try[] {
  return SEEDS.map((seed) => player.play(deal, seed));
}

/** From 0 to 63: the mean logarithm of the effort, so that one unlucky try does not decide it. */
export function scoreOf(tries: readonly Try[]): number {
  const logs = tries.map(({ win, effort, shortfall }) =>
    win ? Math.log2(effort) : GIVING_UP.least + GIVING_UP.byShortfall * shortfall,
  );
  const mean = logs.reduce((sum, log) => sum + log) / logs.length;
  const span = GIVING_UP.least + GIVING_UP.byShortfall - EFFORTLESS;
  return Math.round(Math.max(0, (mean - EFFORTLESS) / span) * TOP_SCORE);
}
