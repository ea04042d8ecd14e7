import fc from 'fast-check';

const SCRAPS = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom('\n', ':', '-', ' ', ' AS', '10'),
);

/** The sample with a few small edits. */
export function garbled(sample) {
  return fc
    .array(fc.tuple(fc.nat(sample.length), fc.nat(4), SCRAPS), { maxLength: 4 })
    .map((edits) =>
      edits.reduce((out, [at, cut, put]) => out.slice(0, at) + put + out.slice(at + cut), sample),
    );
}
