import { expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/core/lists.ts";
import { hindsight } from "../../src/games/target-100/solo.ts";
import { LiveClass } from "../../src/server/streams/live-class.ts";
import { classOn } from "../support/classes.ts";
import { frozenFile, onFrozenSite } from "../support/frozen.ts";
import { onEachStore } from "../support/server.ts";

/** Does all of it, with the best choices for a board, and gives the rolls that were shown. */
async function rollsSeen(server, homework, pupil) {
  let view = await server.get(homework, pupil);
  const { kind, count, rules } = view;
  for (const step of range(kind === "boards" ? count : count * rules.rolls).slice(view.step)) {
    const before = view.rounds.flatMap(({ faces }) => faces);
    const best = () => hindsight(rules, view.rounds[step].faces).turns.map(({ multiplier }) => multiplier);
    view = await server.post(`${homework}/steps`, { step, multipliers: kind === "boards" ? best() : [1] }, pupil);
    expect(view.rounds.flatMap(({ faces }) => faces).slice(0, before.length)).toEqual(before);
  }
  return view.rounds.map(({ faces }) => faces);
}

onEachStore((start) => {
  it.each(["rounds", "boards"])("shows nobody another's %s under a new name, made before or after", async (kind) => {
    const { server, teacher, path, pupils, homework, report } = await classOn(await start(), ["Ann", "Ben"]);
    const join = () => server.post(`${path}/pupils`, {});
    const [unnamed, spare] = [await join(), await join()];
    const set = await homework({ kind, count: 3 });
    const seen = [];
    for (const pupil of [...pupils, unnamed, spare, await join()]) seen.push(await rollsSeen(server, set, pupil));
    expect(seen[1]).toEqual(seen[0]);
    expect(new Set(seen.map(String)).size).toBe(4);

    // Each is marked on their own rolls.
    for (const [id, rolls] of seen.entries()) {
      const [{ rounds, poorChoices }] = (await server.get(`${path}/report/${id}`, teacher)).work;
      expect(rounds.map(({ faces }) => faces)).toEqual(rolls);
      for (const { chose, rollsLeft } of poorChoices)
        expect(rolls.map((faces) => faces[5 - rollsLeft])).toContain(chose);
    }
    expect(await report()).toMatchObject(Array(5).fill({ lessons: 1, boardsAtBest: kind === "boards" ? 3 : 0 }));
    expect((await server.get(`${path}/desk`, teacher)).lessons[0].finished).toHaveLength(5);
  });

  it("fixes a pupil's rolls as they first look, and reports no work until they do some", async () => {
    const { server, path, pupils, homework, teach, report, file } = await classOn(await start(), ["Ann"]);
    const both = [pupils[0], await server.post(`${path}/pupils`, {})];
    const set = await homework({ kind: "boards", rules: { rolls: 10, target: 300 } });
    const look = () => Promise.all(both.map((pupil) => server.get(set, pupil)));
    const first = await look();
    for (const [pupil, label] of ["", "Ben"].entries()) await teach({ act: "label", pupil, label });
    await server.restart();
    expect(await look()).toEqual(first);
    expect(await report()).toMatchObject([{ lessons: 0 }, { lessons: 0 }]);
    expect(await file("report.csv")).toHaveLength(2);
  });

  it("keeps what another tab did while this one was first opening the homework", async () => {
    const { server, path, homework } = await classOn(await start(), []);
    const [set, pupil] = [await homework({ kind: "rounds" }), await server.post(`${path}/pupils`, {})];
    const { write } = LiveClass.prototype;
    let other: unknown;
    const spy = vi.spyOn(LiveClass.prototype, "write").mockImplementationOnce(async function (...given) {
      other = await server.post(`${set}/steps`, { step: 0, multipliers: [10] }, pupil);
      return write.call(this, ...given);
    });
    onTestFinished(() => spy.mockRestore());
    expect(await server.get(set, pupil)).toEqual(other);
  });
});

onFrozenSite("release-2", (open) => {
  const { class: id, callers, homework } = frozenFile("release-2", "keys");

  it("keeps the rolls of stored homework for a pupil who had begun it, and from a newcomer", async () => {
    const server = await open();
    const path = `/classes/${id}`;
    const set = `${path}/homework/${homework.rounds}`;
    const row = server.store.db.selectFrom("class_lessons").select("data").where("id", "=", homework.rounds);
    const stored = JSON.parse((await row.executeTakeFirst()).data).rounds.map(({ faces }) => faces);
    const teach = (command) => server.post(`${path}/teacher`, command, callers.teacher);
    await teach({ act: "label", pupil: 0, label: "" });
    expect(await rollsSeen(server, set, callers.mia)).toEqual(stored);
    // There are so few rolls that one newcomer could get them by chance.
    const seen = [];
    for (const _ of range(6)) seen.push(await rollsSeen(server, set, await server.post(`${path}/pupils`, {})));
    expect(seen).not.toEqual(Array(6).fill(stored));
  });
});
