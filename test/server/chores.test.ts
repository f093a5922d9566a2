import { expect, it, vi } from "vitest";
import { range } from "../../src/core/lists.ts";
import { deleteClass } from "../../src/store/class-deletion.ts";
import { appendClassEvent } from "../../src/store/classes.ts";
import { countRows } from "../../src/store/copy.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { onEachStore } from "../support/server.ts";
import { failAt, failing, fatten, healthOf } from "../support/upkeep.ts";

const DAY = 86_400_000;
const TABLES = [
  "classes",
  "class_names",
  "class_events",
  "class_lessons",
  "class_work",
  "class_summaries",
  "deleted_classes",
];
const rowsLeft = async ({ store }) => {
  const counts = await Promise.all(TABLES.map(async (name) => [name, await countRows(store.db, name)]));
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
};

onEachStore((start) => {
  it("keeps clocks running, and starts again, while an expired class does not fit the disk", async () => {
    const server = await start();
    const { teacher, path } = await classOn(server, ["Annabel"]);
    await fatten(server.store.db, teacher.id, 1);
    await failAt(server, "delete", "class_work");
    await server.pass(31 * DAY);
    await server.restart();
    const table = await server.seated({ game: "target-100", clock: 86_400 }, await server.players(2));
    await server.pass(DAY + 1000);
    expect((await server.get(`/tables/${table.id}`)).seq).toBeGreaterThan(table.seq);
    expect((await server.request("GET", `/api${path}/teacher`, undefined, teacher)).status).toBe(404);
    expect([await rowsLeft(server), await failing(server), await healthOf(server)]).toEqual([
      { class_work: 50, deleted_classes: 1 },
      ["chore"],
      200,
    ]);
  });

  it("does the other chores while one fails, and says so until it works again", async () => {
    const server = await start();
    await classOn(server, ["Annabel"]);
    await server.post("/players", { name: "Ann", attempt: "k".repeat(32) });
    const mend = await failAt(server, "delete", "idempotency_keys");
    await server.pass(31 * DAY);
    expect(await rowsLeft(server)).toEqual({});
    expect((await server.services.health.status()).failing).toEqual([
      { what: "chore", reason: expect.stringMatching(/^Forgetting old idempotency keys failed: .*full/) },
    ]);
    await mend();
    await server.timekeeper.sweep();
    expect(await failing(server)).toEqual([]);
  });

  it("stores a write that comes at the same moment as a chore's that fails", async () => {
    const server = await start();
    await failAt(server, "insert", "deleted_classes");
    const outcomes = await Promise.allSettled([
      server.store.apart.write((transaction, notify) => deleteClass(transaction, "any", notify)),
      server.store.write((transaction) => fatten(transaction, "other", 1)),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  });

  it("deletes a large class in pieces: its names before the answer, and the rest after a restart", async () => {
    const server = await start();
    const [large, other] = [await classOn(server, ["Annabel"]), await classOn(server, ["Ben"])];
    await fatten(server.store.db, other.teacher.id, 1);
    await server.timekeeper.stop();
    await fatten(server.store.db, large.teacher.id, 2);
    const { seq } = await server.get(`${large.path}/teacher`, large.teacher);
    await server.store.write(async (transaction) => {
      for (const more of range(600))
        await appendClassEvent(transaction, large.teacher.id, seq + 1 + more, {
          type: "labelled",
          pupil: 0,
          label: "A",
        });
    });
    const countOf = async (table, { teacher }) =>
      (await server.store.db.selectFrom(table).select("class_id").where("class_id", "=", teacher.id).execute()).length;

    await server.post(`${large.path}/deletion`, {}, large.teacher);
    expect(
      await Promise.all(["class_names", "class_events", "class_work"].map((name) => countOf(name, large))),
    ).toEqual([0, 0, 100]);
    await server.restart();
    await eventually(async () => !(await rowsLeft(server)).deleted_classes);
    expect([await countOf("class_work", large), await countOf("class_work", other)]).toEqual([0, 50]);
    expect((await server.get(`${other.path}/desk`, other.teacher)).roster).toHaveLength(1);
  });

  it("deletes no more than about a quarter of a megabyte in one commit", async () => {
    const server = await start();
    await server.timekeeper.stop();
    await fatten(server.store.db, "large", 1);
    await server.store.write((transaction, notify) => deleteClass(transaction, "large", notify));
    expect(await rowsLeft(server)).toEqual({ class_work: 37, deleted_classes: 1 });
  });

  it("is not ready while moves fail though the heartbeat is written, and then recovers", async () => {
    const server = await start();
    const players = await server.players(2);
    const table = await server.seated({ game: "target-100" }, players);
    const mend = await failAt(server, "insert", "events");
    const seen = [];
    for (const _ of range(3)) {
      await server.attempt(`/tables/${table.id}/moves`, { move: "roll", seq: table.seq }, players[0]);
      await server.pass(5000);
      seen.push(await healthOf(server));
    }
    expect([seen, await failing(server)]).toEqual([[200, 200, 503], ["writes"]]);
    await mend();
    await later(31_000, () => eventually(async () => (await healthOf(server)) === 200));
  });

  it("is not ready while the timekeeper fails or is stuck, and then recovers", async () => {
    const server = await start();
    const tidy = vi.spyOn(server.services.tables, "tidy").mockImplementation(() => {
      throw new Error("A bug");
    });
    for (const _ of range(3)) await server.timekeeper.sweep();
    expect([await healthOf(server), await failing(server)]).toEqual([503, ["timekeeper"]]);
    tidy.mockRestore();
    await server.timekeeper.sweep();
    expect(await healthOf(server)).toBe(200);

    await server.seated({ game: "target-100", clock: 86_400 }, await server.players(2));
    let letGo = null;
    const read = vi.spyOn(server.services.tables, "read").mockImplementationOnce(async (id) => {
      await new Promise((resolve) => (letGo = resolve));
      return server.services.tables.read(id);
    });
    await server.skip(DAY + 1000);
    await eventually(() => letGo);
    expect([await healthOf(server), await later(31_000, () => healthOf(server))]).toEqual([200, 503]);
    letGo();
    await server.timekeeper.sweep();
    read.mockRestore();
    await later(31_000, () => eventually(async () => (await healthOf(server)) === 200));
  });
});

/** Looks with the process's own clock moved on. */
async function later(time, look) {
  const real = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => real() + time);
  return look().finally(() => clock.mockRestore());
}
