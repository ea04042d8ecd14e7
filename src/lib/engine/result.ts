type Param = string | number | readonly Param[] | Params;

/** Plain data, so that a fault can cross from a worker. */
export type Params = { readonly [name: string]: Param };

/** What was wrong with some input. lib/words makes a sentence of it. */
export type Fault<Code extends string = string> = {
  readonly code: Code;
  readonly params: Params;
};

export interface Failure<Code extends string = string> {
  readonly ok: false;
  readonly error: Fault<Code>;
}

export type Result<T, Code extends string = string> =
  { readonly ok: true; readonly value: T } | Failure<Code>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<Code extends string>(code: Code, params: Params = {}): Failure<Code> {
  return { ok: false, error: { code, params } };
}
