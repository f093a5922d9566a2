import Papa from "papaparse";
import { expect, it } from "vitest";
import { classOn } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("tells the teacher and the pupil of homework's sums that got no answer, also in work stored earlier", async () => {
    const rules = { rolls: 3, target: 200 };
    const { server, teacher, path, pupils, homework, report, file } = await classOn(
      await start(),
      ["A", "B", "C"],
      rules,
    );
    const set = await homework({ kind: "rounds", count: 1, adding: true });
    for (const [pupil, answered] of [[0, 1, 2], [2], [0, 1]].entries())
      for (const step of [0, 1, 2]) {
        await server.post(`${set}/steps`, { step, multipliers: [1] }, pupils[pupil]);
        if (answered.includes(step)) await server.post(`${set}/sums`, { step, answer: "999" }, pupils[pupil]);
      }
    const each = (route) => Promise.all(pupils.map((pupil) => server.get(route, pupil)));
    expect((await each(set)).map(({ unanswered }) => unanswered)).toEqual([0, 2, 0]);
    expect((await report()).map(({ unanswered }) => unanswered)).toEqual([0, 2, 1]);
    const { data } = Papa.parse((await file("report.csv")).join("\r\n"), { header: true, skipEmptyLines: true });
    expect(data.map((row) => row["Sums not answered"])).toEqual(["0", "2", "1"]);
    for (const _ of ["as stored now", "as an earlier release stored it"]) {
      const { unanswered } = (await server.get(`${path}/desk`, teacher)).lessons[0];
      expect(Object.fromEntries(unanswered.map(({ pupil, sums }) => [pupil, sums]))).toEqual({ 1: 2, 2: 1 });
      expect((await each(`${path}/door`)).map(({ lastSums }) => lastSums.length)).toEqual([0, 0, 1]);
      await server.store.write((db) => db.updateTable("class_work").set({ unanswered: null }).execute());
    }
  });

  it("counts no sum for a choice made before adding began, and does count that of a changed choice", async () => {
    const { server, path, pupils, teach, step, report } = await classOn(await start(), ["Ann"]);
    const choose = (multiplier, beat) => server.post(`${path}/pupil`, { multiplier, beat }, pupils[0]);
    await choose(1, (await step("roll", { face: 1 })).beat);
    await teach({ act: "switch", switches: { adding: true } });
    await step("reveal");
    expect(await report()).toMatchObject([{ sums: 0, unanswered: 0 }]);
    const { beat } = await step("roll", { face: 2 });
    await choose(1, beat);
    await server.post(`${path}/pupil/sums`, { answer: "3", beat }, pupils[0]);
    await choose(10, beat);
    for (const act of ["reveal", "next-lesson"]) await step(act);
    expect(await report()).toMatchObject([{ sums: 1, unanswered: 1 }]);
  });

  it("counts a lesson's sums only where one was set: with adding on, after a choice, and before a bust", async () => {
    const { teach, turn, step, report } = await classOn(await start(), ["Ann", "Ben"]);
    await turn(1, 1);
    await teach({ act: "switch", switches: { adding: true } });
    await turn(2, 1, "3");
    await turn(6, 10);
    await turn(6, 10);
    await turn(1, 1);
    await teach({ act: "switch", switches: { adding: false } });
    const counted = [
      { sums: 1, unanswered: 2 },
      { sums: 0, unanswered: 0 },
    ];
    expect(await report()).toMatchObject(counted);
    await step("next-lesson");
    expect(await report()).toMatchObject(counted);
  });
});
