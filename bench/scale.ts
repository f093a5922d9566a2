import { mkdtempSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { brink } from "./brink.ts";
import { percentile, printTable, RUNS, repeated, spans } from "./figures.ts";
import { fillArchive } from "./fill.ts";
import { inTime, medianOf, openGames, playWave, type Wave } from "./games.ts";
import { type Subject, withSubject } from "./subject.ts";

/** Two sockets each, in a process that may open 20,000 files. */
const TABLES = Number(process.env.TABLES ?? 9800);
const PERIOD_MS = Number(process.env.PERIOD_MS ?? 5000);
const PERIODS = Math.ceil(60_000 / PERIOD_MS);
const WAVES = 15;

async function holdTables(subject: Subject): Promise<Record<string, number>> {
  const games = await openGames(brink.connect, subject.port, TABLES);
  const [before, start] = [await subject.measure("cpu"), performance.now() + 500];
  const delays: number[] = [];
  const played = games.map(async (game, index) => {
    for (let period = 0; period < PERIODS; period++) {
      const due = start + (period + index / TABLES) * PERIOD_MS;
      await setTimeout(Math.max(0, due - performance.now()));
      await game.next();
      // From when the move was due, so that a stall is not hidden by moves that were sent late.
      delays.push(performance.now() - due);
    }
  });
  await inTime(Promise.all(played));
  const after = await subject.measure("cpu");
  for (const game of games) game.close();
  return {
    "Median, ms": percentile(delays, 0.5),
    "p99, ms": percentile(delays, 0.99),
    "Slowest, ms": percentile(delays, 1),
    "Share of a core, %": (after.cpu - before.cpu) / (PERIODS * PERIOD_MS * 10),
    "Resident, MB": after.rss / 1e6,
  };
}

/** Waves go to the two servers in turn, so that noise falls on both alike. */
async function compareArchives(empty: Subject, full: Subject): Promise<Record<string, number>> {
  const [ofEmpty, ofFull]: [Wave[], Wave[]] = [[], []];
  while (ofFull.length < WAVES) {
    ofEmpty.push(await playWave(brink, empty));
    ofFull.push(await playWave(brink, full));
  }
  const [first, later] = [medianOf(ofEmpty.slice(2), "cpu"), medianOf(ofFull.slice(2), "cpu")];
  return { "Empty at first, µs": first, "A million rolls, µs": later, Ratio: later / first };
}

const [only] = process.argv.slice(2);
if (only !== "archive") {
  console.error("Opening tables…");
  printTable(`${TABLES} tables, each moving every ${PERIOD_MS / 1000} s for a minute, on ${RUNS} new servers`, [
    spans(await repeated(() => withSubject(brink, holdTables))),
  ]);
}
if (only !== "tables") {
  console.error("Storing a million rolls…");
  const filled = mkdtempSync(join(tmpdir(), "brink-bench-"));
  await fillArchive(filled, 1_000_000);
  const runs = await repeated(() =>
    withSubject(
      brink,
      (full) => withSubject(brink, (empty) => compareArchives(empty, full)),
      (folder) => cp(filled, folder, { recursive: true }),
    ),
  ).finally(() => rmSync(filled, { recursive: true }));
  printTable(`The CPU of a move, on ${RUNS} new pairs of servers`, [spans(runs)]);
}
