/** The solver gave no answer, not even `unknown`: it did not load, or it has a bug. */
export class SolverFailure extends Error {
  override readonly name = 'SolverFailure';

  constructor(
    readonly code: 'not-loaded' | 'fault',
    cause?: unknown,
  ) {
    super(code, { cause });
  }
}
