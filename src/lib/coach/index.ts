/** All of the coach's reasoning, as one chunk that loads with the first question. */

export { SolverClient } from '../solver/client';
export { answer } from './answers';
export { hintFor } from './hint';
export { Oracle } from './oracle';
export { describeLoss, describeLostStart, findBounds, isSettled } from './turning-point';
