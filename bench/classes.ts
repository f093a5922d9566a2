// A class's report as its terms pile up, and a pupil's choice as a lesson goes on.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { sql } from "kysely";
import { seededDie } from "../src/analysis/seeded.ts";
import type { Work } from "../src/classroom/work.ts";
import { range } from "../src/core/lists.ts";
import { STANDARD_RULES } from "../src/games/target-100/house-rules.ts";
import type { Store } from "../src/store/store.ts";
import { ServerProcess } from "../test/support/process.ts";
import { brink, other } from "./brink.ts";
import { percentile, printTable, RUNS, span, timed } from "./figures.ts";

const [ROUNDS_A_LESSON, PUPILS] = [5, 30];
/** Pupils and lessons. The last is about all that a class may store. */
const TERMS = [
  [30, 52],
  [30, 520],
  [250, 50],
  [250, 125],
] as const;

// Work is stored by the code of the build that is measured, since its tables may differ.
const { script } = other ?? brink;
const { addLesson, saveWork }: typeof import("../src/store/lessons.ts") = await import(
  new URL("../store/lessons.js", script).href
);
const { openSqlite }: typeof import("../src/store/sqlite.ts") = await import(
  new URL("../store/sqlite.js", script).href
);

const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
const server = await new ServerProcess(["--data", folder, "--no-rate-limit"], fileURLToPath(script)).start();
const roll = seededDie(STANDARD_RULES.faces, 1);

/** Every total is typed, and one in six is first typed wrong. */
function workOn(rounds: readonly { faces: number[] }[]): Work {
  const sums: Work["sums"][number][] = [];
  const choices = rounds.map(({ faces }, round) => {
    let total = 0;
    return faces.map((face, turn) => {
      const by = total + 10 * face + roll() * 5 <= 100 ? 10 : 1;
      const points = face * by;
      sums.push({
        round,
        turn,
        total,
        points,
        answers: [...(roll() === 1 ? [total + 10 * points] : []), total + points],
      });
      total += points;
      return by;
    });
  });
  return { choices, sums };
}

async function withStore<Value>(work: (store: Store) => Promise<Value>): Promise<Value> {
  const store = await openSqlite(folder);
  return work(store).finally(() => store.close());
}

function storeLesson(store: Store, classId: string, pupils: number): Promise<void> {
  const rounds = range(ROUNDS_A_LESSON).map(() => ({ faces: range(6).map(roll), addingAt: range(6) }));
  const record = { kind: "live", at: Date.now(), rules: STANDARD_RULES, adding: true, rounds } as const;
  const works = new Map(range(pupils).map((id) => [id, workOn(rounds)]));
  return store.write(async (db) => saveWork(db, classId, await addLesson(db, classId, record), works));
}

/** An earlier build saves no marks. */
async function savesMarks({ db }: Store): Promise<boolean> {
  return (await db.introspection.getTables()).some(({ name }) => name === "class_summaries");
}

async function untilMarked(store: Store): Promise<void> {
  const behind = sql`select id from classes where stored > 0 and marked not like '% ' || revision`;
  while ((await savesMarks(store)) && (await behind.execute(store.db)).rows.length > 0) await setTimeout(100);
}

/** As if other code had made them. */
async function outdateMarks(store: Store, classId: string): Promise<void> {
  if (!(await savesMarks(store))) return;
  await store.db.updateTable("class_summaries").set({ marking: "" }).where("class_id", "=", classId).execute();
  await store.db.updateTable("classes").set({ marked: "" }).where("id", "=", classId).execute();
}

async function restart(meanwhile?: (store: Store) => Promise<void>): Promise<void> {
  await server.stop("SIGTERM");
  if (meanwhile) await withStore(meanwhile);
  await server.start();
}

/** The time of one class's report, at each of the moments when a teacher may ask for it. */
async function reportRow(pupils: number, lessons: number): Promise<Record<string, string>> {
  const teacher = await server.post("/classes", {});
  const path = `/classes/${teacher.id}`;
  await server.post(`${path}/teacher`, { act: "enrol", labels: range(pupils).map((id) => `Pupil ${id}`) }, teacher);
  await restart(async (store) => {
    for (const _ of range(lessons)) await storeLesson(store, teacher.id, pupils);
  });
  const moments: Record<string, () => Promise<void>> = {
    "First after a restart": () => restart(),
    Again: async () => {},
    "As a lesson ends": () => withStore((store) => storeLesson(store, teacher.id, pupils)),
    "At once after an upgrade": () => restart((store) => outdateMarks(store, teacher.id)),
  };
  const times = new Map(Object.keys(moments).map((name): [string, number[]] => [name, []]));
  for (const _ of range(RUNS))
    for (const [name, bringAbout] of Object.entries(moments)) {
      await withStore(untilMarked);
      await bringAbout();
      times.get(name)?.push(await timed(() => server.get(`${path}/report`, teacher)));
    }
  const cells = [...times].map(([name, all]) => [name, span(all, 0)]);
  return { Case: `${pupils} pupils, ${lessons} lessons`, ...Object.fromEntries(cells) };
}

/** A class at this round, and the median time of a choice in it. */
async function chooser(round: number): Promise<() => Promise<number>> {
  const teacher = await server.post("/classes", {});
  const path = `/classes/${teacher.id}`;
  const pupils = await Promise.all(range(PUPILS).map(() => server.post(`${path}/pupils`, {})));
  const whole = [...range(6).flatMap(() => ["roll", "reveal"]), "next-round"];
  const steps = [...range(round - 1).flatMap(() => whole), "roll"];
  for (const [beat, act] of steps.entries()) await server.post(`${path}/teacher`, { act, beat }, teacher);
  return async () => {
    const times: number[] = [];
    for (const turn of range(10 * PUPILS))
      times.push(
        await timed(() => server.post(`${path}/pupil`, { multiplier: 1, beat: steps.length }, pupils[turn % PUPILS])),
      );
    return percentile(times, 0.5);
  };
}

/** They take turns, after one turn that warms the server up. The first is what the others are compared with. */
async function compare(title: string, cases: Record<string, () => Promise<number>>): Promise<void> {
  const runs: number[][] = [];
  while (runs.length <= RUNS) {
    const run: number[] = [];
    for (const measure of Object.values(cases)) run.push(await measure());
    runs.push(run);
  }
  const counted = runs.slice(1);
  printTable(
    title,
    Object.keys(cases).map((name, index) => ({
      Case: name,
      ms: span(counted.map((run) => run[index] ?? 0)),
      "Against the first": span(counted.map((run) => (run[index] ?? 0) / (run[0] ?? 0))),
    })),
  );
}

try {
  const rows: Record<string, string>[] = [];
  for (const [pupils, lessons] of TERMS) rows.push(await reportRow(pupils, lessons));
  printTable(`The report, in ms: the range over ${RUNS} runs`, rows);
  await withStore(untilMarked);
  await compare("A choice, among 30 pupils", { "Round 1": await chooser(1), "Round 50": await chooser(50) });
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
