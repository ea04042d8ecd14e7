import { seededRandom } from '../book/random';
import { sum } from '../bench/report';

/** A trial changes a weight by this much, and by this share of itself. */
const LEAST_CHANGE = 3;
const SHARE_CHANGED = 0.12;
/** How many rounds the usual difference in cost is averaged over. */
const MEMORY = 2000;

const sizeOf = (values: readonly number[]): number => sum(values.map(Math.abs));

/**
 * Spall's simultaneous perturbation: each round tries its own case with every weight changed at
 * random, then with the opposite changes, and moves towards the cheaper of the two. The weights keep
 * their total size, or estimates would outgrow the frontier's priorities.
 *
 * A cost is null where weights make no difference to it. `rate` is how far a usual difference in
 * cost moves a weight at first, as a share of its trial change.
 */
export function descend<Weights extends object>(
  start: Weights,
  costOf: (round: number, weights: Weights) => number | null,
  rounds: number,
  rate: number,
): Weights {
  const names = Object.keys(start);
  const random = seededRandom(rounds);
  let values: number[] = Object.values(start);
  const size = sizeOf(values);
  const named = (numbers: number[]): Weights =>
    Object.fromEntries(names.map((name, at) => [name, Math.round(numbers[at]) | 0])) as Weights;

  for (let round = 0, meanSquare = 0; round < rounds; round++) {
    const changes = values.map(
      (value) => (random() < 0.5 ? -1 : 1) * (LEAST_CHANGE + SHARE_CHANGED * Math.abs(value)),
    );
    const moved = (by: number): number[] => values.map((value, at) => value + by * changes[at]);
    const forth = costOf(round, named(moved(1)));
    const back = forth === null ? null : costOf(round, named(moved(-1)));
    if (forth === null || back === null || forth === back) continue;
    meanSquare += ((back - forth) ** 2 - meanSquare) / Math.min(round + 1, MEMORY);
    const next = moved(((back - forth) / Math.sqrt(meanSquare)) * rate * (1 - round / rounds));
    const scale = size / sizeOf(next);
    values = next.map((value) => value * scale);
  }
  return named(values);
}
