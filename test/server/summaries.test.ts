import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { seededWords } from "../../src/analysis/seeded.ts";
import { Marker } from "../../src/classroom/marking.ts";
import { range } from "../../src/core/lists.ts";
import { handOf } from "../../src/games/target-100/hand.ts";
import { fingerprintOf } from "../../src/server/base/fingerprint.ts";
import { Pace } from "../../src/server/base/pace.ts";
import { summariseClasses } from "../../src/server/jobs/summaries.ts";
import { copyRows } from "../../src/store/copy.ts";
import { addLesson, saveWork } from "../../src/store/lessons.ts";
import { fillTerm } from "../resilience/full-site.ts";
import { classOn } from "../support/classes.ts";
import { scratch } from "../support/folders.ts";
import { onEachStore, sqliteServer } from "../support/server.ts";

const DAY = 86_400_000;
const SEED = Number(process.env.SEED ?? 21100);

/** A class whose summaries are made only when the test says. */
async function quietClass(server, labels, rules?) {
  await server.timekeeper.stop();
  onTestFinished(() => void vi.restoreAllMocks());
  const made = await classOn(server, labels, rules);
  const summarise = (by = server) => summariseClasses(by.services, new AbortController().signal);
  const summarised = async () =>
    (await server.store.db.selectFrom("class_summaries").select("pupil").orderBy("pupil").execute()).map(
      ({ pupil }) => pupil,
    );
  /** A pupil's own report marks all their work, in order, and reads no summary. */
  async function fromScratch() {
    const { roster } = await server.get(`${made.path}/desk`, made.teacher);
    const reports = [];
    for (const { id } of roster) reports.push(await server.get(`${made.path}/report/${id}`, made.teacher));
    return reports.map(({ work: _, ...totals }) => totals);
  }
  const fill = (lessons) => server.store.write((db) => fillTerm(db, made.teacher.id, labels.length, lessons));
  async function markedInReport() {
    const marking = vi.spyOn(Marker.prototype, "mark");
    await made.report();
    const { length } = marking.mock.calls;
    marking.mockRestore();
    return length;
  }
  return { ...made, summarise, summarised, fromScratch, fill, markedInReport };
}

/** Runs `meanwhile` once, before the given piece of paced work. */
function beforePiece(number, meanwhile) {
  let pieces = 0;
  vi.spyOn(Pace.prototype, "rest").mockImplementation(async () => (++pieces === number ? meanwhile() : undefined));
}

onEachStore((start) => {
  it.each([0, 1, 2])("reports what marking from scratch does, through any changes (run %i)", async (run) => {
    const word = seededWords(SEED + run);
    const pick = (list) => list[word() % list.length];
    const made = await quietClass(await start(), ["Ann", "Ben", "Cy", "Di"], { rolls: 3, target: 60 });
    const { server, path, teacher, teach, step, pupils, inDays } = made;
    const other = server.sharesDatabase ? await server.twin() : server;
    await other.timekeeper.stop();
    const desk = () => server.get(`${path}/desk`, teacher);
    const homework = async () => (await desk()).lessons.filter(({ dueAt }) => dueAt);
    const here = new Set([0, 1, 2, 3]);
    const typed = (right) => `${right + pick([0, 0, 1, 10])}`;

    async function lesson() {
      await step("next-lesson", { adding: true });
      await made.arrive();
      const totals = new Map([...here].map((id) => [id, 0]));
      for (const face of range(3).map(() => pick([1, 2, 3, 4, 5, 6]))) {
        const { beat } = await step("roll", { face });
        for (const [id, total] of totals) {
          const multiplier = pick([1, 10]);
          totals.set(id, total + face * multiplier);
          await server.attempt(`${path}/pupil`, { multiplier, beat }, pupils[id]);
          await server.attempt(`${path}/pupil/sums`, { answer: typed(totals.get(id)), beat }, pupils[id]);
        }
        await step("reveal");
      }
    }
    async function work() {
      const [set, pupil] = [pick(await homework()), pupils[pick([...here])]];
      if (!set) return made.homework({ kind: "rounds", count: 2, adding: true, dueAt: inDays(2) });
      const at = `${path}/homework/${set.id}`;
      let view = await server.get(at, pupil);
      for (const _ of range(pick([0, 2, 6]))) {
        const { step } = view;
        if (step === 6) return;
        view = await server.post(`${at}/steps`, { step, multipliers: [pick([1, 10])] }, pupil);
        // The last sum comes when the work already counts as finished.
        if (word() % 4 === 0) await made.summarise();
        const { faces, multipliers } = view.rounds[Math.floor(step / 3)];
        await server.attempt(
          `${at}/sums`,
          { step, answer: typed(handOf(view.rules, faces, multipliers).total) },
          pupil,
        );
      }
    }
    async function pairPlay() {
      await made.arrive();
      await step("next-lesson");
      await made.arrive();
      const id = pick([...here]);
      await step("pair", { pairs: [[id]] });
      const { game } = (await server.get(`${path}/pupil`, pupils[id])).view.pair;
      for (const [step, move] of ["roll", pick(["x1", "x10"])].entries())
        await server.post(`${path}/pupil/pair/moves`, { game, step, move }, pupils[id]);
    }
    const changes = [
      ...[lesson, lesson, work, work, work, work, work, pairPlay],
      () => made.homework({ kind: "rounds", count: 2, adding: true, dueAt: inDays(2) }),
      () => server.skip(DAY),
      () => teach({ act: "label", pupil: pick([...here]), label: `Name ${word() % 100}` }),
      async () => {
        const set = pick(await homework());
        if (set) await server.post(`${path}/homework/${set.id}/due`, { dueAt: inDays(pick([1, 3])) }, teacher);
      },
      async () => {
        const gone = pick((await desk()).lessons);
        if (gone) await server.post(`${path}/lessons/${gone.id}/deletion`, {}, teacher);
      },
      async () => {
        const pupil = pick([...here]);
        await teach({ act: "erase", pupil });
        here.delete(pupil);
        expect(await made.summarised()).not.toContain(pupil);
        await teach({ act: "enrol", labels: [`New ${pupils.length}`] });
        const { id, card } = (await made.cards()).at(-1);
        pupils[id] = { token: card };
        here.add(id);
      },
    ];

    for (const _ of range(60)) {
      await pick(changes)();
      if (word() % 2) await made.summarise(pick([server, other]));
      expect((await pick([server, other]).get(`${path}/report`, teacher)).pupils).toEqual(await made.fromScratch());
    }
    await lesson();
    await step("next-lesson");
    await made.summarise();
    expect(await made.summarised()).toEqual([...here]);

    const copy = await sqliteServer();
    await copy.timekeeper.stop();
    await copy.store.write((db) => copyRows(server.store.db, db));
    expect((await copy.get(`${path}/report`, teacher)).pupils).toEqual(await made.fromScratch());
    await server.post(`${path}/deletion`, {}, teacher);
    expect(await made.summarised()).toEqual([]);
  });

  it("marks only what is new, and has the rest done unasked after a restart", async () => {
    const { server, fill, summarise, markedInReport } = await quietClass(await start(), ["Ann", "Ben"]);
    await fill(5);
    expect(await markedInReport()).toBe(10);
    await summarise();
    await fill(1);
    expect(await markedInReport()).toBe(2);
    await server.restart();
    await server.timekeeper.sweep();
    expect(await markedInReport()).toBe(0);
  });

  it("keeps a summary while homework is being done, and takes that in once it is overdue", async () => {
    const made = await quietClass(await start(), ["Ann"]);
    const { server, pupils, summarise, markedInReport } = made;
    await made.fill(3);
    const set = await made.homework({ kind: "rounds", dueAt: made.inDays(1) });
    for (const step of [0, 1]) {
      await summarise();
      await server.post(`${set}/steps`, { step, multipliers: [1] }, pupils[0]);
      expect(await markedInReport()).toBe(1);
    }
    await server.skip(2 * DAY);
    await made.homework({ kind: "rounds" });
    await summarise();
    expect(await markedInReport()).toBe(0);
  });

  it("uses no summary that other code made, and replaces it", async () => {
    const { server, fill, summarise, markedInReport } = await quietClass(await start(), ["Ann"]);
    await fill(3);
    await summarise();
    await server.store.db.updateTable("class_summaries").set({ marking: "other", data: "?" }).execute();
    await server.store.db
      .updateTable("classes")
      .set(({ ref, fn, val, cast }) => ({ marked: fn("concat", [cast(val("other "), "text"), ref("revision")]) }))
      .execute();
    expect(await markedInReport()).toBe(3);
    await summarise();
    expect(await markedInReport()).toBe(0);
  });

  it("dates an earlier release's homework again when its deadline moves", async () => {
    const made = await quietClass(await start(), ["Ann"]);
    const { server, teacher, path, inDays } = made;
    const { rules } = await server.get(`${path}/desk`, teacher);
    const store = (record, answer) =>
      server.store.write(async (db) => {
        const lesson = await addLesson(db, teacher.id, { rules, adding: true, rounds: [], ...record });
        const sums = range(10).map((turn) => ({ round: 0, turn, total: 8, points: 5, answers: [answer] }));
        await saveWork(db, teacher.id, lesson, new Map([[0, { choices: [], sums }]]));
        return lesson.id;
      });
    const id = await store({ kind: "rounds", at: Date.now(), dueAt: Date.now() + 9 * DAY }, 3);
    await store({ kind: "live", at: Date.now() + 5 * DAY }, 13);
    await made.summarise();
    const carrying = async () => (await made.report())[0].skills.carry.state;
    expect(await carrying()).toBe("needs-help");
    await server.post(`${path}/homework/${id}/due`, { dueAt: inDays(2) }, teacher);
    expect(await carrying()).toBe("secure");
  });

  it.each([
    ["a pupil is erased", ({ teach }) => teach({ act: "erase", pupil: 0 }), [1]],
    [
      "a lesson is deleted",
      ({ server, path, teacher }, id) => server.post(`${path}/lessons/${id}/deletion`, {}, teacher),
      [],
    ],
    ["the class is deleted", ({ server, path, teacher }) => server.post(`${path}/deletion`, {}, teacher), []],
  ])("saves nothing of what has gone, if %s while it is marked", async (_, change, left) => {
    const made = await quietClass(await start(), ["Ann", "Ben"]);
    const id = await made.fill(2);
    beforePiece(3, () => change(made, id));
    await made.summarise();
    expect(await made.summarised()).toEqual(left);
  });

  it("counts once a lesson that ends as the report begins", async () => {
    const { server, step, turn, report } = await quietClass(await start(), ["Ann"]);
    await turn(3, 10);
    const { snapshot } = server.store;
    vi.spyOn(server.store, "snapshot").mockImplementationOnce((work) =>
      snapshot.call(server.store, work).finally(() => step("next-lesson")),
    );
    expect(await report()).toMatchObject([{ lessons: 1 }]);
  });

  it("counts pair play that ends while its report is read", async () => {
    const { server, path, pupils, step, report } = await quietClass(await start(), ["Ann"]);
    const { seq: game } = await step("pair", { pairs: [[0]] });
    for (const [index, move] of ["roll", "x1"].entries())
      await server.post(`${path}/pupil/pair/moves`, { game, step: index, move }, pupils[0]);
    const { snapshot } = server.store;
    vi.spyOn(server.store, "snapshot").mockImplementationOnce((work) =>
      snapshot.call(server.store, work).finally(() => step("end-pairs")),
    );
    expect(await report()).toMatchObject([{ lessons: 1 }]);
  });

  it("goes on to other classes when one is damaged", async () => {
    const sound = await quietClass(await start(), ["Ann"]);
    const damaged = await quietClass(sound.server, ["Ben", "Cy"]);
    for (const { fill } of [sound, damaged]) await fill(1);
    await sound.server.store.db.updateTable("class_work").set({ data: "?" }).where("pupil", "=", 1).execute();
    await sound.summarise();
    expect(await sound.markedInReport()).toBe(0);
  });
});

it("gives code another fingerprint when anything that it runs changes", () => {
  const folder = scratch();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const fingerprint = () => fingerprintOf(pathToFileURL(join(folder, "a.ts")).href);
  write(
    "a.ts",
    'import "node:fs";\nimport type { T } from "./absent.ts";\nimport {\n  b,\n  type B,\n} from "./b.ts";\n',
  );
  write("b.ts", 'import { a } from "./a.ts";\nexport * from "./c.ts";\n');
  write("c.ts", "export const TOLERANCE = 0.03;\n");
  const before = fingerprint();
  expect(fingerprint()).toBe(before);
  write("c.ts", "export const TOLERANCE = 0.04;\n");
  expect(fingerprint()).not.toBe(before);
});
