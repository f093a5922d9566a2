import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { at } from "../src/core/lists.ts";
import { ServerProcess } from "../test/support/process.ts";
import { percentile, printTable, RUNS, repeated, spans, timed } from "./figures.ts";
import { fillArchive } from "./fill.ts";

const ROLLS = 1_000_000;
const REQUESTS = 40;

const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
console.error(`Storing ${ROLLS.toLocaleString("en")} rolls…`);
const { keen, rare, table } = await fillArchive(folder, ROLLS);
const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const PAGES = {
  Newest: "/rolls",
  "Near the oldest, by cursor": `/rolls?cursor=${Date.parse(daysAgo(360))}.0.0`,
  "A player with 100,000 rolls": `/rolls?player=${keen}`,
  "A player and a game": `/rolls?player=${rare}&game=darkhound-jack`,
  "A table": `/rolls?table=${table}`,
  "A week, half a year ago": `/rolls?from=${daysAgo(187)}&to=${daysAgo(180)}`,
  "A die that nobody rolled": "/rolls?die=7",
  "A label that nobody used": "/rolls?label=dragon",
  "The same, for the busiest player": `/rolls?label=dragon&player=${keen}`,
  "Chart of faces": "/faces",
};

async function timePages(): Promise<Record<string, number>[]> {
  const server = await new ServerProcess(["--data", folder, "--no-rate-limit"]).start();
  try {
    const figures = [];
    for (const path of Object.values(PAGES)) {
      const times: number[] = [];
      while (times.length < REQUESTS) times.push(await timed(() => server.get(path)));
      figures.push({ "Median, ms": percentile(times, 0.5), "p95, ms": percentile(times, 0.95) });
    }
    return figures;
  } finally {
    await server.stop();
  }
}

const runs = await repeated(timePages).finally(() => rmSync(folder, { recursive: true }));
printTable(
  `Archive pages over HTTP, at a million rolls, on ${RUNS} new servers`,
  Object.keys(PAGES).map((Page, index) => ({ Page, ...spans(runs.map((run) => at(run, index))) })),
);
