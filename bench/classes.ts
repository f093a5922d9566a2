// A class's report as its terms pile up, and a pupil's choice as a lesson goes on. Each is a ratio within one run.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededDie } from "../src/analysis/seeded.ts";
import type { Work } from "../src/classroom/work.ts";
import { range } from "../src/core/lists.ts";
import { STANDARD_RULES } from "../src/games/target-100/house-rules.ts";
import { addLesson, saveWork } from "../src/store/lessons.ts";
import { openSqlite } from "../src/store/sqlite.ts";
import { ServerProcess } from "../test/support/process.ts";
import { percentile, printTable, span, timed } from "./figures.ts";

const RUNS = 5;
const [ROUNDS_A_LESSON, WEEKS, PUPILS] = [5, 52, 30];

const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
const server = await new ServerProcess(["--data", folder, "--no-rate-limit"]).start();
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

async function reporter(pupils: number, lessons: number): Promise<() => Promise<number>> {
  const teacher = await server.post("/classes", {});
  await server.post(
    `/classes/${teacher.id}/teacher`,
    { act: "enrol", labels: range(pupils).map((id) => `Pupil ${id}`) },
    teacher,
  );
  const store = await openSqlite(folder);
  for (const week of range(lessons))
    await store.write(async (transaction) => {
      const rounds = range(ROUNDS_A_LESSON).map(() => ({ faces: range(6).map(roll) }));
      const lesson = await addLesson(transaction, teacher.id, {
        kind: "live",
        at: week,
        rules: STANDARD_RULES,
        adding: true,
        rounds,
      });
      await saveWork(transaction, teacher.id, lesson, new Map(range(pupils).map((id) => [id, workOn(rounds)])));
    });
  await store.close();
  return () => timed(() => server.get(`/classes/${teacher.id}/report`, teacher));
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
  const reports = {
    "30 pupils, 52 lessons": await reporter(PUPILS, WEEKS),
    "30 pupils, 520 lessons": await reporter(PUPILS, 10 * WEEKS),
    "150 pupils, 104 lessons": await reporter(5 * PUPILS, 2 * WEEKS),
  };
  // Reports would otherwise be giving way to the enrolments.
  await server.stop("SIGTERM");
  await server.start();
  await compare("The report", reports);
  await compare("A choice, among 30 pupils", { "Round 1": await chooser(1), "Round 50": await chooser(50) });
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
