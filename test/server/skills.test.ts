import Papa from "papaparse";
import { expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { SKILLS } from "../../src/learning/skills.ts";
import { classOn } from "../support/classes.ts";
import { frozenFile, onFrozenSite } from "../support/frozen.ts";
import { onEachStore } from "../support/server.ts";

const TWO_ROLLS = { rolls: 2, target: 12 };
const ofNumber = ({ needs }) => needs.filter(({ sums }) => sums.length > 0);

onEachStore((start) => {
  it("names pupils who missed every carry until later carries are right, however many lessons pass", async () => {
    const { server, teacher, path, addUp, step, arrive, report, file } = await classOn(
      await start(),
      ["Ann", "Ben", "Cy"],
      TWO_ROLLS,
    );
    async function lesson(rounds, faces, totals) {
      for (const _ of range(rounds)) await addUp(faces, totals);
      await step("next-lesson");
      await arrive();
    }
    await lesson(6, [6, 5], [1, 1, null]);
    for (const _ of range(6)) await lesson(1, [2, 3], [5, 5, 5]);
    const named = {
      skills: { carry: { chances: 6, right: 0, state: "needs-help" }, ones: { chances: 6, right: 6, state: "secure" } },
      needs: [{ kind: "no-carry", skill: "carry", alsoIn: [], count: 6, outOf: 6, choices: [] }],
    };
    const before = await report();
    expect(before).toMatchObject([named, named, { needs: [], skills: { carry: { chances: 0, state: "unseen" } } }]);
    expect(Object.keys(before[2].skills)).toEqual(SKILLS);
    expect(before[0].needs[0].sums[0]).toEqual({ total: 6, points: 5, answers: [{ answer: 1, slip: "no-carry" }] });

    await lesson(5, [6, 5], [11, 1, 11]);
    expect((await report()).map(({ skills }) => skills.carry)).toMatchObject([
      { chances: 10, right: 5, state: "needs-help", latest: range(10).map((index) => index >= 5) },
      { chances: 10, right: 0, state: "needs-help" },
      { chances: 5, right: 5, state: "unseen" },
    ]);
    await lesson(4, [6, 5], [11, 1, 11]);
    const [ann, ben, cy] = await report();
    expect([ann, ben, cy].map((pupil) => [pupil.skills.carry.state, ofNumber(pupil).length])).toEqual([
      ["secure", 0],
      ["needs-help", 1],
      ["secure", 0],
    ]);
    const { work, ...own } = await server.get(`${path}/report/0`, teacher);
    expect(own).toEqual(ann);
    expect(work.flatMap(({ results }) => results.carry ?? [])).toEqual(range(15).map((index) => index >= 6));
    const { data } = Papa.parse((await file("report.csv")).join("\r\n"), { header: true, skipEmptyLines: true });
    const carries = data.map((row) => `${row["Right: carry"]}/${row["Chances: carry"]}`);
    expect([...carries.slice(0, 3), ...carries.slice(-3)]).toEqual(["0/6", "0/6", "0/0", "4/4", "0/4", "4/4"]);
  });

  it("does not let a lesson hide a need in homework that was set before it and done after", async () => {
    const { server, pupils, homework, addUp, report } = await classOn(await start(), ["Ann"], TWO_ROLLS);
    const set = await homework({ kind: "rounds", count: 4, adding: true, rules: { rolls: 2, faces: [5, 6] } });
    for (const _ of range(10)) await addUp([6, 5], [11]);
    for (const step of range(8)) {
      await server.post(`${set}/steps`, { step, multipliers: [1] }, pupils[0]);
      await server.post(`${set}/sums`, { step, answer: "99" }, pupils[0]);
    }
    expect(ofNumber((await report())[0])).toMatchObject([{ kind: "adding", skill: "carry", count: 4, outOf: 10 }]);
  });

  it("changes no skill when a round is restarted, be it a replay or not", async () => {
    const { server, pupils, path, step, addUp, report } = await classOn(await start(), ["Ann"], {
      rolls: 3,
      target: 40,
    });
    async function twoRolls(answer) {
      for (const face of [6, 5]) {
        const { beat } = await step("roll", { face });
        await server.post(`${path}/pupil`, { multiplier: 1, beat }, pupils[0]);
        if (face === 5) await server.post(`${path}/pupil/sums`, { answer, beat }, pupils[0]);
        await step("reveal");
      }
    }
    const latest = async () => (await report())[0].skills.carry.latest.map(Number).join("");
    for (const _ of range(2)) await addUp([1, 5, 5], [11]);
    await twoRolls("1");
    await step("restart");
    expect(await latest()).toBe("110");
    await twoRolls("1");
    for (const act of ["roll", "reveal", "replay"]) await step(act, act === "roll" ? { face: 1 } : {});
    await twoRolls("11");
    await step("restart");
    await step("next-lesson");
    expect(await latest()).toBe("110");
  });

  it("orders chances by when each round was played, whenever its lesson or homework began", async () => {
    const { server, teacher, path, pupils, homework, addUp, report } = await classOn(await start(), ["Ann"], TWO_ROLLS);
    const set = await homework({ kind: "rounds", count: 12, adding: true, rules: { rolls: 2, faces: [5, 6] } });
    let step = 0;
    async function atHome(rounds) {
      for (const _ of range(rounds)) {
        for (const turn of [0, 1])
          await server.post(`${set}/steps`, { step: step + turn, multipliers: [1] }, pupils[0]);
        const [first, second] = (await server.get(set, pupils[0])).rounds[step / 2].faces;
        await server.post(`${set}/sums`, { step: step + 1, answer: `${first + second}` }, pupils[0]);
        step += 2;
      }
    }
    const latest = async () => (await report())[0].skills.carry.latest.map(Number).join("");
    await addUp([6, 5], [1]);
    await atHome(5);
    for (const _ of range(3)) await addUp([6, 5], [1]);
    expect(await latest()).toBe("011111000");
    await atHome(2);
    expect(await latest()).toBe("1111100011");
    const { work } = await server.get(`${path}/report/0`, teacher);
    expect(work.flatMap(({ timeline }) => timeline).every(({ at }) => at)).toBe(true);
  });
});

onFrozenSite("release-2", (open) => {
  it("works out the skills of a class that the second release stored", async () => {
    const { class: id, callers } = frozenFile("release-2", "keys");
    const { pupils } = await (await open()).get(`/classes/${id}/report`, callers.teacher);
    expect(pupils.slice(0, 2)).toMatchObject([
      { skills: { tens: { latest: [false, true], state: "unseen" }, carry: { latest: [false] } } },
      {
        skills: { "use-room": { chances: 5, right: 0, state: "needs-help" } },
        needs: [{ kind: "timid", skill: "use-room", count: 5, outOf: 5, choices: [{ cost: 45 }, {}, {}] }],
      },
    ]);
  });
});
