import { cpus } from 'node:os';

/** The value that `share` (0 to 1) of the samples do not exceed, by nearest rank. */
export function percentile(samples: readonly number[], share: number): number {
  if (samples.length === 0) throw new RangeError('A percentile needs at least one sample');
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export interface Spread {
  readonly median: number;
  readonly p95: number;
  readonly worst: number;
}

export function spreadOf(samples: readonly number[]): Spread {
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => percentile(samples, share));
  return { median, p95, worst };
}

export function sum(samples: readonly number[]): number {
  return samples.reduce((total, sample) => total + sample, 0);
}

/** A Markdown table, padded so that it also reads well in a terminal. */
export function formatTable(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const body = rows.map((row) => row.map(String));
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...body.map((row) => row[column].length)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

export interface Target {
  readonly name: string;
  readonly goal: string;
  readonly measured: string;
  readonly met: boolean;
}

export function formatTargets(targets: readonly Target[]): string {
  return formatTable(
    ['Measure', 'Target', 'Measured', 'Result'],
    targets.map(({ name, goal, measured, met }) => [name, goal, measured, met ? 'met' : 'MISSED']),
  );
}

/** What the figures were measured on. */
export function describeMachine(): string {
  const cores = cpus();
  return `${cores[0]?.model ?? 'Unknown processor'}, ${cores.length} cores, Node ${process.versions.node}`;
}
