import { applyAction, guestsOf } from '$lib/coach/plans/actions';
import type { Prover } from '$lib/coach/prover';
import type { Reason } from '$lib/coach/report';
import { findReason } from '$lib/coach/review/reason';
import { findBounds, isSettled } from '$lib/coach/turning-point';
import type { Card } from '$lib/engine/cards';
import { movesOf, positionOf, seek, type Game } from '$lib/engine/game';
import { HOME } from '$lib/engine/places';
import type { Position } from '$lib/engine/position';
import type { Services } from '$lib/features/services';
import { stepAt } from '$lib/table/mode';
import { findIdea } from './puzzles/idea';
import { judge } from './puzzles/judge';
import { hasTrap, type Exercise, type Idea, type Judgement } from './puzzles/puzzle';

/** A result waits this long for its explanation, so that the two mostly appear as one. */
const TOGETHER_MS = 40;

interface Explanation {
  /** Why a wrong step loses. For a move home, `missed` are the cards that needed it as a host. */
  readonly reason?: Reason | null;
  readonly missed?: readonly Card[];
  readonly idea?: Idea;
}

/** The judgement of the step that led to `position`, which is at `cursor` of its line. */
export type Finding = Judgement &
  Explanation & {
    readonly cursor: number;
    readonly position: Position;
    /** Whether its explanation is still to come. */
    readonly isBusy?: boolean;
  };

export type JudgeNeeds = Pick<Services, 'tasks' | 'clock'>;

type Job = (prover: Prover) => Promise<void>;

const isResult = ({ code }: Judgement): boolean => code === 'right' || code === 'wrong';

/**
 * Judges a puzzle's steps in the order in which they were played, while the player goes on. So a
 * wrong step counts even if it is undone before its turn.
 */
export class PuzzleJudge {
  readonly #needs: JudgeNeeds;
  readonly #puzzle: Exercise;
  readonly #onResult: (solved: boolean) => void;
  #findings: readonly Finding[] = $state.raw([]);
  #jobs: Job[] = [];
  #isStopped = false;

  constructor(needs: JudgeNeeds, puzzle: Exercise, onResult: (solved: boolean) => void) {
    this.#needs = needs;
    this.#puzzle = puzzle;
    this.#onResult = onResult;
  }

  /** The first result on the way to the cursor, or else what is known of the last step. */
  findingFor({ positions, cursor }: Game): Finding | null {
    const onTheWay = this.#findings.filter(
      (finding) => finding.cursor <= cursor && positions[finding.cursor] === finding.position,
    );
    return onTheWay.find(isResult) ?? onTheWay.find((one) => one.cursor === cursor) ?? null;
  }

  /** Runs a job after all those before it. One that is interrupted starts again. */
  inTurn(job: Job): void {
    if (this.#isStopped || this.#jobs.push(job) > 1) return;
    this.#needs.tasks.set('judge', {
      run: async ({ signal, proverFor }) => {
        for (const jobs = this.#jobs; jobs.length > 0; jobs.shift()) {
          await jobs[0](proverFor(this.#puzzle.variant));
          signal.throwIfAborted();
        }
      },
      onFailed: () => (this.#jobs = []),
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#needs.tasks.set('judge');
  }

  /** Works out why the trap loses, which also starts the solver. No move waits for this. */
  warmUp(): void {
    if (!hasTrap(this.#puzzle)) return;
    const { variant, start, trap } = this.#puzzle;
    const trapped = applyAction(variant, start, trap);
    this.#needs.tasks.set('warm-up', {
      async run({ proverFor }) {
        const prover = proverFor(variant);
        await prover.verdict(trapped);
        await findReason(prover, trapped);
      },
    });
  }

  /** Judges the last step of the game. */
  judge(game: Game): void {
    this.inTurn(async (prover) => {
      const earlier = this.findingFor(seek(game, game.cursor - 1));
      if (earlier && isResult(earlier)) return;
      const [before, position] = game.positions.slice(game.cursor - 1);
      const judgement = await judge(prover, this.#puzzle, before, position);
      let judged = game;
      // A step that could not be judged in its turn may be the one that lost.
      if (judgement.code === 'wrong' && game.cursor > 1 && earlier?.code !== 'open') {
        const bounds = await findBounds(prover, game, game.cursor);
        if (isSettled(bounds)) judged = seek(game, bounds.firstLost);
      }
      prover.effort.signal.throwIfAborted();
      if (isResult(judgement)) this.#onResult(judgement.code === 'right');
      await this.#tell(judged, judgement, prover);
    });
  }

  /** Takes a line that is known to reach the goal. */
  accept(game: Game): void {
    const judgement = { code: 'right', ending: 'goal' } as const;
    this.#note(game, { ...judgement, isBusy: true });
    this.inTurn((prover) => this.#tell(game, judgement, prover));
  }

  async #tell(game: Game, judgement: Judgement, prover: Prover): Promise<void> {
    const showBare = (): void => this.#note(game, { ...judgement, isBusy: true });
    const cancel = this.#needs.clock.after(TOGETHER_MS, showBare);
    let explanation: Explanation = {};
    try {
      explanation = await this.#explain(game, judgement, prover);
    } finally {
      cancel();
      this.#note(game, { ...judgement, ...explanation });
    }
  }

  async #explain(game: Game, { code }: Judgement, prover: Prover): Promise<Explanation> {
    const { variant, positions, cursor } = game;
    if (code === 'right' && hasTrap(this.#puzzle))
      return { idea: await findIdea(prover, this.#puzzle, movesOf(game)) };
    if (code !== 'wrong') return {};
    const { cards, to } = stepAt(game, cursor - 1);
    return {
      reason: await findReason(prover, positionOf(game)),
      missed: to === HOME ? guestsOf(variant, positions[cursor - 1], cards[0]) : [],
    };
  }

  #note(game: Game, what: Judgement & Explanation & { isBusy?: boolean }): void {
    const position = positionOf(game);
    const others = this.#findings.filter((finding) => finding.position !== position);
    const findings = [...others, { ...what, cursor: game.cursor, position }];
    this.#findings = findings.sort((a, b) => a.cursor - b.cursor);
  }
}
