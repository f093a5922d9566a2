import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { upgradeEvent } from "../../src/classroom/events.ts";
import { makeSnapshot, readSnapshot } from "../../src/classroom/snapshot.ts";
import { appendClassEvent, readClassEvents } from "../../src/store/classes.ts";
import { frozenFile, onFrozenSite } from "../support/frozen.ts";
import { onEachStore } from "../support/server.ts";

/** Written by the second release, on erasing a pupil in the middle of a lesson whose rolls have no time. */
const UNDATED = JSON.parse(readFileSync("test/vectors/class-snapshot.json", "utf8"));

const rowsOf = async (server, teacher) =>
  (await server.request("GET", `/api/classes/${teacher.id}/results.csv`, undefined, teacher)).text.split("\r\n");

it("writes a snapshot in the second release's shape, and nothing else of the state", () => {
  const { lesson } = upgradeEvent(UNDATED, { hasBegun: false, createdAt: 7, hereUntil: 9 });
  const pupils = UNDATED.lesson.pupils.map((pupil) => (pupil.id < 2 ? { ...pupil, hereUntil: 9 } : pupil));
  expect(makeSnapshot({ ...readSnapshot(lesson), cache: 1 })).toEqual({ ...UNDATED.lesson, pupils, startedAt: 7 });
});

onEachStore((start) => {
  it("plays on from the second release's snapshot of an undated lesson", async () => {
    const server = await start();
    const teacher = await server.post("/classes", {});
    const path = `/classes/${teacher.id}`;
    await appendClassEvent(server.store.db, teacher.id, UNDATED.lesson.seq, UNDATED);
    const shown = await server.post(`${path}/teacher`, { act: "reveal", beat: UNDATED.lesson.beat }, teacher);
    expect(shown).toMatchObject({
      startedAt: (await server.get(`${path}/desk`, teacher)).createdAt,
      round: 2,
      replay: true,
      pupils: [
        { name: "Ann", wins: 1, points: 65, total: 60 },
        { name: "Ben", wins: 0, points: 0, total: 6 },
      ],
    });
    expect((await server.get(`${path}/report`, teacher)).pupils).toMatchObject([
      { sums: 1, rightFirstTime: 0 },
      { bust: 1 },
      { label: "Di", lessons: 0 },
    ]);
  });
});

onFrozenSite("release-1", (open) => {
  const { teacher } = frozenFile("release-1", "keys").classes.lesson;
  const path = `/classes/${teacher.id}`;

  it("gives a round back to the winner whom the first release removed", async () => {
    expect((await rowsOf(await open(), teacher)).slice(1, 3)).toEqual([
      expect.stringMatching(/^1,Winner,5,10,4,10,90,no,90,yes,0,no,1,90,[\d-]{10},$/),
      expect.stringMatching(/^1,Lively Hedgehog,5,1,4,1,9,no,9,no,0,no,1,63,[\d-]{10},$/),
    ]);
  });

  it("dates the first release's lesson by its class, also after an erasure and once it has ended", async () => {
    const server = await open();
    const { createdAt } = await server.get(`${path}/desk`, teacher);
    const { startedAt, beat } = await server.get(`${path}/teacher`, teacher);
    expect(startedAt).toBe(createdAt);
    await server.post(`${path}/teacher`, { act: "erase", pupil: 0 }, teacher);
    await server.restart();
    expect((await server.post(`${path}/teacher`, { act: "next-lesson", beat }, teacher)).startedAt).toBeNull();
    expect((await server.get(`${path}/desk`, teacher)).lessons).toMatchObject([{ at: createdAt }]);
  });
});

onFrozenSite("release-2", (open) => {
  const { class: id, callers } = frozenFile("release-2", "keys");

  it("keeps the time of the second release's first roll, through later rolls that have none", async () => {
    const server = await open();
    const [first, ...later] = (await readClassEvents(server.store.db, id, 0)).filter(({ type }) => type === "rolled");
    expect(later.at(-1).at).toBeUndefined();
    const { startedAt } = await server.get(`/classes/${id}/teacher`, callers.teacher);
    expect(startedAt).toBe(new Date(first.at).toISOString());
  });
});
