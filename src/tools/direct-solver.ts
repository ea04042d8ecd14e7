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

export const FULL_EFFORT = { timeMs: Infinity, signal: new AbortController().signal };
