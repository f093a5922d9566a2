import { once } from "node:events";
import { get } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";
import { Marker } from "../../src/classroom/marking.ts";
import { range } from "../../src/core/lists.ts";
import { FairQueue } from "../../src/server/base/fair-queue.ts";
import { Pace } from "../../src/server/base/pace.ts";
import { fillTalk, fillTerm } from "../resilience/full-site.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { onEachStore, sqliteServer } from "../support/server.ts";

it("refuses an address that has too much waiting, and no other", async () => {
  const queue = new FairQueue(1);
  const jobs = [...Array(5003).fill("greedy"), "other"].map((address) =>
    queue.run(address, async () => 200).catch(({ status }) => status),
  );
  expect((await Promise.all(jobs)).slice(-4)).toEqual([200, 429, 429, 200]);
});

it.each(["report", "report/0", "report.csv"])("stops making a %s when its callers hang up", async (route) => {
  const { server, teacher, path } = await classOn(await sqliteServer(), ["Ann"]);
  // It would mark the work too.
  await server.timekeeper.stop();
  await server.store.write((db) => fillTerm(db, teacher.id, 1, 30));
  const [marking, resting] = [vi.spyOn(Marker.prototype, "mark"), vi.spyOn(Pace.prototype, "rest")];
  onTestFinished(() => void vi.restoreAllMocks());
  // However slowly this runs, the class has only just been played in.
  vi.spyOn(performance, "now").mockReturnValue(performance.now());
  await server.post(`${path}/pupils`, {});
  const closed = [];
  server.app.server.on("request", ({ socket }) => closed.push(once(socket, "close").catch(() => {})));
  // The work waits after its first lesson, until the server has seen every caller go.
  let release = (_?) => {};
  const gone = new Promise<void>((resolve) => (release = resolve));
  resting.mockImplementation(async () => (marking.mock.calls.length > 0 ? gone : undefined));
  const headers = { authorization: `Bearer ${teacher.token}` };
  const requests = range(5).map(() => get(`${server.url}/api${path}/${route}`, { headers }).on("error", () => {}));
  await eventually(() => closed.length === 5 && marking.mock.calls.length > 0);
  for (const request of requests) request.destroy();
  await Promise.all(closed);
  release();
  // This one waits behind them.
  await server.request("GET", `/api${path}/${route}`, undefined, teacher);
  expect(marking).toHaveBeenCalledTimes(1 + 30);
});

it("rests between a report's pieces only while someone is playing", async () => {
  const server = await sqliteServer();
  const teacher = await server.post("/classes", {});
  await server.timekeeper.stop();
  await server.store.write((db) => fillTerm(db, teacher.id, 1, 3));
  const resting = vi.spyOn(Pace.prototype, "rest");
  const report = () => server.get(`/classes/${teacher.id}/report`, teacher);
  await report();
  expect(resting).not.toHaveBeenCalled();
  vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => void vi.restoreAllMocks());
  await server.seated({ game: "target-100" }, await server.players(2));
  await report();
  // The summaries, and then each lesson.
  expect(resting).toHaveBeenCalledTimes(1 + 3);
});

onEachStore((start) => {
  it("shows a pupil their homework without reading the rest of the term", async () => {
    const { server, teacher, path, pupils, inDays } = await classOn(await start(), ["Ann"]);
    await server.store.write((db) => fillTerm(db, teacher.id, 0, 120));
    await server.pass(16 * 86_400_000);
    const { id } = await server.post(`${path}/homework`, { kind: "rounds", count: 1, dueAt: inDays(2) }, teacher);
    const queued = vi.spyOn(server.services.downloads, "inTurn");
    expect((await server.get(`${path}/door`, pupils[0])).homework).toMatchObject([{ id }]);
    expect(queued).not.toHaveBeenCalled();
  });

  it("gives a table's talk in pages, each with the latest title", async () => {
    const server = await start();
    const [ann] = await server.players(1);
    const table = await server.seated({ game: "darkhound-jack" }, [ann]);
    const path = `/tables/${table.id}`;
    await server.store.write((db) => fillTalk(db, table, [ann], "Old"));
    await server.post(`${path}/title`, { text: "The last" }, ann);
    await server.store.db.updateTable("talk").set({ kind: "line" }).where("text", "=", "Old").execute();
    const pages = [await server.get(`${path}/talk`)];
    while (pages[0].next) pages.unshift(await server.get(`${path}/talk?cursor=${pages[0].next}`));
    const stored = await server.store.db.selectFrom("talk").select("id").orderBy("id").execute();
    expect(pages.flatMap(({ lines }) => lines)).toMatchObject(stored);
    expect(pages.map(({ lines, title }) => [lines.length, title.text])).toEqual(
      [41, 50, 50, 50, 50, 50].map((length) => [length, "The last"]),
    );
  });
});
