/**
 * Sets of small numbers, held as the bits of one word, and arrays for the searches' inner loops.
 * The small functions of those loops are constants, which V8 inlines without checking them.
 */

export function sizeOf(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The set must not be empty. */
export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

/** A small array without a buffer of its own can move in memory, so no code can be built round it. */
export const fixedBytes = (length: number): Uint8Array => new Uint8Array(new ArrayBuffer(length));
export const fixedWords = (length: number): Int32Array =>
  new Int32Array(new ArrayBuffer(4 * length));
