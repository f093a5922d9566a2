import { sql } from "kysely";
import { expect, it, onTestFinished, vi } from "vitest";
import { ADDRESS_BYTES, CLASS_BYTES } from "../../src/classroom/room.ts";
import { range } from "../../src/core/lists.ts";
import { DailyTally } from "../../src/server/base/daily-tally.ts";
import { updateClass } from "../../src/store/classes.ts";
import { tenth } from "../../src/store/migrations/010.ts";
import { heavyName } from "../resilience/full-site.ts";
import { classOn } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

const rowsIn = async ({ store }, table) => await store.db.selectFrom(table).selectAll().execute();

onEachStore((start) => {
  it("keeps a lesson whole through the snapshots that repeated notes cause, on every server", async () => {
    const { server, teacher, path, teach, turn, step, report } = await classOn(await start(), ["Ann", "Ben"]);
    const other = server.sharesDatabase ? await server.twin() : server;
    await turn(3, 10, "3", "30");
    await step("roll", { face: 2 });
    const [view, before] = [await other.get(`${path}/teacher`, teacher), await report()];
    for (const _ of range(130)) await teach({ act: "label", pupil: 1, label: heavyName("b") });
    await teach({ act: "label", pupil: 1, label: "Ben" });
    expect((await rowsIn(server, "class_events")).length).toBeLessThan(30);
    expect(await other.get(`${path}/teacher`, teacher)).toEqual({ ...view, seq: view.seq + 131 });
    await server.restart();
    expect(await report()).toEqual(before);
  });

  it("opens a long list from an earlier release, and shortens it", async () => {
    const { server, teacher, path, turn, report } = await classOn(await start(), ["Ann"]);
    await turn(3, 10, "30");
    const [{ seq }, [before]] = [await server.get(`${path}/teacher`, teacher), await report()];
    const notes = range(2000).map((index) => ({ class_id: teacher.id, seq: seq + 1 + index }));
    const data = '{"type":"labelled","pupil":0,"label":0}';
    const { db } = server.store;
    await db
      .insertInto("class_events")
      .values(notes.map((note) => ({ ...note, data })))
      .execute();
    await db
      .insertInto("class_names")
      .values(notes.map((note, index) => ({ ...note, names: `["${"n".repeat(300)}${index}"]` })))
      .execute();
    await server.restart();
    expect(await report()).toEqual([{ ...before, label: `${"n".repeat(300)}1999` }]);
    expect((await rowsIn(server, "class_names")).length).toBeLessThan(20);
    await turn(2, 1, "32");
    expect(await report()).toMatchObject([{ sums: 2, rightFirstTime: 2 }]);
  });

  it("counts what a class stores as the migration does, whatever is added and removed", async () => {
    const { server, teacher, pupils, teach, turn, step, homework } = await classOn(await start(), ["Ann", "Ben"]);
    await turn(3, 10, "30");
    await step("next-lesson");
    const [first, second] = [await homework({ kind: "rounds" }), await homework({ kind: "rounds" })];
    for (const path of [first, second])
      for (const pupil of pupils)
        for (const step of [0, 1]) await server.post(`${path}/steps`, { step, multipliers: [1] }, pupil);
    await server.post(`${first.replace("homework", "lessons")}/deletion`, {}, teacher);
    await teach({ act: "erase", pupil: 1 });
    const [{ stored }] = await rowsIn(server, "classes");
    await updateClass(server.store.db, teacher.id, { stored: 0 });
    await sql.raw(tenth.split(";")[1]).execute(server.store.db);
    expect([stored > 0, await rowsIn(server, "classes")]).toMatchObject([true, [{ stored }]]);
  });

  it("lets a full class finish its lesson and homework, erase and delete, and begin nothing", async () => {
    const { server, teacher, path, pupils, teach, turn, step, homework } = await classOn(
      await start(),
      ["Ann", "Ben"],
      { rolls: 1 },
    );
    const set = await homework({ kind: "rounds" });
    const takeStep = (step) => server.attempt(`${set}/steps`, { step, multipliers: [1] }, pupils[0]);
    await turn(3, 10, "30");
    await updateClass(server.store.db, teacher.id, { stored: CLASS_BYTES });
    await expect(homework({ kind: "rounds" })).rejects.toThrow("This class has used its 64 MB");
    expect(await takeStep(0)).toBe("200");
    await updateClass(server.store.db, teacher.id, { stored: 20 * CLASS_BYTES });
    expect(await takeStep(1)).toBe("409 class-spent");
    await step("next-round");
    await turn(4, 10, "40");
    await step("next-lesson");
    await expect(step("roll")).rejects.toThrow("class-spent");
    await teach({ act: "erase", pupil: 1 });
    expect((await server.get(`${path}/report/0`, teacher)).sums).toBe(2);
    expect(await server.attempt(`${path}/deletion`, {}, teacher)).toBe("200");
  });

  it("counts what an address adds, and stops what it begins before what it has in hand", async () => {
    const add = vi.spyOn(DailyTally.prototype, "add");
    onTestFinished(() => add.mockRestore());
    const { server, teacher, path, pupils, teach, turn, step, homework } = await classOn(
      await start({ trustProxy: "127.0.0.1" }),
      ["Ann", "Ben"],
      { rolls: 1 },
    );
    const tally = add.mock.contexts[0] as DailyTally;
    for (const store of [
      () => teach({ act: "label", pupil: 0, label: heavyName("a") }),
      () => homework({ kind: "rounds" }),
    ]) {
      const before = tally.of("127.0.0.1");
      await store();
      expect(tally.of("127.0.0.1") - before).toBeGreaterThan(300);
    }
    await turn(3, 10, "30");

    tally.add("127.0.0.1", ADDRESS_BYTES);
    const note = { act: "label", pupil: 0, label: "Annie" };
    await expect(teach(note)).rejects.toThrow("Classes on this network have stored their 50 MB for today");
    await expect(homework({ kind: "rounds" })).rejects.toThrow("network-spent");
    const elsewhere = await server.request("POST", `/api${path}/teacher`, note, teacher, {
      "x-forwarded-for": "192.0.2.1",
    });
    expect(elsewhere.status).toBe(200);
    await step("next-round");
    const { beat } = await step("roll");

    tally.add("127.0.0.1", 2 * ADDRESS_BYTES);
    await server.post(`${path}/pupil`, { multiplier: 1, beat }, pupils[0]);
    await step("reveal");
    await expect(step("next-round")).rejects.toThrow("network-spent");
    await step("next-lesson");
    await teach({ act: "erase", pupil: 1 });
    expect(await server.attempt(`${path}/deletion`, {}, teacher)).toBe("200");
  });
});
