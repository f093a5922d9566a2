import { setTimeout } from "node:timers/promises";
import { brink } from "./brink.ts";
import { percentile, printTable } from "./figures.ts";
import { fillArchive } from "./fill.ts";
import { inTime, medianOf, openGames, playWave, type Wave } from "./games.ts";
import { type Subject, withSubject } from "./subject.ts";

/** Two sockets each, in a process that may open 20,000 files. */
const TABLES = Number(process.env.TABLES ?? 9800);
const PERIOD_MS = Number(process.env.PERIOD_MS ?? 5000);
const PERIODS = Math.ceil(60_000 / PERIOD_MS);
const WAVES = 15;

async function holdTables(subject: Subject): Promise<void> {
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
  printTable(`${TABLES} tables, each moving every ${PERIOD_MS / 1000} s for a minute`, [
    {
      Moves: delays.length,
      "Median, ms": percentile(delays, 0.5),
      "p99, ms": percentile(delays, 0.99),
      "Slowest, ms": percentile(delays, 1),
      "Share of a core, %": (after.cpu - before.cpu) / (PERIODS * PERIOD_MS * 10),
      "Resident, MB": after.rss / 1e6,
    },
  ]);
}

/** Waves go to the two servers in turn, so that noise falls on both alike. */
async function compareArchives(subjects: Record<string, Subject>): Promise<void> {
  const lanes = Object.entries(subjects).map(([name, subject]) => ({ name, subject, waves: [] as Wave[] }));
  for (let wave = 0; wave < WAVES; wave++)
    for (const { subject, waves } of lanes) waves.push(await playWave(brink, subject));
  const rows = lanes.map(({ name, waves }) => ({
    Archive: name,
    "CPU per move, µs": medianOf(waves.slice(2), "cpu"),
    "Moves a second": medianOf(waves.slice(2), "rate"),
  }));
  printTable("The cost of a move", rows);
}

const [only] = process.argv.slice(2);
if (only !== "archive") {
  console.error("Opening tables…");
  await withSubject(brink, holdTables);
}
if (only !== "tables") {
  console.error("Storing a million rolls…");
  await withSubject(
    brink,
    (full) => withSubject(brink, (empty) => compareArchives({ "Empty at first": empty, "A million rolls": full })),
    (folder) => fillArchive(folder, 1_000_000),
  );
}
