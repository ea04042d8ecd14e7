const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const LETTER_BITS = 6;

/** A width that fills a letter exactly, so that no number straddles two. */
type Bits = 1 | 2 | 3 | 6;

/** Writes small numbers, `bits` wide each, as base-64 letters. The last is padded with zeros. */
export function pack(numbers: readonly number[], bits: Bits): string {
  const each = LETTER_BITS / bits;
  let text = '';
  for (let first = 0; first < numbers.length; first += each) {
    const group = numbers.slice(first, first + each);
    text += LETTERS[group.reduce((sum, number, index) => sum | (number << (index * bits)), 0)];
  }
  return text;
}

export function unpack(text: string, bits: Bits): number[] {
  const numbers: number[] = [];
  for (const letter of text) {
    const group = LETTERS.indexOf(letter);
    for (let shift = 0; shift < LETTER_BITS; shift += bits) {
      numbers.push((group >> shift) & ((1 << bits) - 1));
    }
  }
  return numbers;
}

/** Writes rising deal numbers as one bit for each deal. */
export function packDeals(deals: readonly number[]): string {
  const bits = Array<number>(deals.at(-1) ?? 0).fill(0);
  for (const deal of deals) bits[deal - 1] = 1;
  return pack(bits, 1);
}

export function unpackDeals(text: string): number[] {
  const deals: number[] = [];
  unpack(text, 1).forEach((bit, index) => bit && deals.push(index + 1));
  return deals;
}
