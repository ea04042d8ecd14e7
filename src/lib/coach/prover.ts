import type { Autoplay } from '../engine/autoplay';
import type { Variant } from '../engine/games';
import type { Move } from '../engine/places';
import { applyMove, isWon, positionKey, type Position } from '../engine/position';
import type { Reach } from '../solver/reach';
import type { AskOptions, Solver } from '../solver/solver';
import type { Analysis, Solution, Verdict } from '../solver/types';
import type { PlannedHint } from './plan';
import { Planner } from './plans/course';

/** The shortest win that a fixed search finds, and whether it proved that none is shorter. */
export interface Par {
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

const MOST_REMEMBERED = 20_000;

/** What the solver has proved. Provers share one, so that no position is searched twice. */
export class VerdictCache {
  /** The limit that ended the last undecided search. */
  limit: Solution['limit'];
  readonly proved = new Map<string, Verdict>();
  /** The rest of the shortest win known, for each position along one. */
  readonly lines = new Map<string, readonly Move[]>();
  readonly outlooks = new Map<string, Analysis['outlook']>();
  readonly reaches = new Map<string, Reach>();
  readonly pars = new Map<string, Par | null>();
  readonly planner = new Planner();

  constructor(readonly solver: Solver) {}
}

/** Asks about one variant's positions, with one effort. Once its signal aborts, a search rejects. */
export class Prover {
  constructor(
    readonly cache: VerdictCache,
    readonly variant: Variant,
    readonly effort: AskOptions,
  ) {}

  withEffort(effort: AskOptions): Prover {
    return new Prover(this.cache, this.variant, effort);
  }

  async verdict(position: Position): Promise<Verdict> {
    if (isWon(position)) return 'winnable';
    return this.cache.proved.get(this.#keyOf(position)) ?? this.#search(position, false);
  }

  /** A short win, or else the verdict `unwinnable` or `unknown`. A won position needs no move. */
  async line(position: Position): Promise<readonly Move[] | Verdict> {
    if (isWon(position)) return [];
    const { proved, lines } = this.cache;
    const key = this.#keyOf(position);
    if (proved.get(key) === 'unwinnable') return 'unwinnable';
    const verdict = lines.has(key) ? 'winnable' : await this.#search(position, true);
    return lines.get(key) ?? verdict;
  }

  /** The next hint, or else the verdict `unwinnable` or `unknown`. The position must not be won. */
  async hint(position: Position, autoplay: Autoplay): Promise<PlannedHint | Verdict> {
    const { planner } = this.cache;
    const resumed = planner.resume(this.variant, position, autoplay);
    if (resumed) return resumed;
    const line = await this.line(position);
    return typeof line === 'string' ? line : planner.begin(this.variant, position, line, autoplay);
  }

  /** Whether it is proved that no card can ever go home from here. */
  async isDead(position: Position): Promise<boolean> {
    const { proved, solver } = this.cache;
    const { timeMs, signal } = this.effort;
    if (proved.get(this.#keyOf(position)) === 'winnable') return false;
    const answer = await solver.checkDead(this.variant, position, { timeMs, signal });
    signal.throwIfAborted();
    return answer === 'dead';
  }

  /** The verdict after each legal single-card move. */
  async outlook(position: Position): Promise<Analysis['outlook']> {
    const { cache, variant, effort } = this;
    const key = this.#keyOf(position);
    const known = cache.outlooks.get(key);
    if (known) return known;
    const { outlook, limit } = await cache.solver.analyse(variant, position, effort);
    effort.signal.throwIfAborted();
    if (limit) cache.limit = limit;
    else cache.outlooks.set(key, outlook);
    return outlook;
  }

  /** All that can still happen in a lost position, or null if that is too much to list. */
  async reach(position: Position): Promise<Reach | null> {
    const { cache, variant, effort } = this;
    const key = this.#keyOf(position);
    const reach =
      cache.reaches.get(key) ?? (await cache.solver.findReach(variant, position, effort));
    effort.signal.throwIfAborted();
    if (reach) cache.reaches.set(key, reach);
    return reach;
  }

  /** Finds par in the background, where it delays no other question. Null if no win was found. */
  async par(start: Position): Promise<Par | null> {
    const { cache, variant, effort } = this;
    const key = this.#keyOf(start);
    const known = cache.pars.get(key);
    if (known !== undefined) return known;
    const { verdict, moves, optimal } = await cache.solver.findPar(variant, start, effort.signal);
    effort.signal.throwIfAborted();
    const par = verdict === 'winnable' ? { moves, optimal } : null;
    if (verdict !== 'unknown') cache.pars.set(key, par);
    this.#noteLine(start, moves);
    return par;
  }

  #keyOf(position: Position): string {
    return `${this.variant.key}:${positionKey(position)}`;
  }

  async #search(start: Position, shorten: boolean): Promise<Verdict> {
    const { cache, variant, effort } = this;
    effort.signal.throwIfAborted();
    const solution = await cache.solver.solve(variant, start, { ...effort, shorten });
    effort.signal.throwIfAborted();
    if (solution.verdict === 'unknown') {
      cache.limit = solution.limit;
      return 'unknown';
    }

    if (cache.proved.size > MOST_REMEMBERED) {
      for (const known of [cache.proved, cache.lines, cache.outlooks, cache.reaches]) known.clear();
    }
    cache.proved.set(this.#keyOf(start), solution.verdict);
    if (shorten) this.#noteLine(start, solution.moves);
    return solution.verdict;
  }

  #noteLine(start: Position, moves: readonly Move[]): void {
    const { proved, lines } = this.cache;
    let position = start;
    for (const [index, move] of moves.entries()) {
      const key = this.#keyOf(position);
      proved.set(key, 'winnable');
      const known = lines.get(key)?.length ?? Infinity;
      if (moves.length - index < known) lines.set(key, moves.slice(index));
      position = applyMove(position, move);
    }
  }
}
