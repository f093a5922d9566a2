import { readFileSync } from "node:fs";

/** Microseconds so far, for each of PostgreSQL's processes in these rows of `pg_stat_activity`. It needs Linux. */
export function cpuOf(rows: readonly { pid: number }[]): Map<number, number> {
  const used = new Map<number, number>();
  for (const { pid } of rows) {
    try {
      used.set(pid, Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1000);
    } catch {
      // It has just ended.
    }
  }
  return used;
}
