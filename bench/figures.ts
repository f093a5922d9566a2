import { cpus } from "node:os";

/** The value that a share of the samples are at or under. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? Number.NaN;
}

export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const cell = (value: string | number): string =>
    typeof value === "string"
      ? value
      : value.toLocaleString("en", { maximumFractionDigits: value < 1 ? 3 : value < 100 ? 1 : 0 });
  const columns = Object.keys(rows[0] ?? {});
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => Object.values(row).map(cell))];
  console.log(`\n${title} (${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node})\n`);
  for (const line of lines) console.log(`| ${line.join(" | ")} |`);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From the least to the most. */
export function span(values: readonly number[], digits = 1): string {
  return [0, 1].map((end) => percentile(values, end).toFixed(digits)).join(" to ");
}

/** The median, with the range in brackets. */
export function spread(values: readonly number[], digits = 0): string {
  return `${percentile(values, 0.5).toFixed(digits)} (${span(values, digits)})`;
}
