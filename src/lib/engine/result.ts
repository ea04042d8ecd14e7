/** What was wrong with some input: a code for programs, and a sentence for the player. */
export interface Fault<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export interface Failure<Code extends string = string> {
  readonly ok: false;
  readonly error: Fault<Code>;
}

export type Result<T, Code extends string = string> =
  { readonly ok: true; readonly value: T } | Failure<Code>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<Code extends string>(code: Code, message: string): Failure<Code> {
  return { ok: false, error: { code, message } };
}

const LONGEST_QUOTE = 24;

/** Quotes someone's text inside a message, which stays one short line whatever the text holds. */
export function quote(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE).replace(/[\p{C}\s]+/gu, ' ');
  return `"${line}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
