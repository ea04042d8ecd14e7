import { Prover, VerdictCache } from '../lib/coach/prover';
import type { Variant } from '../lib/engine/games';
import { Budget, finish } from '../lib/solver/budget';
import { taskFor, type Answers, type Kind, type Question } from '../lib/solver/service';
import type { Solver } from '../lib/solver/solver';

async function ask<Of extends Kind>(question: Question<Of>): Promise<Answers[Of]> {
  return finish(taskFor(question, new Budget({})));
}

/** The real searches, without their worker or a time limit. */
export const DIRECT_SOLVER: Solver = {
  solve: (variant, position, { shorten }) =>
    ask({ kind: shorten ? 'shorten' : 'solve', variant, position }),
  checkDead: (variant, position) => ask({ kind: 'dead', variant, position }),
  analyse: (variant, position) => ask({ kind: 'analyse', variant, position }),
  findReach: (variant, position) => ask({ kind: 'reach', variant, position }),
  findPar: (variant, position) => ask({ kind: 'par', variant, position }),
};

const FULL_EFFORT = { timeMs: Infinity, signal: new AbortController().signal };

/** A prover that knows nothing yet, and has no time limit. */
export function newProver(variant: Variant, solver: Solver = DIRECT_SOLVER): Prover {
  return new Prover(new VerdictCache(solver), variant, FULL_EFFORT);
}
