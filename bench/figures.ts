import { cpus } from "node:os";

/** A figure is published only as the range of at least three runs. */
export const RUNS = Number(process.env.RUNS ?? 3);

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

/** Each figure's range over some runs, to three significant digits. */
export function spans(runs: readonly Readonly<Record<string, number>>[]): Record<string, string> {
  const ends = (name: string): string[] =>
    [0, 1].map((end) =>
      percentile(
        runs.map((run) => run[name] ?? Number.NaN),
        end,
      ).toLocaleString("en", { maximumSignificantDigits: 3 }),
    );
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, ends(name).join(" to ")]));
}

/** One after another. */
export async function repeated<Value>(run: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < RUNS) values.push(await run());
  return values;
}

/** The median, with the range in brackets. */
export function spread(values: readonly number[], digits = 0): string {
  return `${percentile(values, 0.5).toFixed(digits)} (${span(values, digits)})`;
}
