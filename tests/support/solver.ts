import { solve } from '$lib/solver/solve';
import { DIRECT_SOLVER, newProver } from '../../src/tools/direct-solver';

/** The real searches, without their worker. Par is any short win, as the real one takes a second. */
export const SOLVER = {
  ...DIRECT_SOLVER,
  findPar: async (variant, position) => ({
    ...solve(variant, position, { shorten: true }),
    optimal: false,
  }),
};

export const proverOf = (variant, solver = SOLVER) => newProver(variant, solver);
