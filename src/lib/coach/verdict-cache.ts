import type { Autoplay } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import type { Move } from '../engine/places';
import { applyMove, isWon, positionKey, type Position } from '../engine/position';
import type { Reach } from '../solver/reach';
import type { AskOptions, Solver } from '../solver/solver';
import type { Analysis, Solution, Verdict } from '../solver/types';
import type { PlannedHint } from './plan';
import { Planner } from './plans/course';

/** How hard to think about one question. Once the signal aborts, the question rejects. */
export type Effort = AskOptions;

/** The shortest win that a fixed search finds, and whether it proved that none is shorter. */
export interface Par {
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

const MOST_REMEMBERED = 20_000;

function keyOf(variant: Variant, position: Position): string {
  return `${variant.key}:${positionKey(position)}`;
}

/** Asks the solver, and remembers what it has proved, so that no position is searched twice. */
export class VerdictCache {
  /** The limit that ended the last undecided search. */
  limit: Solution['limit'];

  readonly #solver: Solver;
  readonly #proved = new Map<string, Verdict>();
  /** The rest of the shortest win known, for each position along one. */
  readonly #lines = new Map<string, readonly Move[]>();
  readonly #outlooks = new Map<string, Analysis['outlook']>();
  readonly #reaches = new Map<string, Reach>();
  readonly #pars = new Map<string, Par | null>();
  readonly #planner = new Planner();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  async verdict(variant: Variant, position: Position, effort: Effort): Promise<Verdict> {
    if (isWon(position)) return 'winnable';
    const proved = this.#proved.get(keyOf(variant, position));
    return proved ?? this.#search(variant, position, effort, false);
  }

  /** A short win, or else the verdict `unwinnable` or `unknown`. The position must not be won. */
  async line(
    variant: Variant,
    position: Position,
    effort: Effort,
  ): Promise<readonly Move[] | Verdict> {
    const key = keyOf(variant, position);
    if (this.#proved.get(key) === 'unwinnable') return 'unwinnable';
    const verdict = this.#lines.has(key)
      ? 'winnable'
      : await this.#search(variant, position, effort, true);
    return this.#lines.get(key) ?? verdict;
  }

  /** The next hint, or else the verdict `unwinnable` or `unknown`. The position must not be won. */
  async hint(
    variant: Variant,
    position: Position,
    autoplay: Autoplay,
    effort: Effort,
  ): Promise<PlannedHint | Verdict> {
    const resumed = this.#planner.resume(variant, position, autoplay);
    if (resumed) return resumed;
    const line = await this.line(variant, position, effort);
    return typeof line === 'string' ? line : this.#planner.begin(variant, position, line, autoplay);
  }

  /** Whether it is proved that no card can ever go home from here. */
  async isDead(variant: Variant, position: Position, { timeMs, signal }: Effort): Promise<boolean> {
    if (this.#proved.get(keyOf(variant, position)) === 'winnable') return false;
    const answer = await this.#solver.checkDead(variant, position, { timeMs, signal });
    signal.throwIfAborted();
    return answer === 'dead';
  }

  /** The verdict after each legal single-card move. */
  async outlook(
    variant: Variant,
    position: Position,
    effort: Effort,
  ): Promise<Analysis['outlook']> {
    const key = keyOf(variant, position);
    const known = this.#outlooks.get(key);
    if (known) return known;
    const { outlook, limit } = await this.#solver.analyse(variant, position, effort);
    effort.signal.throwIfAborted();
    if (limit) this.limit = limit;
    else this.#outlooks.set(key, outlook);
    return outlook;
  }

  /** All that can still happen in a lost position, or null if that is too much to list. */
  async reach(variant: Variant, position: Position, effort: Effort): Promise<Reach | null> {
    const key = keyOf(variant, position);
    const reach =
      this.#reaches.get(key) ?? (await this.#solver.findReach(variant, position, effort));
    effort.signal.throwIfAborted();
    if (reach) this.#reaches.set(key, reach);
    return reach;
  }

  /** Finds par in the background, where it delays no other question. Null if no win was found. */
  async par(variant: Variant, start: Position, signal: AbortSignal): Promise<Par | null> {
    const key = keyOf(variant, start);
    const known = this.#pars.get(key);
    if (known !== undefined) return known;
    const { verdict, moves, optimal } = await this.#solver.findPar(variant, start, signal);
    signal.throwIfAborted();
    const par = verdict === 'winnable' ? { moves, optimal } : null;
    if (verdict !== 'unknown') this.#pars.set(key, par);
    this.#noteLine(variant, start, moves);
    return par;
  }

  async #search(
    variant: Variant,
    start: Position,
    effort: Effort,
    shorten: boolean,
  ): Promise<Verdict> {
    const { signal } = effort;
    signal.throwIfAborted();
    const solution = await this.#solver.solve(variant, start, { ...effort, shorten });
    signal.throwIfAborted();
    if (solution.verdict === 'unknown') {
      this.limit = solution.limit;
      return 'unknown';
    }

    if (this.#proved.size > MOST_REMEMBERED) {
      for (const memory of [this.#proved, this.#lines, this.#outlooks, this.#reaches]) {
        memory.clear();
      }
    }
    this.#proved.set(keyOf(variant, start), solution.verdict);
    if (shorten) this.#noteLine(variant, start, solution.moves);
    return solution.verdict;
  }

  #noteLine(variant: Variant, start: Position, moves: readonly Move[]): void {
    let position = start;
    for (const [index, move] of moves.entries()) {
      const key = keyOf(variant, position);
      this.#proved.set(key, 'winnable');
      const known = this.#lines.get(key)?.length ?? Infinity;
      if (moves.length - index < known) this.#lines.set(key, moves.slice(index));
      position = applyMove(position, move);
    }
  }
}
