/** All of the coach's reasoning, as one chunk that loads with the first question. */

export { SolverClient } from '../solver/client';
export { answer, findTrap, judgeHands } from './answers';
export { review } from './review/review';
export { findLosingSteps } from './turning-point';
export { Prover, VerdictCache } from './prover';
